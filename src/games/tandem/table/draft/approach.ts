import { distance, type Square } from '../../../../engine/core/square';
import type { Offer } from '../../../../engine/tandem/actions/types';
import { enemiesOf, reachRefusal, squareOf } from '../../../../engine/tandem/attack/targeting';
import type { Target } from '../../../../engine/tandem/model/terms';
import type { Scene } from '../../../../engine/tandem/scene';
import { activeUnit, turnIn } from '../../../../engine/tandem/turn/current';
import { type Arm, armsOf } from '../../../../engine/tandem/unit/systems';
import { bestOf } from '../../../../sim/choose';
import { openingsFor } from '../declare/gist';
import { isSameChoice, type Plan } from '../planning';
import type { Walk } from './draft';
import { draftTurn, worthOf } from './turn';
import { mayWalk, reachAfter, walkThrough } from './walk';

/** For each weapon: how many routes are looked over, and how many of those get a whole draft. */
const [MOST_WALKED, MOST_DRAFTED] = [12, 3];

function dangerOf({ preview: { watches, endsInFire, marks }, cost }: Walk): number {
  return 2 * (watches.length + Number(endsInFire) + marks.length) + cost / 50;
}

/** The likeliest squares to attack from: safe, within Range or near it, at the end of a Charge, and cheap to reach. */
function standsFor(scene: Scene, weapon: Arm['weapon'], near: readonly Square[], at: Square): Square[] {
  const unit = activeUnit(scene);
  const past = (from: Square): number => Math.max(0, distance(from, at) - weapon.range);
  const drawback = (walk: Walk): number =>
    dangerOf(walk) + past(walk.end) / 5 - (weapon.melee ? walk.preview.charge / 2 : 0);
  return near
    .filter((from) => !reachRefusal(scene, unit, { weapon, from }, at))
    .sort((a, b) => past(a) - past(b))
    .slice(0, MOST_WALKED)
    .flatMap((from) => walkThrough(scene, [from]) ?? [])
    .sort((a, b) => drawback(a) - drawback(b))
    .slice(0, MOST_DRAFTED)
    .map(({ end }) => end);
}

export const withoutApproach = (plan: Plan): Plan => (plan.approach ? { ...plan, stops: [], approach: false } : plan);

/** The plan with this target. If it is out of reach and no move is planned yet, with the move that suits the attack best. */
export function planAgainst(scene: Scene, plan: Plan, target: Target): Plan {
  const aimed = {
    ...withoutApproach(plan),
    target,
    result: undefined,
    leaving: false,
    ending: false,
    interrupted: false,
  };
  if (aimed.stops.length > 0 || !mayWalk(scene) || !draftTurn(scene, aimed, null).refusal) return aimed;
  const [unit, at] = [activeUnit(scene), squareOf(scene, target)];
  const { choice } = plan;
  const arms = armsOf(scene, unit, turnIn(scene).seat).filter(
    ({ weapon, turret }) =>
      !turret && (!choice || (choice.item ? weapon.id === choice.item : weapon.supply === 'fist')),
  );
  const { near } = reachAfter(scene, []);
  const squares = arms.flatMap(({ weapon }) => standsFor(scene, weapon, near, at));
  const tried = [...new Set(squares)]
    .map((square) => ({ ...aimed, stops: [square], approach: true }))
    .map((each) => ({ plan: each, draft: draftTurn(scene, each, null) }))
    .filter(({ draft }) => !draft.refusal);
  return bestOf(tried, ({ draft }) => worthOf(draft) - (draft.walk ? dangerOf(draft.walk) : 0))?.plan ?? aimed;
}

/** The plan against whichever enemy it would hurt most. */
export function planAgainstBest(scene: Scene, plan: Plan): Plan | undefined {
  const plans = enemiesOf(scene, activeUnit(scene)).map(({ id }) =>
    planAgainst(scene, plan, { kind: 'mech', unit: id }),
  );
  return bestOf(plans, (each) => worthOf(draftTurn(scene, each, null)));
}

/** The Heat that an attack would cost after a move that is yet to be planned. Undefined if no move brings anyone in reach. */
export function approachHeat(scene: Scene, plan: Plan, offer: Offer): number | undefined {
  const turn = turnIn(scene);
  if (offer.type !== 'attack' || turn.acted || !mayWalk(scene) || withoutApproach(plan).stops.length > 0)
    return undefined;
  const { moved, paid } = openingsFor(scene, turn)[turn.declared];
  const heats = [...moved, ...paid]
    .filter((each) => isSameChoice(each.offer, offer) && each.targets.length > 0)
    .map(({ heat }) => heat);
  return heats.length > 0 ? Math.min(...heats) : undefined;
}
