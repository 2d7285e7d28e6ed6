import { placed, type PlacedFault, repeatedIds } from '../../core/packFaults';
import type { Pack } from '../pack/pack';
import { mapBar, playableMaps } from '../pack/playableMaps';
import { rosterFaults } from './legality';

const LISTS = ['runners', 'chassis', 'heads', 'arms', 'legs', 'backs', 'equipment', 'loads', 'pilots', 'maps'] as const;

/** Quick game, the bots and the Lab all field the kits. */
const illegalKits = (pack: Pack): PlacedFault[] =>
  rosterFaults(pack, pack.kits).map(({ rule, message, places }) =>
    placed(['kits', ...(places.length === 1 ? places : [])], `${rule}: ${message}`),
  );

function noMap(pack: Pack): PlacedFault[] {
  if (playableMaps(pack).length > 0) return [];
  if (pack.maps.length === 0) return [placed(['maps'], 'A game needs a map.')];
  return pack.maps.map((map, place) =>
    placed(['maps', place], `${mapBar(pack, map) ?? ''} A game needs one map that can.`),
  );
}

/** What makes a game impossible by a pack of the right shape, and where. `packAdvice` has all that is less. */
export const placedFaults = (pack: Pack): PlacedFault[] => [
  ...repeatedIds(pack, LISTS),
  ...illegalKits(pack),
  ...noMap(pack),
];

/** The same, as sentences. */
export const packFaults = (pack: Pack): string[] => placedFaults(pack).map(({ message }) => message);
