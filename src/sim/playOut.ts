import { type Dice, seededDice } from '../engine/core/dice';
import { present } from '../engine/core/inconsistency';
import type { PlayOf, Rules, SceneOf, Types } from '../engine/core/rules';
import type { Side } from '../engine/core/sides';

/** A bot in a seat. It is handed what its side may see, and dice of its own. */
export interface BotPlayer<T extends Types> {
  answer(scene: SceneOf<T>, decision: T['decision'], dice: Dice): T['command'];
}

export interface Contest<T extends Types> {
  players: readonly [BotPlayer<T>, BotPlayer<T>];
  /** A game that takes more has failed. */
  mostDecisions: number;
  /** Where to stop, if before the end of the match. */
  isOver?(state: T['state']): boolean;
}

/** Two bots that go by their names alone, by seat. */
export const namedPlayers = <T extends Types, Name>(
  answer: (name: Name, scene: SceneOf<T>, decision: T['decision'], dice: Dice) => T['command'],
  first: Name,
  second: Name,
): Contest<T>['players'] => [{ answer: answer.bind(null, first) }, { answer: answer.bind(null, second) }];

/** Is told each command that has been carried out, with its events. */
export type Listener<T extends Types> = (command: T['command'], events: T['event'][]) => void;

/** Checks a command and carries it out in place, without `step`'s copy of the state. */
export function carryOut<T extends Types>(
  rules: Rules<T>,
  play: PlayOf<T>,
  command: T['command'],
  heard?: Listener<T>,
): void {
  const refusal = rules.refusal(play, command);
  if (refusal) throw new Error(`${JSON.stringify(command)} was refused by rule ${refusal.rule}: ${refusal.message}`);
  play.events = [];
  rules.perform(play, command);
  heard?.(command, play.events);
}

/** Has two bots play on to the end, and throws if they cannot. Their dice tell them nothing of the game's. */
export function playOut<T extends Types>(
  rules: Rules<T>,
  play: PlayOf<T>,
  contest: Contest<T>,
  seed: string,
  heard?: Listener<T>,
): void {
  const streams = [seededDice(`${seed}/first bot`), seededDice(`${seed}/second bot`)] as const;
  const { pack, state } = play;
  for (let made = 0; !rules.result(state) && !contest.isOver?.(state); made++) {
    if (made > contest.mostDecisions) throw new Error(`The game had not ended after ${made} decisions.`);
    const decision = present(rules.pending(play), 'pending decision');
    const { side } = decision;
    const seen = { pack, state: rules.stateSeenBy(state, side) };
    carryOut(rules, play, contest.players[side].answer(seen, decision, streams[side]), heard);
  }
}

/** How a game that bots played on from its middle came out. */
export type Finish = Side | 'draw' | 'failed';
