import { ALL_HEXES, type Hex, neighbours } from '../../core/hex';
import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { ACTION_RULES, type ActionRule, stabilizings } from '../flow/actions';
import { actionsAfter, costRefusal } from '../flow/activation';
import type { CommandOf } from '../model/commands';
import { activeMech, battleOf, frameOf } from '../model/lookup';
import { BATTLE_ACTION_NAMES } from '../model/names';
import type { Mech } from '../model/state';
import type { BattleAction } from '../model/terms';
import { emit, type Play, type Scene } from '../scene';
import { isFree } from './areas';
import { bombard, bombardRefusal } from './bombardment';
import { bringReinforcement, hasRoomAtHome } from './reinforcements';
import { usesLeft } from './uses';

interface BattleActionRule<A extends BattleAction> extends ActionRule<CommandOf<A>> {
  rule: string;
  cost?: 'quick' | 'full';
  /** The commands worth checking. There is always one. */
  candidates(mech: Mech): CommandOf<A>[];
}

const at = <A>(type: A, hexes: readonly Hex[]): { type: A; hex: Hex }[] => hexes.map((hex) => ({ type, hex }));

export const BATTLE_ACTION_RULES: { [A in BattleAction]: BattleActionRule<A> } = {
  corePower: {
    rule: 'L5',
    candidates: () => [{ type: 'corePower' }],
    refusal: ({ state }) =>
      frameOf(state, 'activation').powered ? refuse('repeated', 'L5', 'Core power works once in an activation.') : null,
    perform: () => undefined,
  },
  redundantRepair: {
    rule: 'L6',
    candidates: (mech) => stabilizings(mech).map((part) => ({ type: 'redundantRepair', part })),
    refusal: (scene, mech, { part }) =>
      ACTION_RULES.stabilize.refusal?.(scene, mech, { type: 'stabilize', part }) ?? null,
    perform: (play, mech, { part }) => ACTION_RULES.stabilize.perform(play, mech, { type: 'stabilize', part }),
  },
  shield: {
    rule: 'L6',
    cost: 'quick',
    candidates: (mech) => at('shield' as const, neighbours(mech.hex)),
    refusal: (scene, mech, { hex }) =>
      neighbours(mech.hex).includes(hex) && isFree(scene, hex) && !battleOf(scene.state).shields.includes(hex)
        ? null
        : refuse('noRoom', 'L6', `The shield needs a free hex next to ${mech.spec.name}.`),
    perform: (play, mech, { hex }) => emit(play, { type: 'shieldPlaced', mech: mech.id, hex }),
  },
  reinforce: {
    rule: 'L4',
    cost: 'quick',
    candidates: () => [{ type: 'reinforce' }],
    refusal: (scene, { side }) =>
      hasRoomAtHome(scene, side) ? null : refuse('noRoom', 'L4', 'The deployment area has no free hex for it.'),
    perform: (play, { side }) => bringReinforcement(play, side),
  },
  bombard: {
    rule: 'L7',
    cost: 'full',
    candidates: () => at('bombard' as const, ALL_HEXES),
    refusal: (scene, mech, { hex }) => bombardRefusal(scene, mech, hex),
    perform: (play, mech, { hex }) => bombard(play, mech, hex),
  },
};

const ruleOf = <A extends BattleAction>(action: A): BattleActionRule<A> => BATTLE_ACTION_RULES[action];

/** Why the active mech has no use of an action left, or cannot pay for it. */
function unaffordable(scene: Scene, action: BattleAction): Refusal | null {
  const { rule, cost } = ruleOf(action);
  const mech = activeMech(scene.state);
  if (usesLeft(scene.state, mech, action) <= 0)
    return refuse('noUses', rule, `${mech.spec.name} has no use of ${BATTLE_ACTION_NAMES[action]} left.`);
  return cost ? costRefusal(scene, mech, cost === 'full') : null;
}

export const battleCommandRefusal = (scene: Scene, command: CommandOf<BattleAction>): Refusal | null =>
  unaffordable(scene, command.type) ?? ruleOf(command.type).refusal?.(scene, activeMech(scene.state), command) ?? null;

/** Spends a use of an action, and what it costs of the activation. */
export function payFor(play: Play, action: BattleAction): void {
  const rule = ruleOf(action);
  const actionsLeft = rule.cost
    ? actionsAfter(play, rule.cost === 'full')
    : frameOf(play.state, 'activation').actionsLeft + Number(action === 'corePower');
  emit(play, { type: 'battleActionTaken', mech: activeMech(play.state).id, action, actionsLeft });
}

export function takeBattleAction(play: Play, command: CommandOf<BattleAction>): void {
  payFor(play, command.type);
  ruleOf(command.type).perform(play, activeMech(play.state), command);
}

/** Every legal way for the active mech to take one of a battle's actions. */
export function battleActionOptions<A extends BattleAction>(scene: Scene, action: A): CommandOf<A>[] {
  const [mech, rule] = [activeMech(scene.state), ruleOf(action)];
  return unaffordable(scene, action)
    ? []
    : rule.candidates(mech).filter((command) => !rule.refusal?.(scene, mech, command));
}

/** Why the active mech cannot take one at all, or null if it can. */
export function battleActionRefusal(scene: Scene, action: BattleAction): Refusal | null {
  const mech = activeMech(scene.state);
  const refusal = unaffordable(scene, action);
  if (refusal) return refusal;
  const candidates = ruleOf(action).candidates(mech);
  if (candidates.some((command) => !battleCommandRefusal(scene, command))) return null;
  return battleCommandRefusal(
    scene,
    action === 'bombard' ? { type: action, hex: mech.hex } : present(candidates[0], 'option'),
  );
}
