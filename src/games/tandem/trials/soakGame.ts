import { anyOf, type Dice, seededDice } from '../../../engine/core/dice';
import type { Command } from '../../../engine/tandem/model/commands';
import { GM } from '../../../engine/tandem/model/state';
import { type ReadyCrew, TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { tandemRules } from '../../../engine/tandem/rules';
import type { Tandem } from '../../../engine/tandem/types';
import { type Soak, soakMatch, type SoakResult } from '../../../sim/soak';
import { botAnswer } from '../bots/bots';
import { dealCrews } from '../bots/deal';
import { tandem } from '../files/game';
import { type Mode, usualMaps } from './batch';
import { checkState, eventChecker } from './invariants';

const SEEDS_TO_A_CAREER = 50;

/** Out of ten answers, how many are `veteran`'s. Random crews alone would seldom meet, and never gain a level. */
const SENSE: Record<Mode, number[]> = { duel: [0, 0, 3, 6], career: [0, 7, 9, 10] };

const isOneIn = (sides: number, dice: Dice): boolean => dice.roll(sides, 'choice') === 1;

/** Random options, level, length and crews. One side in four musters its own. */
function randomMatch(base: Pack, mode: Mode, dice: Dice): { pack: Pack; begin: Command } {
  const pack = { ...base, options: { markedInDuels: !isOneIn(4, dice), markedInCareers: isOneIn(4, dice) } };
  const players: [{ name: string }, { name: string }] = [{ name: 'First' }, { name: 'Second' }];
  const deal = (level: number, crews: number): ReadyCrew[] | null =>
    isOneIn(4, dice) ? null : dealCrews(pack, level, crews, dice, { mode });
  if (mode === 'career') {
    const crews = anyOf([2, 3], dice);
    return { pack, begin: { type: 'beginCareer', players, crews, dealt: deal(0, crews) } };
  }
  const [level, map] = [dice.roll(TOP_LEVEL + 1, 'choice') - 1, anyOf(usualMaps(base), dice)];
  const { crews } = pack.numbers.duel;
  const duels = isOneIn(5, dice) ? 2 : 1;
  return {
    pack,
    begin: { type: 'beginDuel', players, map, level, duels, dealt: [deal(level, crews), deal(level, crews)] },
  };
}

/** One random duel, match or career under a variation of `base`. With no `mode`, every fiftieth seed is a career. */
export function soakGame(
  base: Pack,
  seed: string,
  mode: Mode = Number(seed) % SEEDS_TO_A_CAREER === 0 ? 'career' : 'duel',
): SoakResult<Tandem> {
  const sense = anyOf(SENSE[mode], seededDice(`${seed} sense`));
  const checkEvent = eventChecker();
  const soak: Soak<Tandem> = {
    game: tandem,
    bot: 'random',
    begin: (dice) => randomMatch(base, mode, dice),
    choose(scene, decision, dice) {
      const { side } = decision;
      const tenths = mode === 'career' && side === GM ? sense / 3 : sense;
      const bot = dice.roll(10, 'choice') <= tenths ? 'veteran' : 'random';
      const seen = { pack: scene.pack, state: tandemRules.stateSeenBy(scene.state, side) };
      return { options: [], command: botAnswer(bot, seen, decision, dice) };
    },
    watch:
      ({ scene }) =>
      (events) => {
        events.forEach(checkEvent);
        checkState(scene);
      },
  };
  return soakMatch(soak, seed);
}
