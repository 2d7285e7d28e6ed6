import { seededDice } from '../../../../src/engine/core/dice';
import type { Side } from '../../../../src/engine/core/sides';
import type { Command } from '../../../../src/engine/tandem/model/commands';
import type { Decision } from '../../../../src/engine/tandem/model/decisions';
import type { GameEvent } from '../../../../src/engine/tandem/model/events';
import type { Pack } from '../../../../src/engine/tandem/pack/pack';
import { tandemRules } from '../../../../src/engine/tandem/rules';
import type { Play, Scene } from '../../../../src/engine/tandem/scene';
import { botAnswer } from '../../../../src/games/tandem/bots/bots';
import type { BotName } from '../../../../src/games/tandem/bots/names';
import { carryOut, playOut } from '../../../../src/sim/playOut';
import { PLAYERS, type TandemGame } from '../../../support/tandemGame';

export const veteran = (game: TandemGame): any => botAnswer('veteran', game, game.decision, seededDice('bot'));

/** Stands still, at the given speed. */
function idle(scene: Scene, decision: Decision, speed: string): Command {
  const options = tandemRules.options(scene, decision);
  const isIdle = (each: Command) =>
    each.type === 'declare'
      ? each.declarations.every((one) => one.speed === speed)
      : each.type === 'endTurn' || each.type === 'pass';
  return options.find(isIdle) ?? options[0]!;
}

/** Has `veteran` play one side of a staged game for some rounds, and gives its commands. Every d20 passes, and every other die shows 2. */
export function watch(game: TandemGame, { rounds = 1, side = 0 as Side, others = 'slow' } = {}): any[] {
  const dice = { roll: (sides: number) => Math.min(sides, 2) };
  const play: Play = { pack: game.pack, state: tandemRules.copy(game.state), dice, events: [] };
  const until = game.battle.round + rounds;
  const commands: Command[] = [];
  while (play.state.phase === 'battle' && play.state.battle!.round < until) {
    const decision = tandemRules.pending(play)!;
    const isBot = decision.side === side;
    const command = isBot ? botAnswer('veteran', play, decision, dice) : idle(play, decision, others);
    if (isBot) commands.push(command);
    carryOut(tandemRules, play, command);
  }
  game.state = play.state;
  return commands;
}

export const duelOn = (map: string, level: number): Command => ({
  type: 'beginDuel',
  players: PLAYERS,
  map,
  level,
  duels: 1,
  dealt: [null, null],
});
export const careerOf = (crews: number): Command => ({ type: 'beginCareer', players: PLAYERS, crews, dealt: null });

/** A whole game from its muster. A refused command throws. */
export function wholeGame(pack: Pack, begin: Command, bots: [BotName, BotName], seed: string) {
  const play: Play = { pack, state: tandemRules.empty(), dice: seededDice(seed), events: [] };
  const [commands, events]: [Command[], GameEvent[]] = [[], []];
  const seat = (name: BotName) => ({ answer: botAnswer.bind(null, name) });
  carryOut(tandemRules, play, begin);
  playOut(
    tandemRules,
    play,
    { players: [seat(bots[0]), seat(bots[1])], mostDecisions: 9000 },
    seed,
    (command, told) => {
      commands.push(command);
      events.push(...told);
    },
  );
  return { state: play.state, commands, events };
}
