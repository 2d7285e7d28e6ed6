import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { whyUnplayable } from '../../../engine/ironsprue/pack/playableMaps';
import { counted } from '../../../saves/words';
import type { MenuItem } from '../../../ui/kit/Menu';

/** A pack's maps, for a menu. */
export function mapItems(pack: Pack, choose: (id: string) => void): MenuItem[] {
  return pack.maps.map((map) => {
    const zones = map.zones.length === 0 ? 'No zones' : counted(map.zones.length, 'zone');
    const note = map.extra ? `${zones}, extra` : zones;
    return { label: map.name, note: whyUnplayable(pack, map) ? 'Fails a check' : note, run: () => choose(map.id) };
  });
}
