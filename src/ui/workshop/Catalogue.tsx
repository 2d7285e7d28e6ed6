import clsx from 'clsx';
import type { ComponentType, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { hasField } from '../../saves/packs/shapes';
import type { FieldPath } from '../../saves/packs/values';
import { type CatalogueRow, rowsOf, tabWith } from '../../store/packs/description';
import { addItem } from '../../store/packs/items';
import { Button } from '../kit/Button';
import { Choices } from '../kit/Choices';
import { useWorkshop } from './context';
import { Details } from './Details';
import { Field } from './Field';
import { PackPage } from './PackPage';
import styles from './catalogue.module.css';

/** A game's own drawings. */
interface CatalogueArt {
  isDrawn: (list: string) => boolean;
  Icon: ComponentType<CatalogueRow>;
  /** What ends an item's details, such as the choice of its drawing. */
  Extras: ComponentType<CatalogueRow>;
}

const reveal = (row: HTMLElement | null): void => row?.scrollIntoView({ block: 'nearest' });

function Row({ row, art }: { row: CatalogueRow; art?: CatalogueArt }): ReactNode {
  const drawn = art?.isDrawn(row.table.list) && art;
  const { editor, description, pack } = useWorkshop();
  const [{ table, item, place }, { names }] = [row, description];
  const open = useStore(editor.view, (view) => view.open === item.id);
  const name = names.item(pack, item);
  const isShown = (path: FieldPath): boolean =>
    hasField(description.schema, pack, path) && !description.isHidden?.(pack, path);
  const faulty = description.faults(pack).some(({ at }) => at[0] === table.list && at[1] === place);
  return (
    <tbody data-open={open} data-faulty={faulty} ref={open ? reveal : undefined}>
      <tr>
        {drawn && (
          <td className={styles.icon}>
            <drawn.Icon {...row} />
          </td>
        )}
        {table.columns.map((key) =>
          isShown([table.list, place, key]) ? (
            <td key={key} data-label={names.field([key])}>
              <Field path={[table.list, place, key]} label={`${name}: ${names.field([key])}`} />
            </td>
          ) : (
            <td key={key} />
          ),
        )}
        <td className={styles.more}>
          <Button
            drop
            className={styles.compact}
            aria-label={`More of ${name}`}
            aria-expanded={open}
            onClick={() => editor.view.setState({ open: open ? undefined : item.id })}
          >
            More
          </Button>
        </td>
      </tr>
      {open && (
        <tr>
          <td colSpan={table.columns.length + (drawn ? 2 : 1)}>
            <Details {...row}>{art && <art.Extras {...row} />}</Details>
          </td>
        </tr>
      )}
    </tbody>
  );
}

export function Catalogue({ art, className }: { art?: CatalogueArt; className?: string }): ReactNode {
  const { editor, description, pack } = useWorkshop();
  const [{ names }, view] = [description, useStore(editor.view)];
  const tables = description.tables.filter(({ list }) => tabWith(description, list) === view.tab);
  const table = tables.includes(view.table) ? view.table : (tables[0] ?? view.table);
  const drawn = art?.isDrawn(table.list);
  const titles = tables.map(({ title }) => ({ value: title, label: title }));
  const turn = (title: string): void =>
    editor.view.setState({ table: tables.find((each) => each.title === title), open: undefined });
  const add = (): void => {
    flushSync(() => editor.view.setState({ open: addItem(editor, table) }));
    document.querySelector<HTMLElement>('table [data-open="true"] :is(input, select)')?.focus();
  };
  return (
    <PackPage>
      <div className="spread">
        {titles.length > 1 ? (
          <Choices className={styles.titles} label="Table" choices={titles} value={table.title} onChoose={turn} />
        ) : (
          <h3>{table.title}</h3>
        )}
        <Button onClick={add}>New {table.noun}</Button>
      </div>
      <table key={table.title} className={clsx(styles.table, className)} aria-label={table.title}>
        <thead>
          <tr>
            {drawn && <td />}
            {table.columns.map((key) => (
              <th key={key} scope="col">
                {names.field([key])}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        {rowsOf(pack, table).map((row) => (
          <Row key={row.item.id} row={row} art={art} />
        ))}
      </table>
      {table.note && <p className="muted">{table.note}</p>}
    </PackPage>
  );
}
