import type { Dice } from '../../../engine/core/dice';
import type { Side } from '../../../engine/core/sides';
import { additionsIn, customModulesAt } from '../../../engine/tandem/crew/legality';
import { bestPilotRoll, crewsOf } from '../../../engine/tandem/crew/muster';
import { planAfterMission } from '../../../engine/tandem/crew/refit';
import type { CommandOf } from '../../../engine/tandem/model/commands';
import type { CrewPlan } from '../../../engine/tandem/pack/crewPlan';
import { itemOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import type { Scene } from '../../../engine/tandem/scene';
import { without } from '../../../engine/tandem/unit/without';
import { bestOf, drawn } from '../../../sim/choose';
import { dealOrders, dealPlan } from './deal';
import { additionWorth } from './worth';

export { suggestedDeployment } from './veteran/deploy';

/** T1. Dealt crews, each in the seats that suit its rolls. */
export function suggestedMuster({ pack, state }: Scene, dice: Dice): CommandOf<'muster'> {
  const crews: CommandOf<'muster'>['crews'] = [];
  const others = state.crews.map(({ plan }) => plan);
  for (const pair of state.rolls)
    crews.push({ ...dealPlan(pack, state.level, dice, [...others, ...crews]), pilotRoll: bestPilotRoll(pair) });
  return { type: 'muster', crews };
}

/** T19. */
export const suggestedOrders = ({ pack, state }: Scene, side: Side, dice: Dice): CommandOf<'chooseOrders'> => ({
  type: 'chooseOrders',
  loadouts: crewsOf(state, side).map(() => dealOrders(pack, state.level, dice, state.mode)),
});

function worthTo(pack: Pack, plan: CrewPlan, id: string): number {
  const { primary, auxiliary, slots } = itemOf(pack, 'chassis', plan.chassis);
  return plan.additions.length < slots ? additionWorth(pack, id, [primary, auxiliary, ...plan.additions]) : 0;
}

/** T11, T27. Salvage goes to whoever gains most by it, and then each mech that survived takes something new. */
export function suggestedRefit({ pack, state }: Scene, dice: Dice): CommandOf<'refit'> {
  const owned = [...state.stores];
  const crews = state.crews.map((crew): CrewPlan => {
    const { additions, ...plan } = planAfterMission(crew);
    const kept: CrewPlan = { ...plan, additions: [] };
    for (const id of additions) (worthTo(pack, kept, id) > 0 ? kept.additions : owned).push(id);
    return kept;
  });
  for (let left = owned; ;) {
    const fits = crews.flatMap((plan) => left.map((id) => ({ plan, id, worth: worthTo(pack, plan, id) })));
    const best = bestOf(fits, ({ worth }) => worth);
    if (!best || best.worth <= 0) break;
    best.plan.additions.push(best.id);
    left = without(left, [best.id]);
  }
  crews.forEach((plan, index) => {
    const keenness = ({ id }: { id: string }): number => worthTo(pack, plan, id) ** 4;
    const gain = state.crews[index]?.lost ? undefined : drawn(additionsIn(pack), keenness, dice);
    if (gain) plan.additions.push(gain.id);
    plan.custom ??=
      drawn(customModulesAt(pack, state.level), ({ id }) => additionWorth(pack, id, []), dice)?.id ?? null;
  });
  return { type: 'refit', crews };
}
