import { type Dice, anyOf } from '../../core/dice';
import { rosterFaults } from '../build/legality';
import type { Build, ReadyRoster } from './buildSchema';
import type { Pack } from './pack';

/** B6. The kits, as one roster. */
export const kitsRoster = ({ kits }: Pack): ReadyRoster => ({
  id: 'kits',
  name: 'The kits',
  plan: 'A little of everything, and a good way to learn the game.',
  mechs: kits,
});

/** B6. Those of the pack's ready-made rosters that are legal under it. */
export const legalRosters = (pack: Pack): ReadyRoster[] =>
  pack.rosters.filter(({ mechs }) => rosterFaults(pack, mechs).length === 0);

/** B6. With none that is legal, the kits stand in. */
export function readyMadeRosters(pack: Pack): ReadyRoster[] {
  const legal = legalRosters(pack);
  return legal.length > 0 ? legal : [kitsRoster(pack)];
}

/** B6. Two different ready-made rosters. The kits stand in for what the pack lacks. */
export function dealRosters(pack: Pack, dice: Dice): [ReadyRoster, ReadyRoster] {
  const rosters = readyMadeRosters(pack);
  const first = anyOf(rosters, dice);
  const others = rosters.filter((roster) => roster !== first);
  return [first, others.length > 0 ? anyOf(others, dice) : kitsRoster(pack)];
}

/** The ready-made roster that these mechs are, if they are one unchanged. */
export const readyMadeAs = ({ rosters }: Pack, mechs: readonly Build[] | undefined): ReadyRoster | undefined =>
  rosters.find((roster) => JSON.stringify(roster.mechs) === JSON.stringify(mechs));
