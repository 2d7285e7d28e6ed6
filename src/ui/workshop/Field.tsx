import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { valueText } from '../../saves/packs/names';
import { type FieldShape, shapeAt } from '../../saves/packs/shapes';
import { type BasePack, type FieldPath, itemsIn, valueAt } from '../../saves/packs/values';
import { maySet, settingAt, takesDice } from '../../sim/studies/settings/settings';
import { openSweep } from '../../store/lab/varyForms';
import type { PackDescription } from '../../store/packs/description';
import { setField } from '../../store/packs/items';
import { Button } from '../kit/Button';
import { ButtonRow } from '../kit/Choices';
import { useWorkshop } from './context';
import { RemarksAt } from './RemarksAt';
import { type FieldOption, SelectField } from './SelectField';
import { SweepTag } from './SweepTag';
import { TypedField } from './TypedField';
import styles from './field.module.css';

interface FieldProps {
  path: FieldPath;
  label: string;
}

/** The items that a field which holds an ID may name. */
function linkOptions(description: PackDescription, pack: BasePack, path: FieldPath): FieldOption<string>[] | undefined {
  const choices = description.choices?.(pack, path);
  if (choices) return choices.map(({ id, name = id }) => ({ value: id, label: name }));
  const list = typeof path[1] === 'number' ? description.names.link(path.slice(2)) : undefined;
  if (!list) return undefined;
  return itemsIn(pack, list)
    .filter((item) => description.canLink?.(pack, path, item) ?? true)
    .map((item) => ({ value: item.id, label: description.names.item(pack, item) }));
}

function Tags({ path, label, keywords }: FieldProps & { keywords: unknown[] }): ReactNode {
  const { editor, description, pack } = useWorkshop();
  const tags = valueAt(pack, path) as unknown[];
  const toggle = (tag: unknown): void =>
    setField(editor, path, tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag]);
  return (
    <ButtonRow role="group" aria-label={label}>
      {keywords.map(String).map((tag) => (
        <Button key={tag} aria-pressed={tags.includes(tag)} onClick={() => toggle(tag)}>
          {description.names.keyword(tag)}
        </Button>
      ))}
    </ButtonRow>
  );
}

/** A list of the pack's items, which may hold one several times. */
function Links({ path, label }: FieldProps): ReactNode {
  const { editor, description, pack } = useWorkshop();
  const ids = valueAt(pack, path) as string[];
  const options = linkOptions(description, pack, path) ?? [];
  return (
    <ButtonRow role="group" aria-label={label}>
      {ids.map((id, place) => {
        const name =
          options.find(({ value }) => value === id)?.label ?? valueText(description.names, pack, path.slice(2), id);
        return (
          <Button
            key={place}
            aria-label={`Take out ${name}`}
            onClick={() => setField(editor, path, ids.toSpliced(place, 1))}
          >
            {name} ×
          </Button>
        );
      })}
      <SelectField
        label={`${label}: add`}
        options={[{ value: null, label: 'Add…' }, ...options]}
        value={null}
        onChoose={(id) => id !== null && setField(editor, path, [...ids, id])}
      />
    </ButtonRow>
  );
}

const FLAGS = [false, true].map((flag) => ({ value: flag, label: flag ? 'Yes' : 'No' }));

function Control({ path, label, shape }: FieldProps & { shape: FieldShape }): ReactNode {
  const { editor, description, pack } = useWorkshop();
  const value = valueAt(pack, path);
  if (shape.kind === 'tags') return <Tags path={path} label={label} keywords={shape.keywords} />;
  // An optional flag that is off is left out.
  if (shape.kind === 'flag') {
    const choose = (flag: boolean): void => setField(editor, path, flag || (shape.optional ? undefined : false));
    return <SelectField label={label} options={FLAGS} value={value ?? false} onChoose={choose} />;
  }
  if (shape.kind === 'links') return <Links path={path} label={label} />;
  const options: FieldOption<unknown>[] | undefined =
    shape.kind === 'keyword'
      ? shape.keywords.map((keyword) => ({ value: keyword, label: description.names.keyword(keyword) }))
      : linkOptions(description, pack, path);
  const placeholder = shape.optional ? description.placeholder?.(pack, path) : undefined;
  if (!options)
    return <TypedField path={path} label={label} placeholder={placeholder} prose={shape.kind === 'prose'} />;
  return (
    <SelectField
      label={label}
      options={
        shape.optional ? [{ value: undefined, label: description.noneLabel?.(path) ?? 'None' }, ...options] : options
      }
      value={value ?? undefined}
      strayLabel={valueText(description.names, pack, path.slice(2), value)}
      onChoose={(chosen) => setField(editor, path, chosen)}
    />
  );
}

/** What the standard pack has in this place, in words, if that is something else. Items go by ID. */
function standardText({ standard, names }: PackDescription, pack: BasePack, path: FieldPath): string | null {
  const [list = '', at, ...rest] = path;
  const id = typeof at === 'number' ? valueAt(pack, [list, at, 'id']) : undefined;
  const holder =
    id === undefined
      ? valueAt(standard, path.slice(0, 2))
      : itemsIn(standard, String(list)).find((item) => item.id === id);
  if (holder === undefined) return null;
  const values = [valueAt(holder, rest), valueAt(pack, path)];
  const absent = values.some((value) => typeof value === 'boolean') ? false : undefined;
  const [was, is] = values.map((value) => valueText(names, pack, rest, value ?? absent));
  return was === is ? null : (was ?? null);
}

/** Gives the control inside it the look of a field. */
export function FieldBox({ changed, className, ...props }: ComponentProps<'span'> & { changed?: boolean }): ReactNode {
  return <span className={clsx(styles.field, className)} data-changed={changed} {...props} />;
}

/** The control for any one value of the open pack. It is marked if it differs from the standard, and shows its faults. */
export function Field({ path, label }: FieldProps): ReactNode {
  const { editor, description, pack } = useWorkshop();
  const shape = shapeAt(description.schema, pack, path);
  const standard = standardText(description, pack, path);
  // What is typed, and is neither a number nor the designer's own words, is a sum of dice.
  const isDice = shape.kind === 'text' && !description.names.freeText.includes(String(path.at(-1)));
  const isAmount = shape.kind === 'number' || (shape.kind === 'keyword' && typeof shape.keywords[0] === 'number');
  const sweep = (): void => {
    const setting = settingAt(description, pack, path);
    if (setting) openSweep(editor.game.rules.system, setting.id);
  };
  const isSwept = (isAmount || (isDice && takesDice(shape))) && maySet(path) && !description.noSweeps;
  return (
    <FieldBox
      onKeyDown={({ altKey, key }) => isSwept && altKey && key === 'Enter' && sweep()}
      data-kind={isDice ? 'dice' : shape.kind}
      data-at={path.join()}
      changed={standard !== null}
      title={standard === null ? undefined : `Standard: ${standard}`}
    >
      <Control path={path} label={label} shape={shape} />
      {isSwept && <SweepTag onSweep={sweep} />}
      <RemarksAt as="small" path={path} />
    </FieldBox>
  );
}

/** A field under its name. `owner` begins the name that a screen reader hears. */
export function NamedField({ path, name, owner }: { path: FieldPath; name: string; owner: string }): ReactNode {
  return (
    <div className={styles.named}>
      <small className="muted">{name}</small>
      <Field path={path} label={`${owner}: ${name}`} />
    </div>
  );
}
