import type { Hex } from '../../../../engine/core/hex';
import { type Refusal, refuse } from '../../../../engine/core/refusal';
import {
  actionRefusal,
  actionRule,
  actionsFor,
  offerRefusal,
  offersOf,
} from '../../../../engine/overcharge/actions/actions';
import type { Offer } from '../../../../engine/overcharge/actions/types';
import type { Action, ActionType } from '../../../../engine/overcharge/model/commands';
import { unitOf } from '../../../../engine/overcharge/model/state';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { isEmpty, isMech } from '../../../../engine/overcharge/model/unit';
import type { Weapon } from '../../../../engine/overcharge/pack/catalogue';
import { itemOf } from '../../../../engine/overcharge/pack/lookup';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { bestOf } from '../../../../sim/choose';
import { type Choice, isSameChoice, type Plan } from '../planning';
import { aimArea, areaFight, startsFor } from './area';
import { meritOf } from './merit';
import { withAnyAp } from './supposing';

export const weaponOf = ({ pack }: Scene, choice: Choice | undefined): Weapon | undefined =>
  choice?.type === 'fight' && choice.item !== null ? itemOf(pack, 'weapons', choice.item) : undefined;

function areaWeapon(scene: Scene, choice: Choice | undefined): Weapon | undefined {
  const weapon = weaponOf(scene, choice);
  return weapon?.area === 'single' ? undefined : weapon;
}

/** A click on the board aims it, and plans no move. */
export const takesHex = (scene: Scene, choice: Choice | undefined): boolean =>
  choice?.type === 'teleport' || choice?.type === 'dismount' || areaWeapon(scene, choice) !== undefined;

const AT_A_UNIT: readonly ActionType[] = ['fight', 'tech', 'treat', 'helpUp', 'mount', 'rodeo'];

export const takesTarget = (choice: Choice | undefined): boolean =>
  choice !== undefined && AT_A_UNIT.includes(choice.type);

export function targetIn(action: Action): UnitId | undefined {
  if (action.type === 'fight') return action.aim.kind === 'unit' ? action.aim.unit : undefined;
  return 'unit' in action ? action.unit : undefined;
}

export const offerOf = (scene: Scene, choice: Choice): Offer | undefined =>
  offersOf(scene).find((offer) => isSameChoice(choice, offer));

/** What a click on the plan's target or thing might mean, when no action has been chosen. */
export function obviousOffers(scene: Scene, { target, thing }: Plan): Offer[] {
  const ofType = (...types: ActionType[]): Offer[] => offersOf(scene).filter(({ type }) => types.includes(type));
  if (target === undefined) return thing === undefined ? [] : ofType('interact');
  const [own, unit] = [activeUnit(scene), unitOf(scene.state, target)];
  if (!isMech(own) && isMech(unit))
    return isEmpty(unit) ? ofType('mount') : unit.side === own.side ? [] : ofType('rodeo');
  if (unit.side !== own.side) return ofType('fight');
  return unit.downed ? ofType('helpUp', 'treat') : [];
}

const DETAILS = ['thing', 'hex', 'thrown', 'knockback', 'intent', 'effect', 'slot'] as const;

const suits = (action: Action & Pick<Plan, (typeof DETAILS)[number]>, plan: Plan): boolean =>
  (plan.target === undefined || (targetIn(action) ?? plan.target) === plan.target) &&
  DETAILS.every((detail) => plan[detail] === undefined || (action[detail] ?? plan[detail]) === plan[detail]);

/** The best action that takes up an offer as the plan says, and is legal but for its AP. */
export function aimedAction(scene: Scene, offer: Offer, plan: Plan, hover: Hex | null): Action | undefined {
  const free = withAnyAp(scene);
  const weapon = areaWeapon(scene, offer);
  if (weapon) {
    const pointed = plan.hex ?? (plan.target === undefined ? hover : null);
    const fight =
      aimArea(free, weapon, plan, pointed) ??
      (pointed === null || plan.hex !== undefined ? undefined : aimArea(free, weapon, plan, null));
    return fight && !actionRefusal(free, fight) ? fight : undefined;
  }
  const actions = actionsFor(free, offer).filter((action) => suits(action, plan));
  const pointed = actions.find((action) => 'hex' in action && action.hex === (plan.hex ?? hover));
  return pointed ?? (offer.type === 'teleport' ? undefined : bestOf(actions, (action) => meritOf(free, action)));
}

/** The action just as the plan has it, if it says enough, for the rules to say what is wrong with it. */
function asWritten(scene: Scene, offer: Offer, plan: Plan): Action | undefined {
  const { type } = offer;
  const { target: unit, thing, hex = scene.state.units[plan.target ?? -1]?.hex } = plan;
  const [item, weapon] = [offer.item ?? '', areaWeapon(scene, offer)];
  if (hex !== undefined && weapon) return areaFight(weapon, plan, hex, 0);
  if (hex !== undefined && type === 'teleport') return { type, system: item, hex };
  if (hex !== undefined && type === 'dismount') return { type, hex };
  if (thing !== undefined && type === 'interact') return { type, thing };
  if (unit === undefined) return undefined;
  if (type === 'fight')
    return { type, weapon: item, aim: { kind: 'unit', unit }, thrown: plan.thrown ?? false, knockback: true };
  if (type === 'tech' || type === 'treat') return { type, system: item, unit };
  if (type === 'rodeo') return { type, unit, intent: plan.intent ?? 'gut' };
  return type === 'mount' || type === 'helpUp' ? { type, unit } : undefined;
}

export const NEEDS_HEX = 'needsHex';

/** Why `aimedAction` found none. */
export function whyUnaimed(scene: Scene, offer: Offer, plan: Plan): Refusal {
  const [free, written] = [withAnyAp(scene), asWritten(scene, offer, plan)];
  return (
    (written && actionRefusal(free, written)) ??
    offerRefusal(free, offer) ??
    refuse(NEEDS_HEX, actionRule(offer.type), 'Pick one of the marked hexes.')
  );
}

/** The hexes that an offer may be aimed at, if it takes one. */
export function hexChoices(scene: Scene, offer: Offer, plan: Plan): Hex[] | undefined {
  const weapon = areaWeapon(scene, offer);
  if (weapon) return startsFor(scene, weapon, plan);
  return takesHex(scene, offer)
    ? actionsFor(withAnyAp(scene), offer).flatMap((action) => ('hex' in action ? [action.hex] : []))
    : undefined;
}
