import clsx from 'clsx';
import type { ReactNode } from 'react';
import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import { counted } from '../../../../saves/words';
import { Blank } from '../../../../ui/bench/Boxes';
import styles from './record-sheets.module.css';
import type { SheetSubject } from './subject';

const MOST_CELLS = 20;
const CELLS_OVER_CAP = 5;

/** G1, G2. */
export function HeatTrack({ scene, mech }: SheetSubject): ReactNode {
  const { numbers, options } = scene.pack;
  const { enemyExcess, exposedFrom, meltdownFrom, slowedActions } = numbers.stress;
  const cap = reactorCap(mech);
  const cells = cap + 1 + CELLS_OVER_CAP;
  const results = [
    {
      from: 0,
      to: Math.min(exposedFrom, meltdownFrom) - 1,
      text: `Action lost: ${counted(slowedActions, 'Quick action')} in its next activation.`,
    },
    {
      from: exposedFrom,
      to: meltdownFrom - 1,
      text: 'No Armor until its next activation (the one after, if out of turn).',
    },
  ].filter(({ from, to }) => from <= to);
  return (
    <section role="group" aria-label="Heat">
      <h3>Heat</h3>
      {cells > MOST_CELLS ? (
        <p>
          <Blank /> of {cap}
        </p>
      ) : (
        <ol className={clsx(styles.heat, 'plain-list')}>
          {Array.from({ length: cells }, (_, heat) => (
            <li key={heat} className={clsx(heat > cap && styles.overCap)}>
              {heat}
            </li>
          ))}
        </ol>
      )}
      <p>
        <b>Stress:</b> above {cap}, roll d6 + the excess (at most {enemyExcess} of it the enemy's doing), then drop to{' '}
        {cap}.{options.heatShed > 0 && ` It sheds ${options.heatShed} Heat each round.`}
      </p>
      <table className={styles.stress} aria-label="Stress">
        <tbody>
          {results.map(({ from, to, text }) => (
            <tr key={from}>
              <th scope="row">{from === 0 ? `up to ${to}` : `${from} to ${to}`}</th>
              <td>{text}</td>
            </tr>
          ))}
          <tr>
            <th scope="row">{meltdownFrom} or more</th>
            <td>Meltdown: the mech is destroyed.</td>
          </tr>
        </tbody>
      </table>
    </section>
  );
}
