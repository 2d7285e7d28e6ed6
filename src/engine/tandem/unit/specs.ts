import { sum } from '../../core/sum';
import type { Crew } from '../model/state';
import type { Spec } from '../model/terms';
import type { Template } from '../pack/catalogue';
import type { CrewPlan } from '../pack/crewPlan';
import { indexOf, itemOf } from '../pack/lookup';
import type { Enemy } from '../pack/missions';
import type { Pack } from '../pack/pack';
import type { Seat } from '../pack/terms';
import { without } from './without';

type Mech = Pick<CrewPlan, 'chassis' | 'additions' | 'custom'>;
type Stats = Pick<Crew, 'prowess' | 'precision'>;

/** T27. The templates of both characters of a crew. */
export const templatesAt = (pack: Pack, level: number): Template[] =>
  pack.templates.filter((template) => template.level <= level);

/** T24. Extra Plating does not stack. */
function extraMetal(pack: Pack, systems: readonly string[]): number {
  const modules = systems.map((id) => indexOf(pack).modules.get(id));
  return Math.max(0, ...modules.map((module) => (module?.effect === 'metal' ? module.metal : 0)));
}

/** A crew's mech. The system that is `out` (T28) does nothing, and still fills its slot. */
export function crewSpec(pack: Pack, mech: Mech, stats: Stats, level: number, out: string | null = null): Spec {
  const chassis = itemOf(pack, 'chassis', mech.chassis);
  const templates = templatesAt(pack, level);
  const bonus = (seat: Seat): number => sum(templates.map((each) => (each.seat === seat ? each.bonus : 0)));
  const added = without([...mech.additions, ...(mech.custom === null ? [] : [mech.custom])], [out]);
  return {
    name: chassis.name,
    drawing: chassis.drawing ?? chassis.id,
    seats: ['operator', 'pilot'],
    prowess: stats.prowess + bonus('pilot'),
    precision: stats.precision + bonus('operator'),
    metal: chassis.metal + extraMetal(pack, added),
    heat: chassis.heat,
    move: chassis.move,
    trait: chassis.trait,
    systems: [chassis.primary, chassis.auxiliary, ...added],
    freeSlots: Math.max(0, chassis.slots - mech.additions.length),
    templates: templates.map(({ effect }) => effect),
    secret: null,
  };
}

/** T29, T30. A chassis with no additions. The Gearhead's own module goes on every mech that they use. */
export const stockSpec = (pack: Pack, crew: Crew, chassis: string, level: number): Spec =>
  crewSpec(pack, { chassis, additions: [], custom: crew.plan.custom }, crew, level);

/** T11. With a salvaged weapon or module in a free slot. */
export function specWith(pack: Pack, spec: Spec, item: string): Spec {
  const systems = [...spec.systems, item];
  const metal = spec.metal - extraMetal(pack, spec.systems) + extraMetal(pack, systems);
  return { ...spec, systems, metal, freeSlots: spec.freeSlots - 1 };
}

const SEATS_BY_RANK = { ordinary: ['pilot'], elite: ['operator', 'pilot'], structure: [] } as const;

export const enemySpec = (pack: Pack, enemy: Enemy): Spec => ({
  name: enemy.name,
  drawing: enemy.drawing ?? enemy.id,
  seats: [...SEATS_BY_RANK[enemy.rank]],
  prowess: enemy.prowess,
  precision: enemy.precision ?? enemy.prowess,
  metal: enemy.metal + extraMetal(pack, enemy.modules),
  heat: enemy.heat,
  move: enemy.move,
  trait: enemy.trait,
  systems: [...enemy.weapons, ...enemy.modules],
  freeSlots: 0,
  templates: [],
  secret: enemy.secret ? { effect: enemy.secret, amount: enemy.secretAmount ?? 1 } : null,
});
