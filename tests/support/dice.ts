import type { Dice } from '../../src/engine/core/dice';
import type { Location } from '../../src/engine/ironsprue/pack/build';

type Purpose =
  | 'map'
  | 'rollOff'
  | 'initiative'
  | 'initiativeTie'
  | 'lock'
  | 'condition'
  | 'hit'
  | 'penetration'
  | 'damage'
  | 'stress'
  | 'shield'
  | 'grapple';

/** The faces to come, by what each is rolled for. A location may be given as the part that it should name. */
export type Script = Partial<Record<Purpose, number | number[]>> & {
  location?: number | Location | (number | Location)[];
};

/** A face for each part of the hit table that every mech of the test pack has. */
const FACES: Record<Location, number> = { core: 1, head: 7, rightArm: 8, leftArm: 11, legs: 14, back: 19 };

export interface ScriptedDice extends Dice {
  /** Throws if any scripted face was never rolled. */
  finish(): void;
}

/** Dice that throw on a roll that the scripts do not hold. Several scripts are played one after another. */
export function rolls(...scripts: Script[]): ScriptedDice {
  const queues = new Map<string, number[]>();
  for (const [purpose, faces] of scripts.flatMap((script) => Object.entries(script))) {
    const numbers = [faces].flat().map((face) => (typeof face === 'number' ? face : FACES[face]));
    queues.set(purpose, [...(queues.get(purpose) ?? []), ...numbers]);
  }
  return {
    roll(sides, purpose) {
      const face = queues.get(purpose)?.shift();
      if (face === undefined) throw new Error(`The script has no d${sides} left for "${purpose}".`);
      if (face < 1 || face > sides) throw new Error(`A d${sides} for "${purpose}" cannot show ${face}.`);
      return face;
    },
    finish() {
      const left = [...queues].filter(([, faces]) => faces.length > 0);
      if (left.length > 0)
        throw new Error(`Scripted dice were left over: ${JSON.stringify(Object.fromEntries(left))}.`);
    },
  };
}

/** So many hit or attack dice that fail whatever is added to them. */
export const misses = (count: number): Script => ({ hit: new Array<number>(count).fill(1) });
export const MISS = misses(1);

/** At Pen 1, a projectile that does full damage to any part of the plain mech, with no critical effect. */
export const wound = (location: Location, damage: number): Script => ({ hit: 19, location, penetration: 4, damage });
export const KILL = wound('core', 20);
