import type { ReactNode } from 'react';
import type { Ability, Support } from '../../../../engine/ironsprue/pack/ability';
import { abilityText } from '../../words/abilities';
import { type Entry, entryName, fieldName, type Path, valueAt } from '../../words/pack/fieldNames';
import { shapeAt } from '../../words/pack/shapes';
import type { CatalogueTable } from '../../words/pack/tables';
import { useEditedPack } from '../editing';
import { copyEntry, deleteEntry, editableKeys, setField } from '../entries';
import { useCataloguePlace } from '../place';
import { Drawings, isDrawn } from './Drawings';
import { Field } from './Field';

const NEW_SUPPORT: Support = {
  name: 'New effect',
  when: { kind: 'always' },
  effect: { kind: 'armor', amount: 1 },
  radius: 0,
};

/** `owner` begins each control's name. A trigger's or an effect's fields join those of its Ability. */
function Fields({ path, keys, owner }: { path: Path; keys: string[]; owner: string }): ReactNode {
  const pack = useEditedPack();
  return keys.map((key) => {
    const at = [...path, key];
    if (shapeAt(pack, at).kind === 'group')
      return <Fields key={key} path={at} keys={editableKeys(pack, at)} owner={owner} />;
    const name = fieldName(key === 'kind' ? path : at);
    return (
      <div key={key} className="pack-labelled">
        <small>{name}</small>
        <Field path={at} label={`${owner}: ${name}`} />
      </div>
    );
  });
}

/** An Ability, a support effect or an Overdrive. */
function Group({ path, owner }: { path: Path; owner: string }): ReactNode {
  const pack = useEditedPack();
  const value = valueAt(pack, path) as object | undefined;
  const isSupport = path.at(-1) === 'support';
  if (!value && !isSupport) return null;
  return (
    <fieldset>
      <legend>{fieldName(path)}</legend>
      {value && <Fields path={path} keys={editableKeys(pack, path)} owner={`${owner} ${fieldName(path)}`} />}
      {isSupport && (
        <button type="button" className="button" onClick={() => setField(path, value ? undefined : NEW_SUPPORT)}>
          {value ? 'Remove it' : 'Add a support effect'}
        </button>
      )}
      {value && (
        <p className="muted">
          {'effect' in value ? abilityText(value as Ability) : 'An empty field leaves the weapon’s own value.'}
        </p>
      )}
    </fieldset>
  );
}

/** Every field of an entry that its table has no column for. */
export function Details({ table, entry, place }: { table: CatalogueTable; entry: Entry; place: number }): ReactNode {
  const pack = useEditedPack();
  const path = [table.list, place];
  const owner = entryName(pack, entry);
  const keys = editableKeys(pack, path).filter((key) => key !== 'drawing' && !table.columns.includes(key));
  const groups = keys.filter((key) => shapeAt(pack, [...path, key]).kind === 'group');
  return (
    <section className="pack-details" aria-label={owner}>
      <div>
        <Fields path={path} keys={keys.filter((key) => !groups.includes(key))} owner={owner} />
        <span className="row">
          <button
            type="button"
            className="button"
            onClick={() => useCataloguePlace.setState({ open: copyEntry(table.list, place) })}
          >
            Copy
          </button>
          <button type="button" className="button" onClick={() => deleteEntry(table.list, place)}>
            Delete
          </button>
        </span>
      </div>
      {groups.map((key) => (
        <Group key={key} path={[...path, key]} owner={owner} />
      ))}
      {isDrawn(table.list) && <Drawings table={table} entry={entry} place={place} />}
    </section>
  );
}
