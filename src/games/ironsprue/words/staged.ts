import { PART_NAMES } from '../../../engine/ironsprue/model/names';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { LOCATIONS } from '../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../engine/ironsprue/scene';
import { statesOf } from './states';

/** How a mech differs from a whole, cold one, in short phrases. */
export function harmsOf(scene: Scene, mech: Mech): string[] {
  const wounds = LOCATIONS.flatMap((part) => {
    const [left, most] = [mech.durability[part], mech.spec.parts[part].durability];
    return left === most ? [] : [`${PART_NAMES[part]} ${left === 0 ? 'destroyed' : `${left} of ${most}`}`];
  });
  return [
    ...wounds,
    ...(mech.heat > 0 ? [`${mech.heat} Heat`] : []),
    ...statesOf(scene, mech).map(({ label }) => label),
    ...(mech.reaction ? [] : ['Reaction spent']),
  ];
}
