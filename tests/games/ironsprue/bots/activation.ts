import { seededDice } from '../../../../src/engine/core/dice';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import type { Command } from '../../../../src/engine/ironsprue/model/commands';
import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { playOn } from '../../../../src/engine/ironsprue/scene';
import { seatedBot } from '../../../../src/games/ironsprue/bots/bots';
import type { BotName } from '../../../../src/games/ironsprue/bots/names';
import { carryOut } from '../../../../src/sim/playOut';
import type { Game } from '../../../support/game';

/** Has a bot play both sides to the end of the activation in progress, on dice that all show `die` or their highest. */
export function activation(game: Game, name: BotName = 'veteran', die = 1) {
  const play = playOn(game, { roll: (sides) => Math.min(sides, die) });
  const answer = seatedBot({ name });
  const commands: Command[] = [];
  do {
    commands.push(answer(play, pendingDecision(play)!, seededDice('bot')));
    carryOut(ironsprueRules, play, commands.at(-1)!);
  } while (!play.events.some(({ type }) => type === 'activationEnded'));
  return { commands, types: commands.map(({ type }) => type), mech: play.state.mechs[game.activation.mech]!, play };
}
