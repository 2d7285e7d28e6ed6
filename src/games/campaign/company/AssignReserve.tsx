import type { ReactNode } from 'react';
import { pilotOf } from '../../../engine/campaign/model/lookup';
import type { Assignment, Held } from '../../../engine/campaign/model/terms';
import { assignmentsFor, isSameAssignment } from '../../../engine/campaign/reserves/assignments';
import { Menu } from '../../../ui/kit/Menu';
import { useStory } from '../table/story';
import { assignedUse } from './words';

/** N21. Whose a reserve is, and on what. One that is the whole company's has no control. */
export default function AssignReserve({ held }: { held: Held }): ReactNode {
  const { scene, give } = useStory();
  const ways = assignmentsFor(scene, held.effect);
  const textOf = (way: Assignment): string => {
    const { name, loadout } = pilotOf(scene.state, way.pilot ?? 0);
    return `${name}: ${assignedUse(scene, way) || loadout.mech.name}`;
  };
  if (ways.length === 0) return null;
  const now = held.assignment.pilot === undefined ? 'Nobody yet' : textOf(held.assignment);
  if (held.settled) return <p>{now}</p>;
  const items = ways.map((assignment) => ({
    label: textOf(assignment),
    run(): void {
      if (!isSameAssignment(assignment, held.assignment)) give([{ type: 'assignReserve', key: held.key, assignment }]);
    },
  }));
  return <Menu label={now} name={`${held.name} goes to ${now}`} items={items} />;
}
