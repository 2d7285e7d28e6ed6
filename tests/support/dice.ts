import type { Location } from '../../src/engine/ironsprue/pack/build';
import { type ScriptedDice, scriptedDice } from './scriptedDice';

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

/** Several scripts are played one after another. */
export const rolls = (...scripts: Script[]): ScriptedDice =>
  scriptedDice(
    scripts
      .flatMap((script) => Object.entries(script))
      .map(([purpose, faces]) => [
        purpose,
        [faces].flat().map((face) => (typeof face === 'number' ? face : FACES[face])),
      ]),
  );

/** So many hit or attack dice that fail whatever is added to them. */
export const misses = (count: number): Script => ({ hit: new Array<number>(count).fill(1) });
export const MISS = misses(1);

/** At Pen 1, a projectile that does full damage to any part of the plain mech, with no critical effect. */
export const wound = (location: Location, damage: number): Script => ({ hit: 19, location, penetration: 4, damage });
export const KILL = wound('core', 20);
