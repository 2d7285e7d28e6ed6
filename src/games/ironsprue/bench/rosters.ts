import { isFilled } from '../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { createRosterShelf, type Stored } from '../../../store/rosters/shelf';
import { readRoster } from '../files/read';
import { type Roster, writeRoster } from '../files/roster';
import { resolveRoster } from './itemOrigins';

export type StoredRoster = Stored<Roster>;

export const shelf = createRosterShelf('ironsprue', readRoster, writeRoster);
export const { useRosters, loadRosters, saveRoster } = shelf;

/** A roster that has passed every rule of building. */
export interface Fieldable {
  name: string;
  mechs: Build[];
}

export function fieldable(pack: Pack, roster: Roster): Fieldable | null {
  const { name, mechs } = resolveRoster(pack, roster);
  return rosterFaults(pack, mechs).length === 0 ? { name, mechs: mechs.filter(isFilled) } : null;
}
