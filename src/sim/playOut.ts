import { botAnswer } from '../games/ironsprue/bots/bots';
import type { Bot } from '../games/ironsprue/bots/names';
import { seededDice } from '../engine/core/dice';
import { pendingDecision } from '../engine/ironsprue/flow/decision';
import type { Command } from '../engine/ironsprue/model/commands';
import { present } from '../engine/core/inconsistency';
import type { Play } from '../engine/ironsprue/scene';
import { perform, refusalOf } from '../engine/ironsprue/perform';

/** Far more than a game needs for each of its rounds. */
const MOST_DECISIONS_A_ROUND = 2000;

export type Listener = (command: Command) => void;

/** Checks a command and carries it out. `heard` finds its events, and no others, in `play.events`. */
export function carryOut(play: Play, command: Command, heard?: Listener): void {
  const refusal = refusalOf(play, command);
  if (refusal) throw new Error(`${JSON.stringify(command)} was refused by rule ${refusal.rule}: ${refusal.message}`);
  play.events = [];
  perform(play, command);
  heard?.(command);
}

/**
 * Has two bots play on to the end of the game in progress, and throws if they cannot. A seat with a `team` fields it.
 * Each bot rolls a stream of its own, which tells it nothing of the game's dice.
 */
export function playOut(
  play: Play,
  seats: Record<0 | 1, { bot: Bot; team?: number[] | null }>,
  seed: string,
  heard?: Listener,
): void {
  const streams = [seededDice(`${seed}/first bot`), seededDice(`${seed}/second bot`)] as const;
  const scene = { pack: play.pack, state: play.state };
  const finished = play.state.results.length;
  for (let made = 0; play.state.results.length === finished; made++) {
    if (made > MOST_DECISIONS_A_ROUND * (play.pack.numbers.game.rounds + 1)) {
      throw new Error(`The game had not ended after ${made} decisions.`);
    }
    const decision = present(pendingDecision(play), 'pending decision');
    const { bot, team } = seats[decision.side];
    if (team && decision.kind === 'team') carryOut(play, { type: 'pickTeam', team, loads: [] }, heard);
    else carryOut(play, botAnswer(bot, scene, decision, streams[decision.side]), heard);
  }
}
