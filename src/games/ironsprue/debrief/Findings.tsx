import clsx from 'clsx';
import type { ReactNode } from 'react';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import { Card } from '../../../ui/kit/Card';
import { TeamName } from '../../../ui/kit/TeamName';
import { PartIcon } from '../art/PartIcon';
import { mechName, reasonText, sideName } from '../words/names';
import { gameText, roundText } from '../words/progress';
import styles from './debrief.module.css';
import type { Debrief } from './figures/debrief';
import { findingsOf } from './figures/findings';
import { clock } from './figures/time';

function headline({ state, result }: Debrief): ReactNode {
  if (!result) return `Still in play, at ${state.score.join(' : ')}`;
  if (result.winner === null) return 'A drawn game';
  return <TeamName side={result.winner}>{sideName(state, result.winner)} wins</TeamName>;
}

/** The result, and the part choices behind it. */
export function Findings({ debrief }: { debrief: Debrief }): ReactNode {
  const { state, result, times } = debrief;
  const findings = findingsOf(debrief);
  const facts = [
    result && reasonText(state, result),
    gameText(debrief),
    roundText(debrief),
    times.ms && `${clock(times.ms)} played`,
  ];
  return (
    <section className={styles.verdict} aria-label="Verdict">
      <header>
        <h1>{headline(debrief)}</h1>
        <p>{facts.filter(Boolean).join(' · ')}</p>
      </header>
      {findings.length === 0 && (
        <p className="muted">No part has stood out: nothing was harmed, and no side led on zones.</p>
      )}
      <ul className={clsx(styles.thirds, 'plain-list')}>
        {findings.map(({ title, mech: id, place, part, text }) => {
          const mech = mechOf(state, id);
          return (
            <Card as="li" key={title} className={clsx(styles.card, styles.finding, `side-${mech.side}`)}>
              <PartIcon side={mech.side} paint={mech.spec.paint} place={place} part={part} />
              <div>
                <small className="muted">{title}</small>
                <h2>{part.name}</h2>
                <TeamName className={styles.name} side={mech.side}>
                  {mechName(state, id)}
                </TeamName>
                <p>{text}</p>
              </div>
            </Card>
          );
        })}
      </ul>
    </section>
  );
}
