import clsx from 'clsx';
import { memo, type PointerEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import { type CatalogueItem, idIn, itemsFor } from '../../../../engine/ironsprue/build/fitting';
import type { Fault } from '../../../../engine/ironsprue/build/legality';
import { faultsWith, type Swap } from '../../../../engine/ironsprue/build/mends';
import { SLOT_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Slot } from '../../../../engine/ironsprue/pack/build';
import type { DraftBuild } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { Button } from '../../../../ui/kit/Button';
import { Choices } from '../../../../ui/kit/Choices';
import { isDrawn, PartIcon } from '../../art/PartIcon';
import { cellOf, type Column, COLUMNS, itemName, itemNotes } from '../../words/catalogue';
import { type MechAtPlace, useEditing } from '../editing';
import styles from './part-list.module.css';

interface Row {
  swap: Swap & { item: CatalogueItem };
  name: string;
  notes: string;
  group: string[];
  brings: Fault[];
}

interface Sort {
  by: Column | 'name' | null;
  descending: boolean;
}

const KINDS: Record<string, string> = { ranged: 'Ranged', melee: 'Melee', shield: 'Shields' };
const WARNINGS: Record<string, string> = {
  overweight: 'overweight',
  overCapacity: 'over Capacity',
  pilotTwice: 'already in the roster',
  noLegalTrio: 'over Team Cap',
};

/** The filters that an item answers to: its kind, and then its runner or Faction. */
function groupsOf(pack: Pack, item: CatalogueItem): string[] {
  const runner = 'runner' in item ? pack.runners.find(({ id }) => id === item.runner) : undefined;
  return ['hands' in item ? (KINDS[item.kind] ?? '') : '', 'faction' in item ? item.faction : (runner?.name ?? '')];
}

function sorted(pack: Pack, rows: Row[], { by, descending }: Sort): Row[] {
  if (by === null) return rows;
  const sign = descending ? -1 : 1;
  if (by === 'name') return rows.toSorted((a, b) => sign * a.name.localeCompare(b.name));
  // An item without the stat goes last either way.
  const order = ({ swap }: Row): number => sign * (cellOf(pack, swap.item, by)?.order ?? sign * 1e9);
  return rows.toSorted((a, b) => order(a) - order(b));
}

interface PartRowProps {
  pack: Pack;
  row: Row;
  columns: Column[];
  build: DraftBuild;
}

function PartRow({ pack, row, columns, build }: PartRowProps): ReactNode {
  const { swap, name, notes, brings } = row;
  const { item, slot } = swap;
  const { view, makeSwap, previewSwap } = useEditing();

  const fitted = idIn(build, slot) === item.id;
  const point = (): void => previewSwap(fitted ? null : swap);
  // A finger's first tap previews, and its second fits.
  const firstTap = useRef(false);
  const press = ({ pointerType }: PointerEvent): void => {
    firstTap.current = pointerType === 'touch' && view.getState().preview?.item !== item;
  };
  const click = (): void => {
    if (firstTap.current) point();
    else makeSwap(pack, swap);
    firstTap.current = false;
  };
  return (
    <tbody
      className={clsx(styles.part, fitted && styles.fitted)}
      onPointerDown={press}
      onClick={click}
      onPointerMove={({ pointerType }) => pointerType !== 'touch' && point()}
      onFocus={point}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && previewSwap(null)}
      onBlur={() => previewSwap(null)}
    >
      <tr>
        <td rowSpan={2} className={styles.icon}>
          {isDrawn(slot) && <PartIcon place={slot} part={item} paint={build.paint} />}
        </td>
        <th scope="row">
          <button type="button" aria-pressed={fitted} data-row="part">
            {name}
          </button>
        </th>
        {columns.map((column) => {
          const cell = cellOf(pack, item, column);
          return (
            <td key={column.key} className={cell?.order ? undefined : 'muted'}>
              {cell?.text ?? '·'}
            </td>
          );
        })}
      </tr>
      <tr>
        <td colSpan={columns.length + 1} className={clsx(styles.notes, 'muted')}>
          {brings.map(({ code, message }, index) => (
            <b key={index} className="bad" title={message}>
              {WARNINGS[code] ?? 'not legal'} ·{' '}
            </b>
          ))}
          {notes}
        </td>
      </tr>
    </tbody>
  );
}

interface PartListProps extends MechAtPlace {
  slot: Slot;
  className?: string;
}

/** Everything that fits one slot, to sort, filter, point at and fit. */
export const PartList = memo(function PartList(props: PartListProps): ReactNode {
  const { pack, mechs, place, build, slot, className } = props;
  const { makeSwap } = useEditing();
  const [search, setSearch] = useState('');
  const [groups, setGroups] = useState(['', '']);
  const [fitting, setFitting] = useState(false);
  const [sort, setSort] = useState<Sort>({ by: null, descending: false });
  const rows = useMemo(() => {
    return itemsFor(pack, build, slot).map((item): Row => {
      const swap = { place, slot, item };
      const brings = faultsWith(pack, mechs, swap);
      return { swap, name: itemName(item), notes: itemNotes(pack, item), group: groupsOf(pack, item), brings };
    });
  }, [pack, mechs, build, place, slot]);
  const matches = ({ name, notes, group, brings }: Row): boolean =>
    `${name} ${notes}`.toLowerCase().includes(search.trim().toLowerCase()) &&
    groups.every((chosen, at) => chosen === '' || chosen === group[at]) &&
    !(fitting && brings.length > 0);
  const shown = sorted(pack, rows.filter(matches), sort);
  const columns = COLUMNS[slot].filter((column) => shown.some(({ swap }) => cellOf(pack, swap.item, column)));
  const heading = (by: Column | 'name'): ReactNode => (
    <th
      key={by === 'name' ? by : by.key}
      scope="col"
      aria-sort={sort.by !== by ? undefined : sort.descending ? 'descending' : 'ascending'}
    >
      <button
        type="button"
        title={by === 'name' ? 'Sort by name' : `${by.meaning}. Click to sort.`}
        onClick={() => setSort({ by, descending: sort.by === by && !sort.descending })}
      >
        {by === 'name' ? 'Name' : by.heading}
      </button>
    </th>
  );
  return (
    <section className={clsx(styles.list, className)} aria-label={`Parts for ${SLOT_NAMES[slot]}`}>
      <header className={clsx(styles.header, 'row')}>
        <h2>{SLOT_NAMES[slot]}</h2>
        <input
          type="search"
          placeholder="Filter"
          aria-label="Filter"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Button small aria-pressed={fitting} onClick={() => setFitting(!fitting)}>
          Only what fits
        </Button>
        <Button small disabled={idIn(build, slot) === null} onClick={() => makeSwap(pack, { place, slot, item: null })}>
          Leave empty
        </Button>
      </header>
      <div className={clsx(styles.filters, 'row')}>
        {groups.map((chosen, at) => {
          const names = [...new Set(rows.map(({ group }) => group[at] ?? ''))].filter(Boolean);
          return (
            names.length > 1 && (
              <Choices
                key={at}
                label={at === 0 ? 'Kind' : 'Maker'}
                value={chosen}
                choices={names.map((value) => ({ value, label: value }))}
                onChoose={(value) => setGroups(groups.with(at, value === chosen ? '' : value))}
              />
            )
          );
        })}
      </div>
      {sort.by !== null && sort.by !== 'name' && <small className="muted">Sorted by: {sort.by.meaning}.</small>}
      <div className={styles.scroller}>
        <table>
          <thead>
            <tr>
              <td />
              {heading('name')}
              {columns.map(heading)}
            </tr>
          </thead>
          {shown.map((row) => (
            <PartRow key={row.swap.item.id} pack={pack} row={row} columns={columns} build={build} />
          ))}
        </table>
        {shown.length === 0 && (
          <p className="muted">
            {rows.length === 0 ? 'Only a Ballistic weapon takes a load.' : 'Nothing matches these filters.'}
          </p>
        )}
      </div>
    </section>
  );
});
