import type { State } from '../model/state';
import type { Unit } from '../model/unit';
import { emit, type Play } from '../scene';
import { makeCheck } from '../unit/checks';
import { rollRepair } from '../unit/repair';
import { hasTemplate } from '../unit/systems';

type Restore = 'metal' | 'heat';

/** What a mech has lost some of. */
export const needsOf = ({ damage, heatSpent }: Unit): Restore[] => [
  ...(damage > 0 ? (['metal'] as const) : []),
  ...(heatSpent > 0 ? (['heat'] as const) : []),
];

/** T26. The mechs whose Pilots could make Quick Repairs, and would gain by them. */
export const repairable = ({ units, crews }: State): Unit[] =>
  units
    .slice(0, crews.length)
    .filter((unit) => unit.status !== 'destroyed' && !unit.used.includes('quickRepairs') && needsOf(unit).length > 0);

/** T26, T29. Spare Parts add to both, passed or failed. */
export function finishRepairs(play: Play, unit: Unit, restored: readonly Restore[]): void {
  const { repairs, gearhead } = play.pack.numbers;
  for (const restore of restored) rollRepair(play, unit, { restore, cause: 'quickRepairs' }, repairs[restore]);
  if (hasTemplate(unit, 'spareParts'))
    for (const restore of needsOf(unit)) rollRepair(play, unit, { restore, cause: 'spareParts' }, gearhead.spareParts);
  emit(play, { type: 'repairsMade', unit: unit.id });
}

export function makeQuickRepairs(play: Play, unit: Unit): void {
  if (makeCheck(play, unit, 'pilot', 'quickRepairs', null).passed) finishRepairs(play, unit, needsOf(unit));
  else emit(play, { type: 'repairChoiceOpened', unit: unit.id });
}
