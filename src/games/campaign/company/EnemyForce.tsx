import type { ReactNode } from 'react';
import type { Plan, PlannedMech } from '../../../engine/campaign/model/terms';
import { assemble } from '../../../engine/ironsprue/build/assemble';
import type { Pack as TablePack } from '../../../engine/ironsprue/pack/pack';
import { capitalise } from '../../../engine/core/text';
import { Card } from '../../../ui/kit/Card';
import { Portrait as MechPortrait } from '../../ironsprue/art/Portrait';
import styles from './company.module.css';
import { MechFigures } from './MechFigures';

function Enemy({
  table,
  mech: { build, tuning },
  round,
}: {
  table: TablePack;
  mech: PlannedMech;
  round?: number;
}): ReactNode {
  const spec = assemble(table, build);
  return (
    <Card as="li" quiet>
      <div className={styles.beside}>
        <MechPortrait spec={spec} side={1} />
        <div>
          <h3>{build.name}</h3>
          <p className="muted">
            {capitalise(spec.parts.core.class)}
            {round !== undefined && `, arriving in round ${round}`}
          </p>
        </div>
      </div>
      <MechFigures table={table} build={build} tuning={tuning} />
    </Card>
  );
}

/** N24. The enemy's number, types and stats. */
export function EnemyForce({ table, plan: { enemy } }: { table: TablePack; plan: Plan }): ReactNode {
  const { mechs, reinforcement, name } = enemy;
  return (
    <ul className={`${styles.cards} plain-list`} aria-label={name}>
      {mechs.map((mech, place) => (
        <Enemy key={place} table={table} mech={mech} />
      ))}
      {reinforcement && <Enemy table={table} mech={{ build: reinforcement.build }} round={reinforcement.round} />}
    </ul>
  );
}
