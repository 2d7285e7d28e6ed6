import { listed } from '../saves/words';

interface Mapped {
  maps: { id: string; use: string }[];
}

/** How a batch of duels comes by its maps, for a game whose packs hold other maps too. */
export interface DuelMapChoice<P extends Mapped> {
  /** The duel maps that can be played under both packs. */
  sharedMaps: (pack: P, against?: P) => P['maps'][number][];
  usualMaps: (pack: P, against?: P) => string[];
  /** Why some of the packs' duel maps cannot be played, a sentence each. */
  mapBars: (batch: { pack: P; against?: P }) => string[];
  /** Why some chosen maps cannot be played by the pack that is `called` so. */
  mapFaults: (maps: readonly string[], pack: P, called: string) => string[];
}

/** `mapBar` says why a map cannot be played, if it cannot. */
export function duelMapChoice<P extends Mapped>(
  mapBar: (pack: P, map: P['maps'][number]) => string | undefined,
): DuelMapChoice<P> {
  const forDuels = (pack: P): P['maps'][number][] => pack.maps.filter(({ use }) => use === 'duel');
  const playable = (pack: P): P['maps'][number][] => forDuels(pack).filter((map) => !mapBar(pack, map));
  const sharedMaps = (pack: P, against = pack): P['maps'][number][] =>
    playable(pack).filter(({ id }) => playable(against).some((map) => map.id === id));
  return {
    sharedMaps,
    usualMaps: (pack, against) => sharedMaps(pack, against).map(({ id }) => id),
    mapBars: ({ pack, against = pack }) => [
      ...new Set([pack, against].flatMap((each) => forDuels(each).flatMap((map) => mapBar(each, map) ?? []))),
    ],
    mapFaults(maps, pack, called) {
      const known = listed(forDuels(pack).map(({ id }) => id));
      return maps.flatMap((id) => {
        const map = forDuels(pack).find((each) => each.id === id);
        return map ? (mapBar(pack, map) ?? []) : `${called} has no duel map "${id}"${known && `, only ${known}`}.`;
      });
    },
  };
}
