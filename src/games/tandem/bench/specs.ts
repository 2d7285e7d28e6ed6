import { diceSum } from '../../../engine/core/dice';
import type { Spec } from '../../../engine/tandem/model/terms';
import type { Chassis } from '../../../engine/tandem/pack/catalogue';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { crewSpec } from '../../../engine/tandem/unit/specs';
import type { CrewOnBench } from './benchStore';

/** T1. The least and the most that a stat can be rolled, and the roll nearest the mean. */
export function rollsOf({ numbers }: Pack): { least: number; usual: number; most: number } {
  const { count, sides, bonus } = diceSum(numbers.crew.statDice);
  const [least, most] = [count + bonus, count * sides + bonus];
  return { least, most, usual: Math.ceil((least + most) / 2) };
}

/** The crew's mech if both characters rolled the same stat. Null if the pack lacks its chassis. */
export const specOf = ({ pack, level, crew }: CrewOnBench, rolled = 0): Spec | null =>
  indexOf(pack).chassis.has(crew.chassis) ? crewSpec(pack, crew, { prowess: rolled, precision: rolled }, level) : null;

/** A chassis as it comes, to be shot at. */
export const targetSpec = (pack: Pack, { id }: Chassis): Spec =>
  crewSpec(pack, { chassis: id, additions: [], custom: null }, { prowess: 0, precision: 0 }, 0);
