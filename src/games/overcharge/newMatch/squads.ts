import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Build } from '../../../engine/overcharge/pack/squad';
import type { Stored } from '../../../store/rosters/shelf';
import type { Roster } from '../files/roster';

/** A squad that New match offers: ready-made, or from the bench. */
export interface SquadOffer {
  key: string;
  name: string;
  plan: string;
  builds: Build[];
}

export const benchKey = (storageKey: string): string => `bench ${storageKey}`;

export const readySquads = ({ squads }: Pack): SquadOffer[] =>
  squads.map(({ id, ...squad }) => ({ ...squad, key: `ready ${id}` }));

export const benchSquads = (rosters: readonly Stored<Roster>[]): SquadOffer[] =>
  rosters.map(({ storageKey, roster: { name, builds } }) => ({
    key: benchKey(storageKey.key),
    name,
    plan: 'From the bench.',
    builds,
  }));

/** The first `size` of some builds. Too few are made up with ready-made ones, strangers before namesakes. */
export function sizedTo({ squads }: Pack, builds: readonly Build[], size: number): Build[] {
  const spares = squads.flatMap((squad) => squad.builds);
  const isStranger = (spare: Build): boolean =>
    builds.every(({ name, pilot }) => name !== spare.name && pilot.name !== spare.pilot.name);
  return [...builds, ...spares.filter(isStranger), ...spares].slice(0, size);
}
