import type { Square } from '../../../../engine/core/square';
import type { Offer } from '../../../../engine/tandem/actions/types';
import { enemiesOf, reachRefusal, squareOf } from '../../../../engine/tandem/attack/targeting';
import type { Target } from '../../../../engine/tandem/model/terms';
import type { Scene } from '../../../../engine/tandem/scene';
import { activeUnit, turnIn } from '../../../../engine/tandem/turn/current';
import { armsOf } from '../../../../engine/tandem/unit/systems';
import { openingsFor } from '../declare/gist';
import { isSameChoice, type Plan } from '../planning';
import { bestOf } from './aiming';
import type { Draft } from './draft';
import { draftTurn, worthOf } from './turn';
import { mayWalk, reachAfter } from './walk';

/** Each costs a whole draft, and the nearest squares come first. */
const MOST_TRIED = 16;

function dangerOf({ walk }: Draft): number {
  if (!walk) return 0;
  const { watches, endsInFire, marks } = walk.preview;
  return 2 * (watches.length + Number(endsInFire) + marks.length) + walk.cost / 50;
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
  const squares = arms.flatMap(({ weapon }): Square[] =>
    near.filter((from) => !reachRefusal(scene, unit, { weapon, from }, at)).slice(0, MOST_TRIED),
  );
  const tried = [...new Set(squares)]
    .map((square) => ({ ...aimed, stops: [square], approach: true }))
    .map((each) => ({ plan: each, draft: draftTurn(scene, each, null) }))
    .filter(({ draft }) => !draft.refusal);
  return bestOf(tried, ({ draft }) => worthOf(draft) - dangerOf(draft))?.plan ?? aimed;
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
