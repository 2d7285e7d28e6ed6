import { placed, type PlacedFault } from './packFaults';

interface WithMaps {
  maps: readonly { name: string; use: string }[];
}

interface PlayableMaps<P extends WithMaps> {
  /** Why a map cannot be played by this pack, naming it, if it cannot. That bars the map, and any battle on it. */
  mapBar: (pack: P, map: P['maps'][number]) => string | undefined;
  /** The maps that a duel may be dealt. */
  duelMaps: (pack: P) => P['maps'][number][];
  /** The fault of a pack that has none. */
  noDuelMap: (pack: P) => PlacedFault[];
  /** While it has one, its other maps' bars are only advice. */
  barredMaps: (pack: P) => PlacedFault[];
}

/** For a game whose maps each have a `use`. `rule` is the one that asks for a duel's map. */
export function playableMaps<P extends WithMaps>(
  rule: string,
  whyUnplayable: (pack: P, map: P['maps'][number]) => string | undefined,
): PlayableMaps<P> {
  const mapBar: PlayableMaps<P>['mapBar'] = (pack, map) => {
    const why = whyUnplayable(pack, map);
    return why && `The map ${map.name} cannot be played. ${why}`;
  };
  const duelMaps: PlayableMaps<P>['duelMaps'] = (pack) =>
    pack.maps.filter((map) => map.use === 'duel' && !whyUnplayable(pack, map));
  return {
    mapBar,
    duelMaps,
    noDuelMap(pack) {
      if (duelMaps(pack).length > 0) return [];
      const barred = pack.maps.flatMap((map, place) =>
        map.use === 'duel' ? placed(['maps', place], `${mapBar(pack, map) ?? ''} A duel needs one map that can.`) : [],
      );
      return barred.length > 0 ? barred : [placed(['maps'], `${rule}: the pack needs a map for duels.`)];
    },
    barredMaps(pack) {
      if (duelMaps(pack).length === 0) return [];
      return pack.maps.flatMap((map, place) => {
        const bar = mapBar(pack, map);
        return bar ? placed(['maps', place], bar) : [];
      });
    },
  };
}
