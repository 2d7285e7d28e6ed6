import type { Square } from '../../../../engine/core/square';
import { enemiesOf, targetRefusal } from '../../../../engine/tandem/attack/targeting';
import { unitOf } from '../../../../engine/tandem/model/state';
import type { Target, UnitId } from '../../../../engine/tandem/model/terms';
import type { Unit } from '../../../../engine/tandem/model/unit';
import { outlookOf } from '../../../../engine/tandem/movement/outlook';
import { type Strike, strikesOn, type Threat, threatsTo } from '../../../../engine/tandem/movement/threats';
import type { Scene } from '../../../../engine/tandem/scene';
import { activeUnit, turnIn } from '../../../../engine/tandem/turn/current';
import { armsOf } from '../../../../engine/tandem/unit/systems';
import type { Draft, Walk, Way } from '../draft/draft';
import { draftTurn } from '../draft/turn';
import { waysOf } from '../draft/walk';
import { EMPTY_PLAN, type Plan } from '../planning';

/** The attack that a click on an enemy would plan. */
export interface Opening {
  unit: UnitId;
  at: Square;
  draft: Draft;
  forecast: NonNullable<Draft['forecast']>;
}

/** What the active mech would find at the end of a walk, or where it stands. */
export interface Prospects {
  ways: Way[];
  openings: Opening[];
  /** Those whom its Operator could then shoot within Range, in a turn still to come. */
  covered: (Strike & { unit: UnitId })[];
  threats: Threat[];
  unknown: UnitId[];
}

function openingsAfter(scene: Scene, after: Scene, plan: Plan): Opening[] {
  const [own, { seat, acted }] = [activeUnit(after), turnIn(after)];
  const arms = acted ? [] : armsOf(after, own, seat);
  return enemiesOf(after, own).flatMap(({ id: unit, square: at }) => {
    const target: Target = { kind: 'mech', unit };
    if (arms.every((arm) => targetRefusal(after, own, arm, target))) return [];
    const draft = draftTurn(scene, { ...plan, target }, null);
    return draft.forecast ? { unit, at, draft, forecast: draft.forecast } : [];
  });
}

function coveredBy(scene: Scene, own: Unit): Prospects['covered'] {
  const means = outlookOf(scene, own)?.means.filter(({ moves, seat }) => !moves && seat === 'operator') ?? [];
  return enemiesOf(scene, own).flatMap((enemy) => {
    const [strike] = strikesOn(scene, own, means, enemy);
    return strike?.past === 0 ? { ...strike, unit: enemy.id } : [];
  });
}

/** Only in a turn. A weapon that the plan has chosen is kept. */
export function prospectsOf(scene: Scene, plan: Plan, walk: Walk | undefined): Prospects {
  const choice = plan.choice?.type === 'attack' ? plan.choice : undefined;
  const walked = {
    ...EMPTY_PLAN,
    standing: plan.standing,
    thrusters: plan.thrusters,
    free: plan.free,
    choice,
    stops: walk?.stops ?? [],
  };
  const ways = waysOf(scene, walked, walk);
  const after = ways[0].scene;
  const own = unitOf(after.state, turnIn(scene).unit);
  return {
    ways,
    openings: openingsAfter(scene, after, walked),
    covered: coveredBy(after, own),
    ...threatsTo(after, own),
  };
}
