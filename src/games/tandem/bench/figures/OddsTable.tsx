import type { CSSProperties, ReactNode } from 'react';
import type { Spec } from '../../../../engine/tandem/model/terms';
import type { WeaponOnRange } from '../../../../engine/tandem/odds/range';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { percent } from '../../../../saves/words';
import type { Choice } from '../../../../ui/kit/Choices';
import { ItemIcon } from '../../art/ItemIcon';
import { MechPortrait } from '../../art/MechFigure';
import { weaponProfile } from '../../words/items';
import { SEAT_NAMES, TRAIT_NAMES } from '../../words/labels';
import styles from './figures.module.css';
import type { Measure } from './settings';

export const MEASURES: Choice<Measure>[] = [
  { value: 'meanDamage', label: 'Mean damage' },
  { value: 'directHit', label: 'Direct Hit' },
  { value: 'graze', label: 'Graze' },
  { value: 'kill', label: 'Kill' },
];

/** Neighbouring distances with the same figure are one cell. */
function runsOf(values: readonly number[]): { value: number; from: number; span: number }[] {
  const starts = [...values.keys()].filter((index) => values[index] !== values[index - 1]);
  return starts.map((from, run) => ({
    value: values[from] ?? 0,
    from,
    span: (starts[run + 1] ?? values.length) - from,
  }));
}

interface OddsTableProps {
  pack: Pack;
  target: Spec;
  weapons: WeaponOnRange[];
  measure: Measure;
  /** The figure that is shaded deepest. */
  top: number;
}

export function OddsTable({ pack, target, weapons, measure, top }: OddsTableProps): ReactNode {
  const furthest = Math.max(1, ...weapons.map(({ odds }) => odds.length));
  const title = `Against the ${target.name}`;
  return (
    <section className={styles.target} aria-label={title}>
      <header>
        <MechPortrait className={styles.portrait} pack={pack} spec={target} side={1} />
        <h3>{title}</h3>
        <small className="muted">
          {target.metal} Metal · {TRAIT_NAMES[target.trait]}
        </small>
      </header>
      <div className={styles.scroller} tabIndex={0} role="group" aria-label={`${title}, by distance`}>
        <table className={styles.table} style={{ '--columns': furthest } as CSSProperties}>
          <thead>
            <tr>
              <th scope="col">Squares away</th>
              {Array.from({ length: furthest }, (_, index) => (
                <th key={index} scope="col">
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weapons.map(({ weapon, odds }) => (
              <tr key={weapon.id}>
                <th scope="row">
                  <span className={styles.weapon}>
                    <ItemIcon pack={pack} id={weapon.id} />
                    <b>{weapon.name}</b>
                    <small className="muted">
                      {SEAT_NAMES[weapon.seat]} · {weaponProfile(weapon)}
                    </small>
                  </span>
                </th>
                {runsOf(odds.map((each) => each[measure] ?? 0)).map(({ value, from, span }) => (
                  <td
                    key={from}
                    colSpan={span}
                    style={{ '--depth': `${Math.round((34 * value) / (top || 1))}%` } as CSSProperties}
                  >
                    {measure === 'meanDamage' ? value.toFixed(1) : percent(value)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
