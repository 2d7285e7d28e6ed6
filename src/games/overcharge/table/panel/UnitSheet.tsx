import type { ReactNode } from 'react';
import { isEmpty, isMech, type Unit } from '../../../../engine/overcharge/model/unit';
import type { Scene } from '../../../../engine/overcharge/scene';
import { hullOf, sensorsOf, speedOf } from '../../../../engine/overcharge/unit/stats';
import { Sheet } from '../../../../ui/table/Sheet';
import { ConditionBadge } from '../../art/ConditionIcon';
import { Portrait } from '../../art/Portrait';
import { conditionsOf } from '../../words/conditions';
import { unitName } from '../../words/names';
import { Heat, Hp } from '../Gauges';
import styles from './panel.module.css';

const STATUSES: Partial<Record<Unit['status'], string>> = {
  destroyed: 'Destroyed',
  lost: 'Lost',
  dead: 'Dead',
  left: 'Has left',
};

function asideOf({ state }: Scene, unit: Unit): string {
  if (!isMech(unit)) return 'On foot';
  const crew = unit.partner === null ? (isEmpty(unit) ? 'empty' : 'drone') : unitName(state, unit.partner);
  return `Size ${unit.spec.size} · ${crew}`;
}

/** A unit's drawing and how it stands. A `brief` one has only the stats that count against a hit. */
export function UnitSheet({ scene, unit, brief }: { scene: Scene; unit: Unit; brief?: boolean }): ReactNode {
  const { spec, side } = unit;
  const defences = { Hull: hullOf(unit), Processing: spec.processing };
  const Speed = speedOf(scene, unit);
  const rest = { Engineering: spec.engineering, Speed, Sensors: sensorsOf(scene, unit) };
  const stats = isMech(unit) ? { ...defences, ...(!brief && rest) } : { Speed };
  return (
    <Sheet
      side={side}
      name={unitName(scene.state, unit.id)}
      aside={STATUSES[unit.status] ?? asideOf(scene, unit)}
      brief={brief}
      portrait={<Portrait pack={scene.pack} spec={spec} side={side} unit={unit} />}
      conditions={conditionsOf(scene, unit).map((each) => ({ ...each, badge: <ConditionBadge kind={each.kind} /> }))}
    >
      <Hp unit={unit} />
      <Heat scene={scene} unit={unit} />
      <p className={styles.stats}>
        {Object.entries(stats).map(([name, value]) => (
          <span key={name}>
            {name} <b>{value}</b>{' '}
          </span>
        ))}
      </p>
    </Sheet>
  );
}
