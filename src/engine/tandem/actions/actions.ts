import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { type Action, ACTION_TYPES, type ActionType } from '../model/commands';
import { isStanding, type Unit } from '../model/unit';
import { itemOf } from '../pack/lookup';
import type { Seat } from '../pack/terms';
import { emit, type Play, type Scene } from '../scene';
import { activeUnit, turnIn } from '../turn/current';
import { hasteFor, type Tempo, tooSlow } from '../turn/speeds';
import { heatRefusal, spendHeat } from '../unit/heat';
import { ATTACK_ACTIONS } from './attacks';
import { MODULE_ACTIONS } from './modules';
import { ORDER_ACTIONS } from './orders';
import { STEALTH_ACTIONS } from './stealth';
import { TEMPLATE_ACTIONS } from './templates';
import type { ActionRule, ActionRules, Offer } from './types';
import { WRESTLING_ACTIONS } from './wrestling';

const RULES: ActionRules<ActionType> = {
  ...ATTACK_ACTIONS,
  ...WRESTLING_ACTIONS,
  ...STEALTH_ACTIONS,
  ...ORDER_ACTIONS,
  ...MODULE_ACTIONS,
  ...TEMPLATE_ACTIONS,
};

const ruleOf = (type: ActionType): ActionRule<Action> => RULES[type];

/** The ID of the rule that an Action comes from. */
const actionRule = (type: ActionType): string => RULES[type].rule;

/** The weapon, the Order or the module that an Action names. */
export function itemIn(action: Action): string | null {
  if ('weapon' in action) return action.weapon;
  return 'order' in action ? action.order : 'module' in action ? action.module : null;
}

/** T9. The crew of a lost mech can only call a spare. */
function offersOfType(scene: Scene, unit: Unit, seat: Seat, type: ActionType): Offer[] {
  if (!isStanding(unit) && !(type === 'callSpare' && unit.status === 'destroyed')) return [];
  return RULES[type].offers(scene, unit, seat).map(({ item, speed, heat }) => ({ type, item, speed, heat }));
}

/** Every Action that a character has the means for, whatever they declare. It needs no turn to be under way. */
export const offersOf = (scene: Scene, unit: Unit, seat: Seat): Offer[] =>
  ACTION_TYPES.flatMap((type) => offersOfType(scene, unit, seat, type));

/** T6, T7, T10, T29. Why an offer does not fit a turn, or cannot be paid for, after `heat` has gone on a move. */
export function tempoRefusal({ pack }: Scene, unit: Unit, tempo: Tempo, offer: Offer, heat = 0): Refusal | null {
  const isMelee = (): boolean => offer.type === 'attack' && itemOf(pack, 'weapons', offer.item ?? '').melee;
  if (tempo.moved === 'leap' && !isMelee())
    return refuse('landed', 'T29', 'A landing ends the turn, but for a melee attack.');
  const haste = hasteFor(pack, unit, tempo, offer.speed);
  return haste ? heatRefusal(unit, heat + haste.heat + offer.heat) : tooSlow(tempo, offer.speed);
}

const ACTED = refuse('acted', 'T6', 'There is one Action a turn, and it is used.');

function turnRefusal(scene: Scene, offer: Offer): Refusal | null {
  const turn = turnIn(scene);
  return turn.acted ? ACTED : tempoRefusal(scene, activeUnit(scene), turn, offer);
}

/** The offer that an Action of the character whose turn it is takes up. */
function offerFor(scene: Scene, action: Action): Offer | undefined {
  const item = itemIn(action);
  return offersOfType(scene, activeUnit(scene), turnIn(scene).seat, action.type).find((offer) => offer.item === item);
}

export function actionRefusal(scene: Scene, action: Action): Refusal | null {
  const offer = offerFor(scene, action);
  if (!offer) return refuse('notOffered', actionRule(action.type), 'This character has no such Action now.');
  return turnRefusal(scene, offer) ?? ruleOf(action.type).refusal(scene, activeUnit(scene), turnIn(scene).seat, action);
}

/** Why a character could not aim an Action so from where their mech is, whatever its speed and Heat. It must be on offer. */
export const aimRefusal = (scene: Scene, unit: Unit, seat: Seat, action: Action): Refusal | null =>
  ruleOf(action.type).refusal(scene, unit, seat, action);

/** The ways that a character could aim an offer from where their mech is, if its speed and Heat allowed. */
export function aimsOf(scene: Scene, unit: Unit, seat: Seat, { type, item }: Offer): Action[] {
  const rule = ruleOf(type);
  return rule.aims(scene, unit, item ?? '').filter((action) => !rule.refusal(scene, unit, seat, action));
}

/** Legal Actions that take up an offer now. Where any square may be named, they are only a few. */
export const actionsFor = (scene: Scene, offer: Offer): Action[] =>
  turnRefusal(scene, offer) ? [] : aimsOf(scene, activeUnit(scene), turnIn(scene).seat, offer);

/** Why an offer cannot be taken up now, however it is aimed. Of several reasons it gives the one that is not distance. */
export function offerRefusal(scene: Scene, offer: Offer): Refusal | null {
  const unfit = turnRefusal(scene, offer);
  if (unfit) return unfit;
  const [rule, unit] = [ruleOf(offer.type), activeUnit(scene)];
  let best: Refusal | null = null;
  for (const action of rule.aims(scene, unit, offer.item ?? '')) {
    const refusal = rule.refusal(scene, unit, turnIn(scene).seat, action);
    if (!refusal) return null;
    if (!best || best.code === 'outOfRange') best = refusal;
  }
  return best ?? refuse('noTarget', rule.rule, 'There is nothing to use it on.');
}

/** Whether the character whose turn it is has any legal Action. */
export function canAct(scene: Scene): boolean {
  const [turn, unit] = [turnIn(scene), activeUnit(scene)];
  if (turn.acted) return false;
  const isOpen = (type: ActionType): boolean =>
    offersOfType(scene, unit, turn.seat, type).some((offer) => !offerRefusal(scene, offer));
  // Aim is nearly always open, and the quickest to ask about.
  return isOpen('aim') || ACTION_TYPES.some(isOpen);
}

export function takeAction(play: Play, action: Action): void {
  const [turn, unit] = [turnIn(play), activeUnit(play)];
  const offer = present(offerFor(play, action), 'such Action');
  const haste = present(hasteFor(play.pack, unit, turn, offer.speed), 'time for the Action');
  emit(play, { type: 'acted', unit: unit.id, seat: turn.seat, action: action.type, speed: haste.speed });
  spendHeat(play, unit, haste.heat, 'fastHands');
  ruleOf(action.type).perform(play, unit, turn.seat, action);
}
