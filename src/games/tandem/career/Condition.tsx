import type { ReactNode } from 'react';
import { heatLeft, metalLeft, type Unit } from '../../../engine/tandem/model/unit';
import { Reading } from '../../../ui/story/Reading';

/** What a crew's mech has left. */
export function Condition({ unit }: { unit: Unit }): ReactNode {
  if (unit.status === 'destroyed') return <p className="bad">Destroyed. The Pilot ejected safely.</p>;
  const rows = [
    ['Metal', metalLeft(unit), unit.spec.metal],
    ['Heat', heatLeft(unit), unit.spec.heat],
  ] as const;
  return rows.map(([name, left, full]) => <Reading key={name} name={name} left={left} full={full} />);
}
