import type { Weapon } from '../../../engine/overcharge/pack/catalogue';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { duelMapTable, table } from '../../../ui/rulebook/markdown';
import { damageText, itemText, reachText, tagsText, weaponTags } from '../words/items';

function weaponTable(weapons: readonly Weapon[], size: string): string {
  const rows = weapons
    .toSorted((a, b) => a.size - b.size)
    .map((weapon) => {
      const tags = [tagsText(weaponTags(weapon)), weapon.supply === 'special' ? 'the GM’s only' : ''];
      return [weapon.name, weapon.size, reachText(weapon), damageText(weapon), tags.filter(Boolean).join(', ') || '–'];
    });
  return table(['Weapon', size, 'Reach', 'Damage', 'Area and tags'], rows);
}

const systemTable = (pack: Pack, list: 'systems' | 'directives', noun: string): string =>
  table(
    [noun, 'What it does'],
    pack[list].map(({ id, name }) => [name, itemText(pack, id)]),
  );

/** The tables that the rules draw from a pack, as Markdown. */
export const TABLES: Record<string, (pack: Pack) => string> = {
  frames: ({ frames }) =>
    table(
      ['Frame', 'Size', 'HP', 'Speed', 'Sensors', 'Hull', 'Processing', 'Engineering', 'Mounts', 'Slots'],
      frames.map(({ name, size, hp, speed, sensors, hull, processing, engineering, mounts, slots }) => [
        name,
        size,
        hp,
        speed,
        sensors,
        hull,
        processing,
        engineering,
        mounts,
        slots,
      ]),
    ),
  weapons: ({ weapons }) =>
    weaponTable(
      weapons.filter(({ supply }) => supply !== 'pilot'),
      'Size',
    ),
  pilotWeapons: ({ weapons }) =>
    weaponTable(
      weapons.filter(({ supply }) => supply === 'pilot'),
      'Hands',
    ),
  systems: (pack) => systemTable(pack, 'systems', 'System'),
  directives: (pack) => systemTable(pack, 'directives', 'Directive'),
  duelMaps: duelMapTable,
};
