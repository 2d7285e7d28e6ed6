import type { ReactNode } from 'react';
import { assemble } from '../../../engine/ironsprue/build/assemble';
import { SIDES } from '../../../engine/core/sides';
import { packChanges } from '../words/packChanges';
import { counted } from '../../../saves/words';
import { type Batch, isDuel } from '../trials/batch';
import { percentage } from '../../../sim/standings';
import type { Results } from '../trials/results';
import { slotChanges } from './edit';
import type { Run } from './run';
import { changeName, clearChanges, figureText, verdictOf } from './verdict';
import { Portrait } from '../art/Portrait';
import { TeamName } from '../../../ui/kit/TeamName';
import { Tug } from './Tug';

const MOST_EDITS = 4;
const edits = new WeakMap<Batch, string[]>();

/** What is being tested, in words. Two rosters with little in common are not an edit. */
function editsIn(batch: Batch): string[] {
  const { pack, against, rosters } = batch;
  if (against) {
    const texts = edits.get(batch) ?? packChanges(pack, against).map(({ text }) => text);
    edits.set(batch, texts);
    return texts.length > 0 ? texts : ['The two packs are the same'];
  }
  if (typeof rosters === 'string') return [];
  const changes = slotChanges(pack, rosters[1].mechs, rosters[0].mechs);
  return new Set(changes.map(({ place }) => place)).size > 2 ? [] : changes.map(({ text }) => text);
}

function Duel({ batch: { pack, rosters }, results }: { batch: Batch; results: Results }): ReactNode {
  const { contenders, wins, draws } = results;
  return (
    <div className="lab-duel">
      {SIDES.map((side) => {
        const { mechs, always } = typeof rosters === 'string' ? { mechs: [], always: undefined } : rosters[side];
        return (
          <div key={side} className={`contender side-${side}`}>
            {mechs.map(
              (build, place) =>
                place === (always ?? 0) && <Portrait key={place} spec={assemble(pack, build)} side={side} />,
            )}
            <p>
              <b>{percentage(contenders[side].winRate)}</b>
              <TeamName side={side}>{contenders[side].name}</TeamName>
            </p>
          </div>
        );
      })}
      <Tug wins={wins} draws={draws} interval={contenders[0]} />
    </div>
  );
}

export function VerdictCard({ run: { batch, summary, running, failure } }: { run: Run }): ReactNode {
  const verdict = verdictOf(batch, summary);
  const changed = editsIn(batch);
  const failed = summary.failed + (summary.against?.failed ?? 0);
  const untried = summary.comparison?.untried ?? [];
  const moved = summary.comparison ? clearChanges(summary.comparison).slice(0, 4) : [];
  return (
    <section className={verdict?.clear ? 'lab-verdict clear' : 'lab-verdict'} aria-label="Verdict">
      <div className="lab-words">
        <h2>
          {verdict?.headline ?? (running ? 'The first games are being played' : 'No game was finished')}
          {verdict && running && <small>so far</small>}
        </h2>
        <p>{verdict?.detail}</p>
        {changed.length > 0 && (
          <ul className="lab-edits plain-list" aria-label="What was changed">
            {changed.slice(0, MOST_EDITS).map((text, at) => (
              <li key={at}>{text}</li>
            ))}
            {changed.length > MOST_EDITS && <li>and {changed.length - MOST_EDITS} more</li>}
          </ul>
        )}
        {untried.length > 0 && (
          <p className="bad">
            Not in these games: {untried.slice(0, MOST_EDITS).join('; ')}
            {untried.length > MOST_EDITS && `; and ${untried.length - MOST_EDITS} more`}. A part needs a kit or Random
            builds, and a new map needs Balance.
          </p>
        )}
        {failure !== null && (
          <p className="bad" role="alert">
            The run has stopped. {failure} The games played are kept.
          </p>
        )}
        {failed > 0 && (
          <p className="bad" role="alert">
            {counted(failed, 'game')} could not be finished, and no figure counts them. Games lists each with its cause.
          </p>
        )}
      </div>
      {!batch.against && isDuel(batch) && <Duel batch={batch} results={summary} />}
      {moved.length > 1 && (
        <dl className="lab-moved">
          {moved.slice(1).map((change) => (
            <div key={changeName(change)}>
              <dt>{changeName(change)}</dt>
              <dd>
                {figureText(change, change.before)} → <b>{figureText(change, change.after)}</b>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
