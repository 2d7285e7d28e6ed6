import type { ReactNode } from 'react';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { entriesOf, entryName, keywordName, linkOf, type Path, valueAt } from '../../words/pack/fieldNames';
import { type Shape, shapeAt } from '../../words/pack/shapes';
import { valueText } from '../../words/packChanges';
import { standardPack } from '../../files/standardPack';
import { useEditedPack } from '../editing';
import { setField } from '../entries';
import { type Option, Select } from './Select';
import { RemarksAt } from './Remarks';
import { TypedField } from './TypedField';

interface FieldProps {
  path: Path;
  label: string;
}

/** The entries that a field which holds an ID may name. */
function linkOptions(pack: Pack, path: Path): Option<string>[] | undefined {
  const list = typeof path[1] === 'number' ? linkOf(path.slice(2)) : undefined;
  if (!list) return undefined;
  const own = valueAt(pack, path.slice(0, 2));
  return entriesOf(pack, list)
    .filter((entry) => {
      if (!('hands' in entry)) return entry !== own;
      return entry.kind === 'ranged' && (path[0] === 'loads' ? entry.tags.includes('ballistic') : entry.hands === 0);
    })
    .map((entry) => ({ value: entry.id, label: entryName(pack, entry) }));
}

/** A load or an Overdrive leaves the weapon's own value where it lists none. */
function fallback(pack: Pack, path: Path): string {
  const key = String(path.at(-1));
  const holder = path.slice(0, 2);
  const weapon =
    path[0] === 'loads'
      ? pack.equipment.find(({ id }) => id === valueAt(pack, [...holder, 'weapon']))
      : valueAt(pack, holder);
  return key === 'limited' ? 'any' : valueText(pack, [key], valueAt(weapon, [key]));
}

function Tags({ path, label, keywords }: FieldProps & { keywords: unknown[] }): ReactNode {
  const tags = valueAt(useEditedPack(), path) as unknown[];
  const toggle = (tag: unknown): void =>
    setField(path, tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag]);
  return (
    <span className="choices" role="group" aria-label={label}>
      {keywords.map(String).map((tag) => (
        <button
          key={tag}
          type="button"
          className="button"
          aria-pressed={tags.includes(tag)}
          onClick={() => toggle(tag)}
        >
          {keywordName(tag)}
        </button>
      ))}
    </span>
  );
}

function Control({ path, label, shape }: FieldProps & { shape: Shape }): ReactNode {
  const pack = useEditedPack();
  const value = valueAt(pack, path);
  if (shape.kind === 'tags') return <Tags path={path} label={label} keywords={shape.keywords} />;
  const options: Option<unknown>[] | undefined =
    shape.kind === 'keyword'
      ? shape.keywords.map((keyword) => ({ value: keyword, label: keywordName(keyword) }))
      : shape.kind === 'flag'
        ? [false, true].map((flag) => ({ value: flag, label: flag ? 'Yes' : 'No' }))
        : linkOptions(pack, path);
  if (!options)
    return <TypedField path={path} label={label} placeholder={shape.optional ? fallback(pack, path) : undefined} />;
  return (
    <Select
      label={label}
      options={shape.optional ? [{ value: undefined, label: 'None' }, ...options] : options}
      value={value}
      strayLabel={valueText(pack, path.slice(2), value)}
      onChoose={(chosen) => setField(path, chosen)}
    />
  );
}

/** What the standard pack has in this place, in words, if that is something else. Entries go by ID. */
function standardText(pack: Pack, path: Path): string | null {
  const [list = '', at, ...rest] = path;
  const id = typeof at === 'number' ? valueAt(pack, [list, at, 'id']) : undefined;
  const holder =
    id === undefined
      ? valueAt(standardPack, path.slice(0, 2))
      : (valueAt(standardPack, [list]) as { id: string }[]).find((entry) => entry.id === id);
  if (holder === undefined) return null;
  const [was, is] = [valueAt(holder, rest), valueAt(pack, path)].map((value) => valueText(pack, rest, value));
  return was === is ? null : (was ?? null);
}

/** The control for any one value of the open pack. It is marked if it differs from the standard, and shows its faults. */
export function Field({ path, label }: FieldProps): ReactNode {
  const pack = useEditedPack();
  const shape = shapeAt(pack, path);
  const standard = standardText(pack, path);
  const isDice = /damage$/i.test(String(path.at(-1)));
  return (
    <span
      className="pack-field"
      data-kind={shape.kind === 'text' && isDice ? 'dice' : shape.kind}
      data-changed={standard !== null}
      title={standard === null ? undefined : `Standard: ${standard}`}
    >
      <Control path={path} label={label} shape={shape} />
      <RemarksAt as="small" path={path} />
    </span>
  );
}
