import { anyOf, type Dice } from '../../../engine/core/dice';
import { ROWS } from '../../../engine/core/hex';
import type { CommandOf } from '../../../engine/ironsprue/model/commands';
import type { Player } from '../../../engine/ironsprue/model/terms';
import { type Options, optionsSchema } from '../../../engine/ironsprue/pack/numbers';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { oneIn } from '../../../sim/choose';
import type { Unit } from '../../../sim/search/catalogue';
import { randomRoster } from './randomRoster';

/** K. Every value of each named option, and a few of each number. */
export const OPTION_VALUES: { [O in keyof Options]: readonly Options[O][] } = {
  activationOrder: optionsSchema.shape.activationOrder.options,
  enraged: optionsSchema.shape.enraged.options,
  height: optionsSchema.shape.height.options,
  longRangePenalty: [0, 1, 2],
  heatShed: [0, 1, 2],
};

const CLOSE_ROWS = ROWS / 2 - 1;
const SHORT_ROUNDS = 3;

export interface MatchPlan {
  pack: Pack;
  begin: CommandOf<'beginMatch'>;
}

/** What chance alone would seldom bring: the last pilot's bond partner, and two blades, which have dice to share. */
function rarities({ pilots, equipment }: Pack, earlier: readonly Unit[], dice: Dice): Unit[] {
  const blades = equipment.filter(({ kind, hands }) => kind === 'melee' && hands === 1).map(({ id }) => id);
  const partner = pilots.find(({ id }) => id === earlier.at(-1)?.pilot)?.bond;
  return [
    oneIn(2, dice) ? { pilot: partner } : {},
    blades.length > 0 && oneIn(6, dice) ? { rightHand: anyOf(blades, dice), leftHand: anyOf(blades, dice) } : {},
  ];
}

/**
 * Random options, length and rosters. Most matches deploy up to the middle of the board, so that the rounds go on
 * fighting, and a best of three has short games, so that it costs about as much as one.
 */
export function randomMatch(base: Pack, dice: Dice): MatchPlan {
  const length = base.maps.length >= 3 && oneIn(4, dice) ? 3 : 1;
  const options = optionsSchema.parse(
    Object.fromEntries(Object.entries(OPTION_VALUES).map(([name, values]) => [name, anyOf<unknown>(values, dice)])),
  );
  const game = {
    ...base.numbers.game,
    ...(length === 3 && { rounds: SHORT_ROUNDS }),
    ...(!oneIn(4, dice) && { deploymentRows: CLOSE_ROWS }),
  };
  const pack = { ...base, options, numbers: { ...base.numbers, game } };
  const player = (name: string): Player => ({
    name,
    roster: oneIn(6, dice) ? pack.kits : randomRoster(pack, dice, (earlier) => rarities(pack, earlier, dice)),
  });
  const pool = pack.maps.map(({ id }) => id);
  return { pack, begin: { type: 'beginMatch', players: [player('First'), player('Second')], length, pool } };
}
