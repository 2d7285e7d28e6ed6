import { planAfterMission, refitRefusal, storesAfter } from '../../../engine/tandem/crew/refit';
import type { Crew } from '../../../engine/tandem/model/state';
import type { CrewPlan } from '../../../engine/tandem/pack/crewPlan';
import type { Scene } from '../../../engine/tandem/scene';
import { without } from '../../../engine/tandem/unit/without';
import type { Supply } from '../crews/Fittings';

/** T11, T27. What one crew may fit at a refit, while the crews' plans stand as they do. */
export function refitSupply(scene: Scene, plans: readonly CrewPlan[], crew: Crew, index: number): Supply {
  const { state } = scene;
  const plan = plans[index] ?? crew.plan;
  const stores = storesAfter(state, plans) ?? [];
  const kept = planAfterMission(crew).additions;
  return {
    refusal: (id) => refitRefusal(scene, plans.with(index, { ...plan, additions: [...plan.additions, id] })),
    note: crew.lost
      ? 'A replacement can be fitted only from the stores.'
      : 'It may gain one new thing, and any from the stores.',
    offerTag: (id) => (stores.includes(id) ? 'In the stores' : undefined),
    slotTag(slot) {
      const [id, before] = [plan.additions[slot], plan.additions.slice(0, slot)];
      const isAmong = (items: readonly string[]): boolean => without(items, before).some((item) => item === id);
      if (!isAmong(kept)) return 'Just fitted';
      if (id === crew.damaged) return 'Out for the next mission';
      return isAmong(crew.plan.additions) ? undefined : 'Salvage';
    },
    customFixed: crew.plan.custom !== null,
  };
}
