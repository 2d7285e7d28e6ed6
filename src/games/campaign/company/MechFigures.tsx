import type { ReactNode } from 'react';
import type { Tuning } from '../../../engine/ironsprue/battle/setup';
import { tunedSpec } from '../../../engine/ironsprue/battle/specs';
import { eDef, evasion, hull, reactorCap, sensors, speed } from '../../../engine/ironsprue/mech/stats';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack as TablePack } from '../../../engine/ironsprue/pack/pack';
import { Stats } from '../../../ui/kit/Stats';
import { gearText } from '../../ironsprue/words/gear';
import styles from './company.module.css';
import { loneMech } from './mech';

/** A whole mech's stats and weapons, in brief. */
export function MechFigures({ table, build, tuning }: { table: TablePack; build: Build; tuning?: Tuning }): ReactNode {
  const mech = loneMech(tunedSpec(table, build, tuning));
  const stats = [
    ['Hull', hull(mech)],
    ['Speed', speed(mech, table.numbers)],
    ['Evasion', evasion(mech)],
    ['Sensors', sensors(mech)],
    ['E-Def', eDef(mech)],
    ['Reactor', reactorCap(mech)],
  ] as const;
  return (
    <>
      <Stats className={styles.figures} items={stats} />
      <ul className="plain-list">
        {Object.entries(mech.spec.gear).map(([mount, gear]) => (
          <li key={mount}>
            <b>{gear.item.name}</b> <small className="muted">{gearText(gear, table.numbers)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
