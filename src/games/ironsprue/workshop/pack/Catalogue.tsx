import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { type Entry, entryName, fieldName } from '../../words/pack/fieldNames';
import { CATALOGUE_TABLES, type CatalogueTable, rowsOf } from '../../words/pack/tables';
import { useEditedPack } from '../editing';
import { addEntry } from '../entries';
import { faultsOf } from '../packs';
import { useCataloguePlace } from '../place';
import { Choices } from '../../../../ui/kit/Choices';
import { Details } from './Details';
import { EntryIcon, isDrawn } from './Drawings';
import { Field } from './Field';
import { PackPage } from './PackPage';

const TITLES = CATALOGUE_TABLES.map(({ title }) => ({ value: title, label: title }));

const reveal = (row: HTMLElement | null): void => row?.scrollIntoView({ block: 'nearest' });

function Row({ table, entry, place }: { table: CatalogueTable; entry: Entry; place: number }): ReactNode {
  const pack = useEditedPack();
  const open = useCataloguePlace((now) => now.open === entry.id);
  const name = entryName(pack, entry);
  const faulty = faultsOf(pack).some(({ at }) => at[0] === table.list && at[1] === place);
  return (
    <tbody data-open={open} data-faulty={faulty} ref={open ? reveal : undefined}>
      <tr>
        {isDrawn(table.list) && (
          <td className="pack-icon">
            <EntryIcon list={table.list} entry={entry} />
          </td>
        )}
        {table.columns.map((key) => (
          <td key={key} data-label={fieldName([key])}>
            <Field path={[table.list, place, key]} label={`${name}: ${fieldName([key])}`} />
          </td>
        ))}
        <td className="pack-more">
          <button
            type="button"
            className="button drop"
            aria-label={`More of ${name}`}
            aria-expanded={open}
            onClick={() => useCataloguePlace.setState({ open: open ? undefined : entry.id })}
          >
            More
          </button>
        </td>
      </tr>
      {open && (
        <tr>
          <td colSpan={table.columns.length + (isDrawn(table.list) ? 2 : 1)}>
            <Details table={table} entry={entry} place={place} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

export default function Catalogue(): ReactNode {
  const pack = useEditedPack();
  const table = useCataloguePlace((now) => now.table);
  const turn = (title: string): void =>
    useCataloguePlace.setState({ table: CATALOGUE_TABLES.find((each) => each.title === title), open: undefined });
  const add = (): void => {
    flushSync(() => useCataloguePlace.setState({ open: addEntry(table) }));
    document.querySelector<HTMLElement>('table [data-open="true"] :is(input, select)')?.focus();
  };
  return (
    <PackPage>
      <div className="spread">
        <Choices label="Table" choices={TITLES} value={table.title} onChoose={turn} />
        <button type="button" className="button" onClick={add}>
          New {table.noun}
        </button>
      </div>
      <table key={table.title} className="pack-table" aria-label={table.title}>
        <thead>
          <tr>
            {isDrawn(table.list) && <td />}
            {table.columns.map((key) => (
              <th key={key} scope="col">
                {fieldName([key])}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        {rowsOf(pack, table).map((row) => (
          <Row key={row.entry.id} table={table} {...row} />
        ))}
      </table>
      {table.list === 'loads' && <p className="muted">An empty field leaves the weapon’s own value, shown in grey.</p>}
    </PackPage>
  );
}
