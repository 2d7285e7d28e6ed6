import { carriers } from '../../../../engine/ironsprue/build/assemble';
import {
  canJump,
  eDef,
  evasion,
  headAccuracy,
  reactorCap,
  sensors,
  speed,
} from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { type Location, MOUNTS } from '../../../../engine/ironsprue/pack/build';
import { numeral, signed } from '../../../../saves/words';
import { conditionDice } from '../../words/conditionDice';
import type { SheetSubject } from './subject';

/** Each stat that the loss changes, at its new value. */
function changedStats({ scene, mech }: SheetSubject, part: Location): string[] {
  const maimed: Mech = { ...mech, durability: { ...mech.durability, [part]: 0 } };
  const stats: [string, (of: Mech) => number][] = [
    ['Speed', (of) => speed(of, scene.pack.numbers)],
    ['Evasion', evasion],
    ['Sensors', sensors],
    ['E-Def', eDef],
    ['Reactor Cap', reactorCap],
  ];
  // With both gone the sheet's reader must add the two changes, so these two give differences and not totals.
  const adds = part === 'head' || part === 'back';
  return stats
    .filter(([, stat]) => stat(maimed) !== stat(mech))
    .map(([name, stat]) =>
      adds ? `${signed(stat(maimed) - stat(mech))} ${name}` : `${name} ${numeral(stat(maimed))}`,
    );
}

function lostGear({ scene, mech }: SheetSubject, part: Location): string[] {
  const { oneArmAccuracy, oneArmPen } = scene.pack.numbers.damage;
  return MOUNTS.flatMap((mount) => {
    const gear = mech.spec.gear[mount];
    if (!gear || !carriers(mount, gear).some((carrier) => carrier === part)) return [];
    const { name, hands } = gear.item;
    if (hands < 2) return `no ${name}`;
    return `${name} has ${signed(-oneArmAccuracy)} Accuracy and ${signed(-oneArmPen)} Pen, and is gone with both Arms`;
  });
}

function otherLosses({ scene, mech }: SheetSubject, part: Location): string[] {
  const { support } = mech.spec.parts.back;
  if (part === 'core') return ['the mech is destroyed'];
  if (part === 'legs') return canJump(mech) ? ['no Jump'] : [];
  if (part === 'back') return support ? [`no ${support.name}`] : [];
  if (part !== 'head') return [];
  const accuracy = headAccuracy(mech) === 0 ? [] : [`${signed(-headAccuracy(mech))} Accuracy`];
  return ['no Lock On', `${conditionDice(-scene.pack.numbers.conditions.headless)} on attacks`, ...accuracy];
}

/** F7. What losing a part does to this very mech. */
export function lossText(subject: SheetSubject, part: Location): string {
  const losses = [...otherLosses(subject, part), ...lostGear(subject, part), ...changedStats(subject, part)];
  return `${losses.join(', ') || 'its hits go to the Core'}.`;
}
