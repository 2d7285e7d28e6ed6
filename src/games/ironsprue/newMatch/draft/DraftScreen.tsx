import clsx from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import { type Side, SIDES } from '../../../../engine/core/sides';
import { assemble } from '../../../../engine/ironsprue/build/assemble';
import { ROSTER_SIZE } from '../../../../engine/ironsprue/pack/build';
import { notify } from '../../../../store/notice';
import { Button } from '../../../../ui/kit/Button';
import { TeamName } from '../../../../ui/kit/TeamName';
import { MatchPage } from '../../../../ui/match/MatchPage';
import { RosterCard } from '../../table/teams/RosterCard';
import { openPlaces, pickerAt, rosterOf, sideToPick } from './draft';
import styles from './draft.module.css';
import { lastOwnPick, leaveDraft, type OpenDraft, pickMech, playDraft, takeBackPick } from './draftStore';

function Picks({ open: { command, draft }, side }: { open: OpenDraft; side: Side }): ReactNode {
  const names = rosterOf(draft, side).map(({ name }) => name);
  return (
    <p>
      <TeamName side={side}>{command.players[side].name}</TeamName> {names.join(', ')}{' '}
      <small className="muted">
        {names.length} of {ROSTER_SIZE}
      </small>
    </p>
  );
}

export function DraftScreen({ open }: { open: OpenDraft }): ReactNode {
  const { pack, command, draft } = open;
  const [pointed, setPointed] = useState<{ in: object; place: number }>();
  const specs = useMemo(() => draft.pool.map((build) => assemble(pack, build)), [pack, draft.pool]);
  const allowed = useMemo(() => openPlaces(pack, draft), [pack, draft]);
  const side = sideToPick(draft);
  const chosen = pointed?.in === draft ? pointed.place : undefined;
  const ownerOf = (place: number): Side | null =>
    draft.picks.includes(place) ? pickerAt(draft, draft.picks.indexOf(place)) : null;
  const choose = (place: number): void => {
    if (allowed.includes(place)) setPointed({ in: draft, place });
    else if (side !== null && ownerOf(place) === null)
      notify('With that pick, one roster would have a pilot twice, or no three mechs within the Team Cap.', 'B5');
  };
  const goOn = (): void => {
    if (side === null) playDraft(open);
    else if (chosen === undefined) notify('Choose a mech from the pool first.');
    else pickMech(open, chosen);
  };
  const header = (
    <>
      <h1 aria-live="polite">
        {side === null ? 'The draft is done' : <TeamName side={side}>{command.players[side].name} picks</TeamName>}
      </h1>
      <div className="row">
        <Button disabled={lastOwnPick(open) < 0} onClick={() => takeBackPick(open)}>
          Undo
        </Button>
        <Button onClick={leaveDraft}>Leave the draft</Button>
      </div>
    </>
  );
  const footer = (
    <>
      <div className={styles.picks} data-testid="picks">
        {SIDES.map((each) => (
          <Picks key={each} open={open} side={each} />
        ))}
      </div>
      <Button
        primary
        side={side ?? 0}
        aria-disabled={side !== null && chosen === undefined}
        onClick={({ detail }) => detail < 2 && goOn()}
      >
        {side === null ? 'Begin the match' : `Take ${specs[chosen ?? -1]?.name ?? 'a mech'}`}
      </Button>
    </>
  );
  return (
    <MatchPage header={header} footer={footer}>
      <p className="muted">
        One pick, and then two each. Each side ends with four mechs and fields three, weighing at most{' '}
        {pack.numbers.game.teamCap}. A pilot’s Ability needs a teammate of the same Faction or Specialty.
      </p>
      <ul className={clsx(styles.pool, 'plain-list')} aria-label="Pool">
        {specs.map((spec, place) => {
          const owner = ownerOf(place);
          const team = owner ?? side ?? 0;
          const mates = specs.filter((_, other) => other !== place && ownerOf(other) === team);
          return (
            <li key={place} className={clsx(`side-${team}`, owner !== null && styles.taken)}>
              <RosterCard
                spec={spec}
                side={team}
                numbers={pack.numbers}
                teammates={owner !== null || place === chosen ? mates : null}
                stamp={owner === null ? null : command.players[owner].name}
                barred={!allowed.includes(place)}
                onClick={() => choose(place)}
              />
            </li>
          );
        })}
      </ul>
    </MatchPage>
  );
}
