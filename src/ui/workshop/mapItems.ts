import { mapFaults } from '../../engine/board/mapFaults';
import type { Pack } from '../../engine/pack/pack';
import { counted } from '../../report/words';
import type { MenuItem } from '../kit/Menu';

/** A pack's maps, for a menu. */
export function mapItems({ maps, numbers }: Pack, choose: (id: string) => void): MenuItem[] {
  return maps.map((map) => {
    const failing = mapFaults(map, numbers.game.deploymentRows).length > 0;
    const note = failing ? 'Fails a check' : map.zones.length === 0 ? 'No zones' : counted(map.zones.length, 'zone');
    return { label: map.name, note, run: () => choose(map.id) };
  });
}
