import type { ReactNode } from 'react';
import type { ListItem } from '../../../saves/packs/values';
import { type CatalogueRow, rowsOf } from '../../../store/packs/description';
import { DrawingChoice } from '../../../ui/workshop/DrawingChoice';
import { isDrawn, PartIcon } from '../art/PartIcon';
import { standardPack } from '../files/standardPack';

export function EntryIcon({ table, item }: CatalogueRow): ReactNode {
  return isDrawn(table.list) && <PartIcon place={table.list} part={item} />;
}

/** A Back weapon's drawing is a Back, which no hand could hold. */
const ridesOnBack = (item: ListItem): boolean => 'hands' in item && item.hands === 0;

/** The standard pack's drawings that an item may borrow. */
export function Drawings(row: CatalogueRow): ReactNode {
  if (!isDrawn(row.table.list)) return null;
  const lenders = rowsOf(standardPack, row.table)
    .map(({ item }) => item)
    .filter((lender) => ridesOnBack(lender) === ridesOnBack(row.item) && !('drawing' in lender));
  return <DrawingChoice row={row} lenders={lenders} Icon={EntryIcon} />;
}
