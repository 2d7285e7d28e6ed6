import { weightOfBack } from '../../../engine/ironsprue/build/assemble';
import { MOUNTS } from '../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Unit } from '../../../sim/search/catalogue';

/** What a slot may still hold: the item chosen, or else any. */
function chooser<T extends { id: string }>(items: readonly T[]): (id: string | null | undefined) => readonly T[] {
  const byId = new Map(items.map((item) => [item.id, [item]]));
  return (id) => (id === undefined ? items : (byId.get(id ?? '') ?? []));
}

const least = <T>(items: readonly T[], weight: (item: T) => number): number =>
  items.reduce((lowest, item) => Math.min(lowest, weight(item)), Infinity);

/**
 * B2 to B4, C3. What the lightest legal mech with some choices weighs, or infinity if there is none. A load counts as
 * legal only once its weapon is chosen.
 */
export function lightestUnder(pack: Pack): (unit: Unit) => number {
  const armed = pack.backs.filter(
    ({ weapon }) => !weapon || pack.equipment.some(({ id, kind }) => id === weapon && kind === 'ranged'),
  );
  const backs = chooser(armed.map((back) => ({ ...back, weight: weightOfBack(pack, back) })));
  const [chassis, heads, arms, legs] = [
    chooser(pack.chassis),
    chooser(pack.heads),
    chooser(pack.arms),
    chooser(pack.legs),
  ];
  const [equipment, loads] = [chooser(pack.equipment), chooser(pack.loads)];

  return (unit) => {
    const [right, left] = [equipment(unit.rightHand ?? null)[0], equipment(unit.leftHand ?? null)[0]];
    if (right && left && right.hands + left.hands > 2) return Infinity;
    const weapons = { rightHand: right?.id, leftHand: left?.id, back: backs(unit.back ?? null)[0]?.weapon };
    const carried = { rightHand: right?.weight ?? 0, leftHand: left?.weight ?? 0, back: 0 };
    for (const mount of MOUNTS) {
      const [load] = loads(unit[`${mount}Load`] ?? null);
      if (load && load.weapon !== weapons[mount]) return Infinity;
      carried[mount] += load?.weight ?? 0;
    }

    const held = carried.rightHand + carried.leftHand;
    const armFor = (id: Unit[string], load: number): number =>
      least(arms(id), ({ weight, capacity }) => (capacity < load ? Infinity : weight));
    const bothArms =
      right?.hands === 2 || left?.hands === 2
        ? least(arms(unit.rightArm), ({ weight, capacity }) => weight + armFor(unit.leftArm, held - capacity))
        : armFor(unit.rightArm, carried.rightHand) + armFor(unit.leftArm, carried.leftHand);
    const lightest = (parts: readonly { weight: number }[]): number => least(parts, ({ weight }) => weight);
    const borne = held + carried.back + bothArms + lightest(heads(unit.head)) + lightest(backs(unit.back));

    return least(chassis(unit.chassis), (core) =>
      least(legs(unit.legs), ({ weight, capacityBonus }) => {
        const whole = borne + core.weight + weight;
        return whole > core.weightCap + capacityBonus ? Infinity : whole;
      }),
    );
  };
}
