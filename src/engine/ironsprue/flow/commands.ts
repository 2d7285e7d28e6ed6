import { speed } from '../mech/stats';
import { endExchange } from '../melee/exchange';
import { hurl, push, throwHexes } from '../melee/grapple';
import { bonusDice } from '../melee/pool';
import { answerStrike, declareStrike, foeIn, strikeRefusal, successes } from '../melee/strike';
import type { Command, CommandOf } from '../model/commands';
import type { Decision, DecisionKind, DecisionOf } from '../model/decisions';
import { fighterOf, frameOf, mechOf } from '../model/lookup';
import { type Refusal, refuse } from '../../core/refusal';
import type { Mech } from '../model/state';
import type { Action, BattleAction, MechId } from '../model/terms';
import { declareMove } from '../movement/move';
import { routeRefusal } from '../movement/steps';
import { emit, type Play, type Scene } from '../scene';
import { ACTION_RULES } from './actions';
import { beginActivation, budgetRefusal, spendAction } from './activation';
import { backupFire, defend } from './attack';
import { placementRefusal } from './deployment';
import { nextMechs } from './rounds';
import { pickRefusal } from './teams';
import { battleCommandRefusal, takeBattleAction } from '../battle/actions';

/** Every command but those that begin and concede a match answers a decision. */
export type Answer = Exclude<Command, { type: 'beginMatch' | 'beginBattle' | 'concede' }>;

interface AnswerRule<T extends Answer['type'], K extends DecisionKind = DecisionKind> {
  answers: readonly K[];
  refusal?(scene: Scene, command: CommandOf<T>, decision: DecisionOf<K>): Refusal | null;
  perform(play: Play, command: CommandOf<T>, decision: DecisionOf<K>): void;
}

/** Ties a rule's types to the decisions that it answers. `answerRefusal` lets no other kind reach it. */
const answering =
  <K extends DecisionKind>(...answers: K[]) =>
  <T extends Answer['type']>(rule: Omit<AnswerRule<T, K>, 'answers'>): AnswerRule<T> => ({ answers, ...rule });

const asked = ({ state }: Scene, decision: { mech: MechId }): Mech => mechOf(state, decision.mech);
const foeOf = (scene: Scene, decision: { mech: MechId }): Mech =>
  foeIn(scene, frameOf(scene.state, 'melee'), asked(scene, decision));

/** E1. */
function action<A extends Action>(name: A): AnswerRule<A> {
  const rule = ACTION_RULES[name];
  return answering('activation')<A>({
    refusal: (scene, command, decision) =>
      budgetRefusal(scene, asked(scene, decision), name) ??
      rule.refusal?.(scene, asked(scene, decision), command) ??
      null,
    perform(play, command, decision) {
      spendAction(play, asked(play, decision), name);
      rule.perform(play, asked(play, decision), command);
    },
  });
}

/** L4 to L7. */
const battleAction = <A extends BattleAction>(): AnswerRule<A> =>
  answering('activation')<A>({ refusal: battleCommandRefusal, perform: takeBattleAction });

/** E2, E7. A reaction must be one of those offered. */
function unoffered<C extends Command>(options: readonly C[], command: C, rule: string): Refusal | null {
  const offered = options.some((option) =>
    Object.entries(option).every(([key, value]) => command[key as keyof C] === value),
  );
  return offered ? null : refuse('notOffered', rule, 'That reaction is not open to this mech now.');
}

/** F9. */
export const standCost = ({ pack }: Scene, mech: Mech): number =>
  Math.min(pack.numbers.activation.standCost, speed(mech, pack.numbers));

const ANSWER_RULES: { [T in Answer['type']]: AnswerRule<T> } = {
  pickTeam: answering(
    'team',
    'swap',
  )<'pickTeam'>({
    refusal: (scene, command, { side }) => pickRefusal(scene, side, command),
    perform: (play, { team, loads }, { side }) => emit(play, { type: 'teamPicked', side, pick: { team, loads } }),
  }),
  chooseEnd: answering('end')<'chooseEnd'>({
    perform: (play, { end }, { side }) => emit(play, { type: 'endChosen', side, end }),
  }),
  place: answering('placement')<'place'>({
    refusal: (scene, command, { side }) => placementRefusal(scene, side, command),
    perform: (play, { mech, hex }) => emit(play, { type: 'mechPlaced', mech, hex }),
  }),
  activate: answering('nextMech')<'activate'>({
    refusal: (scene, { mech }) =>
      nextMechs(scene).some(({ id }) => id === mech)
        ? null
        : refuse('notWaiting', 'K', 'Pick one of your mechs that has yet to act this round.'),
    perform: (play, command) => beginActivation(play, asked(play, command)),
  }),

  move: answering('activation')<'move'>({
    refusal: (scene, { route }, decision) =>
      routeRefusal(scene, asked(scene, decision), route, frameOf(scene.state, 'activation').mp),
    perform: (play, { route }, decision) => declareMove(play, asked(play, decision), route, null),
  }),
  stand: answering('activation')<'stand'>({
    refusal(scene, _, decision) {
      const mech = asked(scene, decision);
      if (!mech.prone) return refuse('notProne', 'F9', `${mech.spec.name} is already standing.`);
      const cost = standCost(scene, mech);
      return cost > frameOf(scene.state, 'activation').mp
        ? refuse('tooFewMp', 'F9', `Standing costs ${cost} MP.`)
        : null;
    },
    perform(play, _, decision) {
      const mp = frameOf(play.state, 'activation').mp - standCost(play, asked(play, decision));
      emit(play, { type: 'stoodUp', mech: decision.mech, mp });
    },
  }),
  endActivation: answering('activation')<'endActivation'>({
    perform: (play, _, { mech }) => emit(play, { type: 'activationClosed', mech }),
  }),
  fire: action('fire'),
  boost: action('boost'),
  lockOn: action('lockOn'),
  brace: action('brace'),
  vent: action('vent'),
  prepare: action('prepare'),
  barrage: action('barrage'),
  aimedShot: action('aimedShot'),
  overwatch: action('overwatch'),
  melee: action('melee'),
  charge: action('charge'),
  stabilize: action('stabilize'),
  corePower: battleAction(),
  redundantRepair: battleAction(),
  shield: battleAction(),
  reinforce: battleAction(),
  bombard: battleAction(),

  takeOverwatchShot: answering('overwatch')<'takeOverwatchShot'>({
    refusal: (_, command, { options }) => unoffered(options, command, 'E7'),
    perform: (play, { step, ammo }, { mech }) => emit(play, { type: 'watcherAnswered', mech, shot: { step, ammo } }),
  }),
  defend: answering('defence')<'defend'>({
    refusal: (_, command, { options }) => unoffered(options, command, 'E2'),
    perform: (play, command, decision) => defend(play, asked(play, decision), command),
  }),
  backupFire: answering('backupFire')<'backupFire'>({
    refusal: (_, command, { options }) => unoffered(options, command, 'E2'),
    perform: (play, command, decision) => backupFire(play, asked(play, decision), command),
  }),
  pass: answering(
    'overwatch',
    'defence',
    'backupFire',
    'parry',
  )<'pass'>({
    perform(play, _, { kind, mech }) {
      if (kind === 'parry') answerStrike(play, frameOf(play.state, 'melee'), null);
      else
        emit(
          play,
          kind === 'overwatch' ? { type: 'watcherAnswered', mech, shot: null } : { type: 'reactionPassed', mech },
        );
    },
  }),

  shareDice: answering('share')<'shareDice'>({
    refusal(scene, { rightHand, leftHand }, decision) {
      const bonus = bonusDice(scene, asked(scene, decision), foeOf(scene, decision));
      return rightHand + leftHand === bonus
        ? null
        : refuse('wrongShare', 'F11', `Share out exactly ${bonus} bonus dice.`);
    },
    perform: (play, { rightHand, leftHand }, { mech }) =>
      emit(play, { type: 'diceShared', mech, share: { rightHand, leftHand } }),
  }),
  strike: answering('strike')<'strike'>({
    refusal: (scene, { die, part }, decision) =>
      strikeRefusal(scene, frameOf(scene.state, 'melee'), asked(scene, decision), die, part),
    perform: (play, { die, part }, decision) =>
      declareStrike(play, frameOf(play.state, 'melee'), asked(play, decision), die, part),
  }),
  grapple: answering('strike')<'grapple'>({
    refusal: (scene, { die }, decision) =>
      strikeRefusal(scene, frameOf(scene.state, 'melee'), asked(scene, decision), die, null),
    perform: (play, { die }, decision) =>
      declareStrike(play, frameOf(play.state, 'melee'), asked(play, decision), die, null),
  }),
  parry: answering('parry')<'parry'>({
    refusal(scene, { dice }, { mech, cost }) {
      const spent = successes(fighterOf(frameOf(scene.state, 'melee'), mech)).filter((die) => dice.includes(die));
      if (spent.length === cost && dice.length === cost) return null;
      return refuse('wrongParry', 'F11', `This parry costs exactly ${cost} of your unspent successes.`);
    },
    perform: (play, { dice }) => answerStrike(play, frameOf(play.state, 'melee'), dice),
  }),
  push: answering('hold')<'push'>({
    perform(play, _, decision) {
      push(play, asked(play, decision), foeOf(play, decision));
      endExchange(play, frameOf(play.state, 'melee'));
    },
  }),
  throw: answering('hold')<'throw'>({
    refusal: (scene, { hex }, decision) =>
      throwHexes(scene, asked(scene, decision)).includes(hex)
        ? null
        : refuse('badThrow', 'F13', 'A Throw needs a free hex beside the grappler, and no higher.'),
    perform(play, { hex }, decision) {
      hurl(play, asked(play, decision), foeOf(play, decision), hex);
      endExchange(play, frameOf(play.state, 'melee'));
    },
  }),
};

const ruleFor = (command: Answer): AnswerRule<Answer['type']> =>
  ANSWER_RULES[command.type] as AnswerRule<Answer['type']>;

export function answerRefusal(scene: Scene, command: Answer, decision: Decision): Refusal | null {
  const rule = ruleFor(command);
  if (!rule.answers.includes(decision.kind))
    return refuse('wrongMoment', 'A4', 'The game is waiting for another kind of choice.');
  return rule.refusal?.(scene, command, decision) ?? null;
}

export function answer(play: Play, command: Answer, decision: Decision): void {
  ruleFor(command).perform(play, command, decision);
}
