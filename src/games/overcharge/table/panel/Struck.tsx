import type { ReactNode } from 'react';
import { unitOf } from '../../../../engine/overcharge/model/state';
import { hpLeft, isMech, type Unit } from '../../../../engine/overcharge/model/unit';
import type { TargetOdds } from '../../../../engine/overcharge/odds/odds';
import type { Scene } from '../../../../engine/overcharge/scene';
import type { Side } from '../../../../engine/core/sides';
import { percent } from '../../../../saves/words';
import { TeamName } from '../../../../ui/kit/TeamName';
import { aftermathText } from '../../words/aftermath';
import { unitName } from '../../words/names';
import { damageRange } from '../board/tags';
import styles from './panel.module.css';

export const killName = (unit: Unit): string => (isMech(unit) ? 'Destroyed' : unit.downed ? 'Killed' : 'Downed');

const Cell = ({ chance, note }: { chance: number; note?: string }): ReactNode => (
  <td className={chance > 0 ? undefined : 'muted'}>
    {chance > 0 ? percent(chance) : '–'}
    {chance > 0 && note && <small>{note}</small>}
  </td>
);

/** Everyone that an area or an explosion takes in, with their exact odds. Those of `side` are marked as friends. */
export function Struck({ scene, odds, side }: { scene: Scene; odds: TargetOdds[]; side: Side }): ReactNode {
  const { state } = scene;
  if (odds.length === 0) return <p className="muted">Nobody else is in it.</p>;
  return (
    <>
      <table className={styles.struck}>
        <thead>
          <tr>
            {['Caught', 'Damage', 'Dodge', 'Trauma', 'Kill'].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {odds.map((each) => {
            const unit = unitOf(state, each.unit);
            return (
              <tr key={unit.id}>
                <th scope="row">
                  <TeamName side={unit.side}>{unitName(state, unit.id)}</TeamName>
                  <small>
                    {hpLeft(unit)} HP{unit.side === side && <b className="bad"> · friend</b>}
                  </small>
                </th>
                <td>{damageRange(each).replace(/(\d) damage/, '$1')}</td>
                <Cell chance={each.dodged} />
                <Cell chance={each.trauma} />
                <Cell chance={each.kill} note={isMech(unit) ? undefined : killName(unit)} />
              </tr>
            );
          })}
        </tbody>
      </table>
      {odds
        .filter((each) => aftermathText(scene, each))
        .map((each) => (
          <p key={each.unit} className={styles.small}>
            <b>{unitName(state, each.unit)}:</b> {aftermathText(scene, each)}
          </p>
        ))}
    </>
  );
}
