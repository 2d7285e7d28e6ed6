import { type Refusal, refuse } from '../../core/refusal';
import { settle } from '../attack/aftermath';
import { type Action, ACTION_TYPES, type ActionType } from '../model/commands';
import { isPresent } from '../model/unit';
import { emit, type Play, type Scene } from '../scene';
import { activeUnit, turnIn } from '../turn/current';
import { FIGHT_ACTIONS } from './fight';
import { INTERACT_ACTIONS } from './interact';
import { MECH_ACTIONS } from './mech';
import { MOVE_ACTIONS } from './moves';
import { FOOT_ACTIONS } from './onFoot';
import { SYSTEM_ACTIONS } from './systems';
import type { ActionRule, ActionRules, Offer } from './types';

const RULES: ActionRules<ActionType> = {
  ...MOVE_ACTIONS,
  ...FIGHT_ACTIONS,
  ...INTERACT_ACTIONS,
  ...MECH_ACTIONS,
  ...SYSTEM_ACTIONS,
  ...FOOT_ACTIONS,
};

const ruleOf = (type: ActionType): ActionRule<Action> => RULES[type];

/** The ID of the rule that an action comes from. */
export const actionRule = (type: ActionType): string => RULES[type].rule;

/** The weapon or the system that an action names. */
export const itemIn = (action: Action): string | null =>
  'weapon' in action ? action.weapon : 'system' in action ? action.system : null;

const offersOfType = (scene: Scene, type: ActionType): Offer[] =>
  RULES[type].offers(scene, activeUnit(scene)).map((offer) => ({ type, ...offer }));

/** Every action that the character whose turn it is has the means for. */
export const offersOf = (scene: Scene): Offer[] => ACTION_TYPES.flatMap((type) => offersOfType(scene, type));

const offerFor = (scene: Scene, action: Action): Offer | undefined =>
  offersOfType(scene, action.type).find(({ item }) => item === itemIn(action));

/** The AP of an action that has been offered, and is legal but for them. */
export const apFor = (scene: Scene, action: Action, offer = offerFor(scene, action)): number =>
  ruleOf(action.type).cost?.(scene, activeUnit(scene), action) ?? offer?.ap ?? 0;

/** O20, O21. */
function conditionRefusal(scene: Scene, type: ActionType): Refusal | null {
  const unit = activeUnit(scene);
  if (unit.stunned) return refuse('stunned', 'O20', 'The mech is Stunned, and can spend no AP.');
  return unit.shutDown && type !== 'bootUp' && type !== 'dismount'
    ? refuse('shutDown', 'O21', 'The mech is Shut Down. Its pilot may Boot Up or Dismount.')
    : null;
}

function apRefusal(scene: Scene, needed: number): Refusal | null {
  const { ap } = turnIn(scene);
  return needed > ap ? refuse('noAp', 'O5', `That costs ${needed} AP, with ${ap} left.`) : null;
}

const aimedRefusal = (scene: Scene, offer: Offer, action: Action): Refusal | null =>
  ruleOf(offer.type).refusal(scene, activeUnit(scene), action) ?? apRefusal(scene, apFor(scene, action, offer));

export function actionRefusal(scene: Scene, action: Action): Refusal | null {
  const offer = offerFor(scene, action);
  if (!offer) return refuse('notOffered', actionRule(action.type), 'This character has no such action now.');
  return conditionRefusal(scene, offer.type) ?? aimedRefusal(scene, offer, action);
}

const aimsOf = (scene: Scene, { type, item }: Offer): Action[] =>
  ruleOf(type).aims(scene, activeUnit(scene), item ?? '');

const unfitRefusal = (scene: Scene, offer: Offer): Refusal | null =>
  conditionRefusal(scene, offer.type) ?? apRefusal(scene, offer.ap);

/** Legal actions that take up an offer now. For an area or a flight they are a sample. */
export const actionsFor = (scene: Scene, offer: Offer): Action[] =>
  unfitRefusal(scene, offer) ? [] : aimsOf(scene, offer).filter((action) => !aimedRefusal(scene, offer, action));

/** Why an offer cannot be taken up now, however it is aimed. Of several reasons it gives one that is not distance or side. */
export function offerRefusal(scene: Scene, offer: Offer): Refusal | null {
  let best = unfitRefusal(scene, offer);
  if (best) return best;
  for (const action of aimsOf(scene, offer)) {
    const refusal = aimedRefusal(scene, offer, action);
    if (!refusal) return null;
    if (!best || best.code === 'wrongSide' || (best.code === 'outOfRange' && refusal.code !== 'wrongSide'))
      best = refusal;
  }
  return best ?? refuse('noTarget', actionRule(offer.type), 'There is nothing to use it on.');
}

/** The quickest to ask about come first. */
const LIKELIEST: readonly ActionType[] = [...new Set(['overcharge', 'disengage', ...ACTION_TYPES] as const)];

/** O5, O15, O21. Whether anything is left to do in the turn. It ends with the mech, or when that is Shut Down. */
export function canAct(scene: Scene): boolean {
  const unit = activeUnit(scene);
  const { used, over } = turnIn(scene);
  if (over || !isPresent(unit) || unit.downed || used.includes('shutDown')) return false;
  return LIKELIEST.some((type) => offersOfType(scene, type).some((offer) => !offerRefusal(scene, offer)));
}

export function takeAction(play: Play, action: Action): void {
  const unit = activeUnit(play);
  emit(play, { type: 'acted', unit: unit.id, action: action.type, item: itemIn(action), ap: apFor(play, action) });
  ruleOf(action.type).perform(play, unit, action);
  settle(play, unit.id);
}
