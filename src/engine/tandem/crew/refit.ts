import { type Refusal, refuse } from '../../core/refusal';
import type { CommandOf } from '../model/commands';
import type { Crew, State } from '../model/state';
import type { CrewPlan } from '../pack/crewPlan';
import type { Scene } from '../scene';
import { without } from '../unit/without';
import { additionsIn, customModulesAt, planFaults } from './legality';

/** T27. A crew as the mission left it: with its salvage, or with nothing added if its mech was lost. */
export const planAfterMission = ({ plan, lost, salvaged }: Crew): CrewPlan => ({
  ...plan,
  additions: lost ? [] : [...plan.additions, ...salvaged],
});

/**
 * T11, T27. The stores after a refit, or null if it needs more than there is. Whatever the crews own may be moved
 * between their mechs and the stores, and each mech that survived may have one thing that is new.
 */
export function storesAfter({ crews, stores }: State, plans: readonly CrewPlan[]): string[] | null {
  const kept = crews.map((crew) => planAfterMission(crew).additions);
  const wanted = plans.flatMap(({ additions }) => additions);
  const gainsFor = (crew: number): string[] =>
    crews[crew]?.lost ? [] : [...new Set(without(plans[crew]?.additions ?? [], kept[crew] ?? []))];

  function settle(owned: string[], crew: number): string[] | null {
    if (crew === crews.length) return without(wanted, owned).length === 0 ? without(owned, wanted) : null;
    const gains = gainsFor(crew);
    if (gains.length === 0) return settle(owned, crew + 1);
    return gains.map((gain) => settle([...owned, gain], crew + 1)).find(Boolean) ?? null;
  }
  return settle([...stores, ...kept.flat()], 0);
}

export function refitRefusal({ pack, state }: Scene, plans: readonly CrewPlan[]): Refusal | null {
  if (plans.length !== state.crews.length) return refuse('crewCount', 'T27', 'A refit must list every crew.');
  for (const [index, crew] of state.crews.entries()) {
    const plan = plans[index] ?? crew.plan;
    const [fault] = planFaults(pack, plan, state.level);
    if (fault) return fault;
    if (!crew.lost && plan.chassis !== crew.plan.chassis)
      return refuse('notLost', 'T27', 'Only a mech that was destroyed is replaced by another chassis.');
    if (crew.plan.custom !== null && plan.custom !== crew.plan.custom)
      return refuse('customChosen', 'T29', 'A Gearhead keeps the custom module that they chose.');
  }
  return storesAfter(state, plans)
    ? null
    : refuse(
        'tooManyGains',
        'T27',
        'A mech that survived gains one new weapon or module. Any more must come from the stores.',
      );
}

/** No change but new faces or none, and each addition or custom module for every crew that may take it. */
export function refitOptions(scene: Scene): CommandOf<'refit'>[] {
  const { pack, state } = scene;
  const plans = state.crews.map(planAfterMission);
  const changed = (change: (plan: CrewPlan) => CrewPlan): CrewPlan[] =>
    plans.map((plan, crew) => (refitRefusal(scene, plans.with(crew, change(plan))) ? plan : change(plan)));
  return [
    plans,
    changed((plan) => ({ ...plan, pilot: { ...plan.pilot, face: plan.pilot.face === 0 ? 1 : 0 } })),
    ...additionsIn(pack).map(({ id }) => changed((plan) => ({ ...plan, additions: [...plan.additions, id] }))),
    ...customModulesAt(pack, state.level).map(({ id }) => changed((plan) => ({ ...plan, custom: id }))),
  ]
    .filter((crews) => !refitRefusal(scene, crews))
    .map((crews) => ({ type: 'refit', crews }));
}
