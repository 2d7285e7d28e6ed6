import type { Pilot } from '../pack/catalogue';

/** D3. What two pilots share that makes their Abilities work: a Faction or a Specialty, by name. */
export function kinship(pilot: Pilot, other: Pilot): string | null {
  if (pilot.faction === other.faction) return pilot.faction;
  return pilot.specialty === other.specialty ? pilot.specialty : null;
}

/** D4. */
export const areBonded = (pilot: Pilot, other: Pilot): boolean => pilot.bond === other.id || other.bond === pilot.id;
