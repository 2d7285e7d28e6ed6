import type { BasePack } from '../../saves/packs/values';
import { randomId } from '../../saves/uniqueId';
import { notify } from '../notice';
import { whenPlayable } from './choosing';
import { chosenPack, type PackStore } from './packStore';

/** Plays on a map of the open pack, or says why not. The map goes along if the standard rules are taken instead. */
export function playOnMap<P extends BasePack & { maps: { id: string }[] }>(
  store: PackStore<P>,
  mapBar: (pack: P, map: P['maps'][number]) => string | undefined,
  map: P['maps'][number],
  play: (pack: P) => void,
): void {
  const bar = mapBar(chosenPack(store), map);
  if (bar) return notify(bar);
  whenPlayable(store, (rules) => {
    const maps = [...rules.maps.filter(({ id }) => id !== map.id), map];
    const pack = rules.maps.includes(map) ? rules : { ...rules, id: randomId(), maps };
    const barredThere = mapBar(pack, map);
    if (barredThere) notify(barredThere);
    else play(pack);
  });
}
