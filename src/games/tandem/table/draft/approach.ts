import type { Square } from '../../../../engine/core/square';
import { reachRefusal, squareOf } from '../../../../engine/tandem/attack/targeting';
import type { Target } from '../../../../engine/tandem/model/terms';
import type { Scene } from '../../../../engine/tandem/scene';
import { activeUnit, turnIn } from '../../../../engine/tandem/turn/current';
import { armsOf } from '../../../../engine/tandem/unit/systems';
import type { Plan } from '../planning';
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

/** The plan with this target. If it is out of reach and no move is planned yet, with the move that suits the attack best. */
export function planAgainst(scene: Scene, plan: Plan, target: Target): Plan {
  const aimed = { ...plan, target, result: undefined, leaving: false, ending: false };
  if (plan.stops.length > 0 || !mayWalk(scene) || !draftTurn(scene, aimed, null).refusal) return aimed;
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
    .map((square) => ({ ...aimed, stops: [square] }))
    .map((each) => ({ plan: each, draft: draftTurn(scene, each, null) }))
    .filter(({ draft }) => !draft.refusal);
  return bestOf(tried, ({ draft }) => worthOf(draft) - dangerOf(draft))?.plan ?? aimed;
}
