import clsx from 'clsx';
import type { ReactNode } from 'react';
import { shapeAt } from '../../saves/packs/shapes';
import { type BasePack, type FieldPath, valueAt } from '../../saves/packs/values';
import type { CatalogueRow, PackDescription } from '../../store/packs/description';
import { copyItem, deleteItem, setField } from '../../store/packs/items';
import { Button } from '../kit/Button';
import { useWorkshop } from './context';
import { NamedField } from './Field';
import styles from './catalogue.module.css';

/** The fields of an item or a group that a designer may change. */
function editableKeys(description: PackDescription, pack: BasePack, path: FieldPath): string[] {
  const shape = shapeAt(description.schema, pack, path);
  if (shape.kind !== 'group') return [];
  return shape.keys.filter((key) => key !== 'id' && !description.isHidden?.(pack, [...path, key]));
}

/** `owner` begins each control's name. The fields of a group within a group join those of the outer one. */
function Fields({ path, keys, owner }: { path: FieldPath; keys: string[]; owner: string }): ReactNode {
  const { description, pack } = useWorkshop();
  return keys.map((key) => {
    const at = [...path, key];
    if (shapeAt(description.schema, pack, at).kind === 'group')
      return <Fields key={key} path={at} keys={editableKeys(description, pack, at)} owner={owner} />;
    const name = description.names.field(key === 'kind' && path.length > 2 ? path : at);
    return <NamedField key={key} path={at} name={name} owner={owner} />;
  });
}

function Group({ path, owner }: { path: FieldPath; owner: string }): ReactNode {
  const { editor, description, pack } = useWorkshop();
  const value = valueAt(pack, path) as object | undefined;
  const [name, fresh] = [description.names.field(path), description.optionalGroups?.[String(path.at(-1))]];
  if (!value && !fresh) return null;
  return (
    <fieldset>
      <legend>{name}</legend>
      {value && <Fields path={path} keys={editableKeys(description, pack, path)} owner={`${owner} ${name}`} />}
      {fresh && (
        <Button className={styles.compact} onClick={() => setField(editor, path, value ? undefined : fresh)}>
          {value ? 'Remove it' : `Add a ${name.toLowerCase()}`}
        </Button>
      )}
      {value && <p className="muted">{description.groupNote?.(value)}</p>}
    </fieldset>
  );
}

/** Every field of an item that its table has no column for. */
export function Details({ table, item, place, children }: CatalogueRow & { children: ReactNode }): ReactNode {
  const { editor, description, pack } = useWorkshop();
  const path = [table.list, place];
  const owner = description.names.item(pack, item);
  const keys = editableKeys(description, pack, path).filter((key) => !table.columns.includes(key));
  const groups = keys.filter((key) => shapeAt(description.schema, pack, [...path, key]).kind === 'group');
  const copy = (): void => editor.view.setState({ open: copyItem(editor, table.list, place) });
  return (
    <section className={styles.details} aria-label={owner}>
      <div>
        <Fields path={path} keys={keys.filter((key) => !groups.includes(key))} owner={owner} />
        <span className={clsx('row', styles.actions)}>
          <Button className={styles.compact} onClick={copy}>
            Copy
          </Button>
          <Button className={styles.compact} onClick={() => deleteItem(editor, table.list, place)}>
            Delete
          </Button>
        </span>
      </div>
      {groups.map((key) => (
        <Group key={key} path={[...path, key]} owner={owner} />
      ))}
      {children}
    </section>
  );
}
