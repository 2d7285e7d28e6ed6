import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import { looseLinks } from '../../../engine/ironsprue/build/packAdvice';
import type { Ability, Support } from '../../../engine/ironsprue/pack/ability';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { valueText } from '../../../saves/packs/names';
import { setValueAt, valueAt } from '../../../saves/packs/values';
import type { PackDescription } from '../../../store/packs/description';
import { createPackEditor } from '../../../store/packs/packEditor';
import { packFormat } from '../files/packFormat';
import { abilityText } from '../words/abilities';
import { type PackEntry, packNames } from '../words/pack/fieldNames';
import { CATALOGUE_TABLES } from './catalogueTables';
import { packStore } from './packs';

const NEW_SUPPORT: Support = {
  name: 'New effect',
  when: { kind: 'always' },
  effect: { kind: 'armor', amount: 1 },
  radius: 0,
};

/** D4. A Bond goes both ways, so making one ends any that either pilot had. */
function bond({ pilots }: Pack, id: unknown, partner: unknown): void {
  for (const pilot of pilots) if (pilot.bond === id || pilot.bond === partner) delete pilot.bond;
  const [one, other] = [id, partner].map((wanted) => pilots.find((pilot) => pilot.id === wanted));
  if (one) delete one.bond;
  if (one && other) [one.bond, other.bond] = [other.id, one.id];
}

const description: PackDescription<Pack> = {
  ...packFormat,
  tabs: {
    Numbers: ['options', 'numbers'],
    Catalogue: CATALOGUE_TABLES.map(({ list }) => list),
    Kits: ['kits'],
    Rosters: ['rosters'],
    Aims: ['aims', 'headline'],
    Spreadsheets: [],
    Maps: ['maps'],
    Sandbox: [],
  },
  sheetsTab: 'Spreadsheets',
  tables: CATALOGUE_TABLES,
  optionalGroups: { support: NEW_SUPPORT },

  isHidden(pack, path) {
    const key = path.at(-1);
    if (path[0] !== 'equipment' || key === 'drawing') return key === 'drawing';
    const isShield = valueAt(pack, path.with(-1, 'kind')) === 'shield';
    return key === 'kind' || (isShield && (key === 'hands' || key === 'tags'));
  },
  canLink(pack, path, entry: PackEntry) {
    if (!('hands' in entry)) return entry !== valueAt(pack, path.slice(0, 2));
    return entry.kind === 'ranged' && (path[0] === 'loads' ? entry.tags.includes('ballistic') : entry.hands === 0);
  },
  /** A load or an Overdrive leaves the weapon's own value where it lists none. */
  placeholder(pack, path) {
    const [key, holder] = [String(path.at(-1)), valueAt(pack, path.slice(0, 2))];
    const weapon = path[0] === 'loads' ? pack.equipment.find(({ id }) => id === valueAt(holder, ['weapon'])) : holder;
    return key === 'limited' ? 'any' : valueText(packNames, pack, [key], valueAt(weapon, [key]));
  },
  groupNote: (group) =>
    'effect' in group ? abilityText(group as Ability) : 'An empty field leaves the weapon’s own value.',

  afterSet(draft, path, value) {
    if (path[0] === 'pilots' && path.at(-1) === 'bond') bond(draft, valueAt(draft, path.with(-1, 'id')), value);
    // F12. Energy weapons have an Overdrive, and no others do.
    if (path.at(-1) !== 'tags' || !Array.isArray(value)) return;
    const overdrive = path.with(-1, 'overdrive');
    const effect = valueAt(draft, overdrive) ?? { extraHeat: 1 };
    setValueAt(draft, overdrive, value.includes('energy') ? effect : undefined);
  },
  /** A part borrows its original's drawing, and a pilot starts with no Bond. */
  afterCopy(copy: PackEntry, original) {
    if ('runner' in copy) copy.drawing ??= original.id;
    if ('bond' in copy) delete copy.bond;
  },
  /** A weapon's loads and a pilot's Bond go with them. A kit or a Back that names the entry is left to show as a fault. */
  afterDelete(draft, list, gone) {
    if (list === 'equipment') draft.loads = draft.loads.filter(({ weapon }) => weapon !== gone.id);
    if (list === 'pilots') bond(draft, gone.id, undefined);
  },

  troubles: (pack) => [
    ...Array.from(looseLinks(pack), ({ message }) => ({ key: message, message })),
    ...packFormat
      .faults(pack)
      .flatMap(({ at: [list], message }) => (list === 'kits' ? [] : { key: String(list), message })),
    ...rosterFaults(pack, pack.kits).map(({ code, subject, places, message }) => ({
      key: [code, subject, ...places].join(),
      message,
    })),
  ],
  /** A weapon's loads went with it, so they come back with it. */
  revertsWith: ({ removed: weapon }, { removed: load }) =>
    !!weapon && !!load && 'hands' in weapon && !('name' in load) && valueAt(load, ['weapon']) === weapon.id,
};

export const packEditor = createPackEditor(packStore, description);
