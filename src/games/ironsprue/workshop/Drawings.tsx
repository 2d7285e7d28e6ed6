import type { ReactNode } from 'react';
import type { ListItem } from '../../../saves/packs/values';
import { type CatalogueRow, rowsOf } from '../../../store/packs/description';
import { setField } from '../../../store/packs/items';
import { drawingOf } from '../art/look';
import { isDrawn, PartIcon } from '../art/PartIcon';
import { standardPack } from '../files/standardPack';
import { packEditor } from './packEditor';
import styles from './drawings.module.css';

export function EntryIcon({ table, item }: CatalogueRow): ReactNode {
  return isDrawn(table.list) && <PartIcon place={table.list} part={item} />;
}

/** A Back weapon's drawing is a Back, which no hand could hold. */
const ridesOnBack = (item: ListItem): boolean => 'hands' in item && item.hands === 0;

/** The standard pack's drawings that an item may borrow. */
export function Drawings({ table, item, place }: CatalogueRow): ReactNode {
  const lenders = rowsOf(standardPack, table)
    .map((row) => row.item)
    .filter((lender) => ridesOnBack(lender) === ridesOnBack(item) && !('drawing' in lender));
  return (
    <fieldset className={styles.drawings}>
      <legend>Drawing</legend>
      {lenders.map((lender) => (
        <button
          key={lender.id}
          type="button"
          aria-pressed={lender.id === drawingOf(item)}
          onClick={() =>
            setField(packEditor, [table.list, place, 'drawing'], lender.id === item.id ? undefined : lender.id)
          }
        >
          <EntryIcon table={table} item={lender} place={place} />
          {lender.name}
        </button>
      ))}
    </fieldset>
  );
}
