import type { ReactNode } from 'react';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import type { Debrief } from './figures/debrief';
import { findingsOf } from './figures/findings';
import { clock } from './figures/time';
import { mechName, reasonText, sideName } from '../words/names';
import { gameText, roundText } from '../words/progress';
import { TeamName } from '../../../ui/kit/TeamName';
import { Piece } from './Piece';

function headline({ state, result }: Debrief): ReactNode {
  if (!result) return `Still in play, at ${state.score.join(' : ')}`;
  if (result.winner === null) return 'A drawn game';
  return <TeamName side={result.winner}>{sideName(state, result.winner)} wins</TeamName>;
}

/** The result, and the part choices behind it. */
export function Verdict({ debrief }: { debrief: Debrief }): ReactNode {
  const { state, result, times } = debrief;
  const findings = findingsOf(debrief);
  const facts = [
    result && reasonText(state, result),
    gameText(debrief),
    roundText(debrief),
    times.ms && `${clock(times.ms)} played`,
  ];
  return (
    <section className="debrief-verdict" aria-label="Verdict">
      <header>
        <h1>{headline(debrief)}</h1>
        <p>{facts.filter(Boolean).join(' · ')}</p>
      </header>
      {findings.length === 0 && (
        <p className="muted">No part has stood out: nothing was harmed, and no side led on zones.</p>
      )}
      <ul className="plain-list debrief-thirds">
        {findings.map(({ title, mech: id, place, part, text }) => {
          const mech = mechOf(state, id);
          return (
            <li key={title} className={`debrief-card debrief-finding side-${mech.side}`}>
              <Piece mech={mech} place={place} part={part} />
              <div>
                <small>{title}</small>
                <h2>{part.name}</h2>
                <TeamName side={mech.side}>{mechName(state, id)}</TeamName>
                <p>{text}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
