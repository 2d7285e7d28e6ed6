import type { ReactNode } from 'react';
import type { Entry, List } from '../../words/pack/fieldNames';
import { type CatalogueTable, rowsOf } from '../../words/pack/tables';
import { standardPack } from '../../files/standardPack';
import { setField } from '../entries';
import { drawingOf } from '../../art/look';
import { PartIcon, type PartSlot } from '../../art/PartIcon';
import { TEAM_COLOURS } from '../../../../ui/kit/TeamName';

const SLOTS: Partial<Record<List, PartSlot>> = {
  chassis: 'chassis',
  heads: 'head',
  arms: 'arm',
  legs: 'legs',
  backs: 'back',
  equipment: 'item',
};

export const isDrawn = (list: List): boolean => list in SLOTS;

export function EntryIcon({ list, entry }: { list: List; entry: Entry }): ReactNode {
  const slot = SLOTS[list];
  return slot && <PartIcon slot={slot} drawing={drawingOf(entry) ?? ''} colour={TEAM_COLOURS[0]} />;
}

/** A Back weapon's drawing is a Back, which no hand could hold. */
const ridesOnBack = (entry: Entry): boolean => 'hands' in entry && entry.hands === 0;

/** The standard pack's drawings that an entry may borrow. */
export function Drawings({ table, entry, place }: { table: CatalogueTable; entry: Entry; place: number }): ReactNode {
  const lenders = rowsOf(standardPack, table)
    .map((row) => row.entry)
    .filter((lender) => ridesOnBack(lender) === ridesOnBack(entry) && !('drawing' in lender));
  return (
    <fieldset className="pack-drawings">
      <legend>Drawing</legend>
      {lenders.map((lender) => (
        <button
          key={lender.id}
          type="button"
          aria-pressed={lender.id === drawingOf(entry)}
          onClick={() => setField([table.list, place, 'drawing'], lender.id === entry.id ? undefined : lender.id)}
        >
          <EntryIcon list={table.list} entry={lender} />
          {'name' in lender && lender.name}
        </button>
      ))}
    </fieldset>
  );
}
