import { heatLeft, metalLeft, type Unit } from '../../../../engine/tandem/model/unit';

/** T18. The end of a sentence about a change of Metal. Of a hidden stat block it tells only whether it is under half. */
export function metalAfter(unit: Unit): string {
  if (unit.veil.block) return unit.underHalf ? ', and is under half Metal' : '';
  return metalLeft(unit) > 0 ? `, and has ${metalLeft(unit)} Metal left` : '';
}

export const heatAfter = (unit: Unit): string => (unit.veil.block ? '' : `, and has ${heatLeft(unit)} left`);
