import { z } from 'zod';
import { readDiceSum } from '../../../engine/core/dice';
import { present } from '../../../engine/core/inconsistency';
import { memo } from '../../../engine/core/memo';
import { isGroup } from '../../../saves/schemaParts';
import type { PackFormat } from '../../../saves/packs/format';
import { valueText } from '../../../saves/packs/names';
import { produce } from '../../../saves/packs/produce';
import { type FieldShape, isKind, shapeAt } from '../../../saves/packs/shapes';
import { type BasePack, type FieldPath, type ListItem, setValueAt, valueAt } from '../../../saves/packs/values';

export type SettingValue = number | string | boolean;

/** One value of a pack that a study can vary. */
export interface Setting {
  /** Its path with dots between, and items by ID: `equipment.autocannon.shots`. Those with no ID count from 1. */
  id: string;
  /** Such as "Autocannon: Shots". */
  name: string;
  /** Where it is to be found, such as "chassis", with any keywords of its item, such as "Light". */
  about: string;
  path: FieldPath;
  /** The item of one of the pack's lists that it belongs to. */
  item?: { list: string; id: string };
  /** A `choice` is one of a few keywords, or yes or no. */
  kind: 'number' | 'dice' | 'choice';
  /** Null if the pack leaves it out. */
  value: SettingValue | null;
}

/** What says which file a pack is, and its boards, which are painted and not set. */
const NOT_SETTINGS = ['format', 'version', 'system', 'id', 'name', 'maps', 'aims', 'headline'];
/** Numbers that name a place or a picture, and measure nothing. */
const NOT_AMOUNTS = ['column', 'row', 'face'];

/** Whether what lies at a path is a setting, if it is of a kind that can be one. */
export const maySet = (path: FieldPath): boolean =>
  !NOT_SETTINGS.includes(String(path[0])) &&
  typeof path.at(-1) === 'string' &&
  !NOT_AMOUNTS.includes(String(path.at(-1)));

const isItem = (value: unknown): value is ListItem => isGroup(value) && typeof value.id === 'string';

/** Dice are the only text that has a form. */
export const takesDice = ({ kind, schema }: FieldShape): boolean =>
  kind === 'text' && z.validate(schema, '1d6') && !z.validate(schema, 'x');

function kindAt({ schema }: PackFormat, pack: BasePack, path: FieldPath): Setting['kind'] | undefined {
  const shape = shapeAt(schema, pack, path);
  if (shape.kind === 'number') return 'number';
  if (shape.kind === 'flag' || (shape.kind === 'keyword' && shape.keywords.length > 1)) return 'choice';
  return takesDice(shape) ? 'dice' : undefined;
}

/** The name of what lies at `path` in an item: each group on the way to it, and then its own. */
function nameInItem({ names }: PackFormat, pack: BasePack, path: FieldPath): string {
  const steps = path.slice(2).flatMap((key, depth) => {
    const here = path.slice(0, depth + 3);
    const value = valueAt(pack, here);
    if (Array.isArray(value)) return [];
    if (typeof key !== 'number') return names.field(here.slice(2));
    const name = valueAt(value, ['name']);
    return typeof name === 'string' ? name : `${names.field(here.slice(2, -1))} ${key + 1}`;
  });
  return steps.join(', ');
}

function wordsFor(format: PackFormat, pack: BasePack, path: FieldPath): Pick<Setting, 'name' | 'about'> {
  const [{ names }, list, item] = [format, String(path[0]), valueAt(pack, path.slice(0, 2))];
  if (typeof path[1] !== 'number' || !isGroup(item)) {
    const { name, rule } = names.number(path);
    const group = path.length > 1 ? names.field(path.slice(0, Math.min(2, path.length - 1))) : undefined;
    return { name, about: [group, rule].filter(Boolean).join(' · ') };
  }
  const owner = isItem(item) ? names.item(pack, item) : String(item.name);
  const keywords = Object.entries(item).flatMap(([key, value]) =>
    typeof value === 'string' && kindAt(format, pack, [list, path[1] ?? 0, key]) === 'choice'
      ? names.keyword(value)
      : [],
  );
  const about = [names.nouns[list] ?? list, ...keywords.slice(0, 1)].join(' · ');
  return { name: `${owner}: ${nameInItem(format, pack, path)}`, about };
}

/** The setting at a path, if what lies there is one. */
export function settingAt(format: PackFormat, pack: BasePack, path: FieldPath): Setting | undefined {
  const kind = maySet(path) && !isKind(format.schema, pack, path) && kindAt(format, pack, path);
  if (!kind) return undefined;
  const steps = path.map((key, depth) => {
    const item = valueAt(pack, path.slice(0, depth + 1));
    return typeof key === 'string' ? key : isItem(item) ? item.id : key + 1;
  });
  const value = (valueAt(pack, path) as SettingValue | undefined) ?? null;
  const item = typeof path[1] === 'number' ? { list: String(path[0]), id: String(steps[1]) } : undefined;
  return { id: steps.join('.'), ...wordsFor(format, pack, path), path, item, kind, value };
}

function pathsUnder(format: PackFormat, pack: BasePack, path: FieldPath): FieldPath[] {
  const value = valueAt(pack, path);
  if (NOT_SETTINGS.includes(String(path[0]))) return [];
  if (typeof value !== 'object' || value === null) return [path];
  if (Array.isArray(value)) return value.flatMap((_, place) => pathsUnder(format, pack, [...path, place]));
  const shape = shapeAt(format.schema, pack, path);
  const keys = new Set([...(shape.kind === 'group' ? shape.keys : []), ...Object.keys(value)]);
  return [...keys].flatMap((key) => pathsUnder(format, pack, [...path, key]));
}

const settingsByPack = new WeakMap<BasePack, Setting[]>();

/** In the pack's own order. */
export const settingsIn = (format: PackFormat, pack: BasePack): Setting[] =>
  memo(settingsByPack, pack, () => pathsUnder(format, pack, []).flatMap((path) => settingAt(format, pack, path) ?? []));

/** One that is known to be there. */
export const settingOf = (format: PackFormat, pack: BasePack, id: string): Setting =>
  present(
    settingsIn(format, pack).find((setting) => setting.id === id),
    'setting',
  );

export interface Assignment {
  setting: Setting;
  value: SettingValue;
}

/** A copy of the pack with new values, or the pack itself if it has them already. */
export const withValues = <P extends BasePack>(pack: P, assignments: readonly Assignment[]): P =>
  produce(pack, (draft) => assignments.forEach(({ setting, value }) => setValueAt(draft, setting.path, value)));

export const valueName = ({ names }: PackFormat, pack: BasePack, { path }: Setting, value: unknown): string =>
  typeof value === 'string' && /^\d+$/.test(value) ? value : valueText(names, pack, path.slice(-1), value);

/** A whole number itself, or the mean of a roll. */
export function magnitudeOf(value: SettingValue): number {
  const dice = typeof value === 'string' ? readDiceSum(value) : null;
  return dice ? (dice.count * (dice.sides + 1)) / 2 + dice.bonus : Number(value);
}
