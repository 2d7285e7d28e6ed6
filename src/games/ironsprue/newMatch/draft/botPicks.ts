import { anyOf, type Dice } from '../../../../engine/core/dice';
import type { Side } from '../../../../engine/core/sides';
import { sum } from '../../../../engine/core/sum';
import { fieldTeams } from '../../../../engine/ironsprue/flow/fielding';
import { freshMech } from '../../../../engine/ironsprue/model/fresh';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { most } from '../../../../sim/arithmetic';
import type { Seats } from '../../../../store/match/seats';
import { strength } from '../../bots/veteran/setup';
import { ironsprue } from '../../files/game';
import { type Draft, openPlaces, rosterOf, sideToPick, withPick } from './draft';

/** A side's picks as `veteran` weighs a team, with their Abilities and Bonds. */
function worthOf(pack: Pack, draft: Draft, side: Side): number {
  const players = [rosterOf(draft, side), []].map((roster) => ({ name: '', roster }));
  const mechs = fieldTeams(pack, players).map((mech, id) => freshMech({ id, ...mech }));
  const scene = { pack, state: ironsprue.rules.empty() };
  return sum(mechs.map((mech) => strength(scene, mech, mechs)));
}

/** The draft once the bots have picked, up to a person's turn or the end. */
export function afterBots(pack: Pack, draft: Draft, seats: Seats, dice: Dice): Draft {
  const side = sideToPick(draft);
  const seat = side === null ? undefined : seats[side];
  if (side === null || seat?.kind !== 'bot') return draft;
  const options = openPlaces(pack, draft).map((place) => withPick(draft, place));
  const best = seat.bot === 'random' ? undefined : most(options, (option) => worthOf(pack, option, side));
  return afterBots(pack, best ?? anyOf(options, dice), seats, dice);
}
