import { isFilled, missingItems } from '../../../engine/ironsprue/build/assemble';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import type { MenuItem } from '../../../ui/kit/Menu';
import { resolveRoster } from '../bench/itemOrigins';
import { useRosters } from '../bench/rosters';
import { useChosenPack } from './packs';

/** A menu of the bench's rosters, to take one into the open pack. */
export function useRosterItems(take: (mechs: Build[], name: string) => void): MenuItem[] {
  const pack = useChosenPack();
  const items = useRosters((store) => store.rosters).map(({ roster }): MenuItem => {
    const { name, mechs } = resolveRoster(pack, roster);
    const [lacking] = mechs.flatMap((mech) => missingItems(pack, mech));
    if (lacking) return { label: name, note: `It needs ${lacking}, which this pack lacks` };
    if (!mechs.every(isFilled)) return { label: name, note: 'It has empty slots' };
    return {
      label: name,
      note: mechs.map((mech) => mech.name).join(', '),
      run: () => take(structuredClone(mechs), name),
    };
  });
  return items.length > 0 ? items : [{ label: 'No roster yet', note: 'Build one on the bench' }];
}
