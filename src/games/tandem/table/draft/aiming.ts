import { distance, type Heading, type Square } from '../../../../engine/core/square';
import { sum } from '../../../../engine/core/sum';
import { aimsOf } from '../../../../engine/tandem/actions/actions';
import { areaOf } from '../../../../engine/tandem/actions/areas';
import { spareSquares } from '../../../../engine/tandem/actions/templates';
import type { Offer } from '../../../../engine/tandem/actions/types';
import { enemiesOf, squareOf } from '../../../../engine/tandem/attack/targeting';
import type { Action, ActionType } from '../../../../engine/tandem/model/commands';
import type { Target } from '../../../../engine/tandem/model/terms';
import { isStanding } from '../../../../engine/tandem/model/unit';
import { forecastOf } from '../../../../engine/tandem/odds/forecast';
import type { Scene } from '../../../../engine/tandem/scene';
import { activeUnit, turnIn } from '../../../../engine/tandem/turn/current';
import { bestOf } from '../../../../sim/choose';
import type { Choice, Plan } from '../planning';

const among = (types: ActionType[]) => (choice: Choice | undefined) =>
  choice !== undefined && types.includes(choice.type);

/** It is aimed at an enemy. */
export const takesTarget = (choice: Choice | undefined): boolean =>
  among(['attack', 'shove', 'grapple', 'scan'])(choice);

/** It is laid on the board, and follows the pointer until it is fixed. */
export const isShape = (choice: Choice | undefined): boolean =>
  among(['callOrder', 'firebomb', 'putDownCover', 'callSpare'])(choice);

/** A click on the board aims it, and so plans no move. */
export const takesSquare = (choice: Choice | undefined): boolean =>
  isShape(choice) || among(['manTurret', 'pickUpCover'])(choice);

export function targetOf(action: Action): Target | undefined {
  if ('target' in action) return action.target;
  return 'unit' in action ? { kind: 'mech', unit: action.unit } : undefined;
}

const legalAims = (scene: Scene, offer: Offer): Action[] => aimsOf(scene, activeUnit(scene), turnIn(scene).seat, offer);

/** Ranks the aims of one offer, for the one that is suggested: mechs before drones and turrets, and enemies under a blast. */
function appealOf(scene: Scene, action: Action): number {
  const own = activeUnit(scene);
  const target = targetOf(action);
  if (target) {
    const { meanDamage = 0, kill = 0 } = forecastOf(scene, action)?.odds ?? {};
    const unknown = action.type === 'scan' && scene.state.units[action.unit]?.veil.block ? 1 : 0;
    return target.kind === 'mech'
      ? meanDamage + (kill ?? 0) + unknown - distance(own.square, squareOf(scene, target)) / 99
      : -1;
  }
  const { squares = [], effect } = areaOf(scene, own, action) ?? {};
  const under = scene.state.units.filter((unit) => isStanding(unit) && squares.includes(unit.square));
  return sum(under.map(({ side, damage }) => (effect === 'drone' ? damage : side === own.side ? -2 : 1)));
}

function nearestEnemy(scene: Scene): Target {
  const own = activeUnit(scene);
  return {
    kind: 'mech',
    unit: bestOf(enemiesOf(scene, own), ({ square }) => -distance(square, own.square))?.id ?? own.id,
  };
}

const headingOf = (action: Action | undefined): Heading => (action && 'heading' in action ? action.heading : 'east');

/** The Action that takes up an offer as the plan aims it, legal or not. What the plan leaves open is the best legal choice. */
export function actionFor(scene: Scene, offer: Offer, plan: Plan, hover: Square | null): Action {
  const own = activeUnit(scene);
  const isAimed = plan.target !== undefined && takesTarget(offer);
  const suggested = isAimed ? undefined : bestOf(legalAims(scene, offer), (action) => appealOf(scene, action));
  const target = plan.target ?? (suggested && targetOf(suggested)) ?? nearestEnemy(scene);
  const unit = target.kind === 'turret' ? own.id : target.unit;
  const square = plan.square ?? hover ?? (suggested && 'square' in suggested ? suggested.square : own.square);
  const heading = plan.heading ?? headingOf(suggested);
  const { type } = offer;
  const item = offer.item ?? '';
  switch (type) {
    case 'attack':
      return { type, weapon: item, target };
    case 'overwatch':
      return { type, weapon: item };
    case 'shove': {
      const pushes = legalAims(scene, offer).some(
        (each) => each.type === type && each.unit === unit && each.result === 'push',
      );
      const topples = !scene.state.units[unit]?.prone || !pushes;
      return { type, unit, result: plan.result ?? (topples ? 'prone' : 'push') };
    }
    case 'grapple':
    case 'scan':
      return { type, unit };
    case 'callOrder':
      return { type, order: item, square, heading };
    case 'putDownCover':
      return { type, square, heading };
    case 'manTurret':
    case 'pickUpCover':
      return { type, square };
    case 'firebomb':
      return { type, module: item, square };
    case 'callSpare':
      return { type, square, chassis: plan.chassis ?? scene.state.crews[own.id]?.plan.chassis ?? '' };
    case 'selfDestruct':
    case 'jump':
      return { type, module: item };
    default:
      return { type };
  }
}

/** The squares worth marking for an offer. An Order that may go nearly anywhere has none. */
export function choicesFor(scene: Scene, offer: Offer, action: Action): Square[] | undefined {
  const own = activeUnit(scene);
  if (offer.type === 'callSpare') return spareSquares(scene, own);
  if (offer.type === 'firebomb' || (offer.type === 'callOrder' && areaOf(scene, own, action)?.effect !== 'drone'))
    return undefined;
  const squares = legalAims(scene, offer).flatMap((each) => {
    const target = targetOf(each);
    return target ? [squareOf(scene, target)] : 'square' in each ? [each.square] : [];
  });
  return squares.length > 0 ? [...new Set(squares)] : undefined;
}
