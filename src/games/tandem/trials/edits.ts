import { customModulesAt, isAddition } from '../../../engine/tandem/crew/legality';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import type { PackChange } from '../../../saves/packs/changes';

/** Whether a change is to an enemy, a mission, a mission's map or a weapon that only enemies have. */
export function isForCareers(pack: Pack, { item }: PackChange): boolean {
  if (item?.list === 'maps') return indexOf(pack).maps.get(item.id)?.use === 'mission';
  if (item?.list !== 'weapons') return item?.list === 'enemies' || item?.list === 'missions';
  const inUse = [...pack.orders, ...pack.modules].some((each) => 'weapon' in each && each.weapon === item.id);
  const onChassis = pack.chassis.some(({ primary, auxiliary }) => [primary, auxiliary].includes(item.id));
  return indexOf(pack).weapons.get(item.id)?.supply === 'special' && !inUse && !onChassis;
}

/** Whether duels at this level can show a change. One that names no item is taken to. */
export function isInDuels(pack: Pack, level: number, edit: PackChange): boolean {
  const { item } = edit;
  if (!item || isForCareers(pack, edit)) return !item;
  const { list, id } = item;
  if (list === 'templates') return pack.templates.some((each) => each.id === id && each.level <= level);
  if (list !== 'weapons' && list !== 'modules') return true;
  if (pack.chassis.some(({ primary, auxiliary }) => primary === id || auxiliary === id)) return true;
  if (isAddition(pack, id)) return level > 0;
  const custom = pack.modules.find((each) => each.id === id || ('weapon' in each && each.weapon === id));
  return !custom || (custom.custom ? customModulesAt(pack, level).includes(custom) : level > 0);
}
