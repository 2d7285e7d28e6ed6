import type { ReactNode } from 'react';
import { unitOf } from '../../../../engine/overcharge/model/state';
import { hpLeft, isMech, type Unit } from '../../../../engine/overcharge/model/unit';
import type { TargetOdds } from '../../../../engine/overcharge/odds/odds';
import type { Scene } from '../../../../engine/overcharge/scene';
import type { Side } from '../../../../engine/core/sides';
import { hexes, percent } from '../../../../saves/words';
import { TeamName } from '../../../../ui/kit/TeamName';
import { hexName, unitName } from '../../words/names';
import { damageRange } from '../board/tags';
import styles from './panel.module.css';

export const killName = (unit: Unit): string => (isMech(unit) ? 'Destroyed' : unit.downed ? 'Killed' : 'Downed');

/** O10, O11, O16. Where a hit may leave its target. Empty if it leaves it where it is. */
export function aftermathText({ knocks, fall, hazard }: TargetOdds): string {
  const hurt = fall.damage > 0 ? `for ${fall.damage} damage` : 'unhurt';
  return [
    ...knocks.map(
      ({ route, chance }) =>
        `${percent(chance)} knocked back ${hexes(route.length)}, to ${hexName(route.at(-1) ?? 0)}.`,
    ),
    fall.chance > 0 && `${percent(fall.chance)} falls ${hexes(fall.hexes)}, ${hurt}.`,
    hazard > 0 && `${percent(hazard)} into a hazard.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const Cell = ({ chance }: { chance: number }): ReactNode => (
  <td className={chance > 0 ? undefined : 'muted'}>{chance > 0 ? percent(chance) : '–'}</td>
);

/** Everyone that an area or an explosion takes in, with their exact odds. Those of `side` are marked as friends. */
export function Struck({ scene: { state }, odds, side }: { scene: Scene; odds: TargetOdds[]; side: Side }): ReactNode {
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
                <Cell chance={each.kill} />
              </tr>
            );
          })}
        </tbody>
      </table>
      {odds.filter(aftermathText).map((each) => (
        <p key={each.unit} className={styles.small}>
          <b>{unitName(state, each.unit)}:</b> {aftermathText(each)}
        </p>
      ))}
    </>
  );
}
