import { rosterFaults } from '../build/legality';
import type { ReadyRoster } from './buildSchema';
import type { Pack } from './pack';

/** B6. The kits, as one roster. */
export const kitsRoster = ({ kits }: Pack): ReadyRoster => ({
  id: 'kits',
  name: 'The kits',
  plan: 'A little of everything, and a good way to learn the game.',
  mechs: kits,
});

/** B6. The pack's ready-made rosters that are legal under it. With none, the kits stand in. */
export function readyMadeRosters(pack: Pack): ReadyRoster[] {
  const legal = pack.rosters.filter(({ mechs }) => rosterFaults(pack, mechs).length === 0);
  return legal.length > 0 ? legal : [kitsRoster(pack)];
}
