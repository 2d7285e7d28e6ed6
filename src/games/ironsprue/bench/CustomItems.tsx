import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SLOTS } from '../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { choosePack } from '../../../store/packs/choosing';
import { Button } from '../../../ui/kit/Button';
import { Modal } from '../../../ui/kit/Modal';
import { Remark } from '../../../ui/kit/Remark';
import { type CustomUse, meantItem, SLOT_LISTS } from '../files/customItems';
import type { Roster } from '../files/roster';
import { describeUse } from '../files/rosterUnder';
import { standardPack } from '../files/standardPack';
import { cellOf, COLUMNS, itemNotes } from '../words/catalogue';
import { LIST_NOUNS } from '../words/pack/fieldNames';
import { packStore } from '../workshop/packs';
import { showItems, useBench } from './benchStore';
import styles from './custom-items.module.css';
import { acceptNamesake, canImport, importItems, namesakesOf } from './importItems';
import { storedPacks, usesOf } from './itemOrigins';

function statsOf(pack: Pack, use: CustomUse): string {
  const item = meantItem(use);
  const slot = SLOTS.find((each) => SLOT_LISTS[each] === use.list);
  if (!item || !slot) return 'The roster gives only its ID.';
  const cells = COLUMNS[slot].flatMap((column) => {
    const cell = cellOf(pack, item, column);
    return cell ? `${column.heading} ${cell.text}` : [];
  });
  return [...cells, itemNotes(pack, item)].filter(Boolean).join(' · ');
}

function Item({ pack, use }: { pack: Pack; use: CustomUse }): ReactNode {
  const { list, standing } = use;
  const namesakes = namesakesOf(pack, use);
  return (
    <li className={styles.item} data-lacking={standing !== 'here'}>
      <p>
        <b>{describeUse(pack, use)}</b> ({LIST_NOUNS[list]})
      </p>
      <small>{statsOf(pack, use)}</small>
      {standing === 'absent' && <small className="bad">{pack.name} lacks it.</small>}
      {namesakes.length === 0 && !meantItem(use) && <small>Import the pack that the roster was built with.</small>}
      {namesakes.map(({ pack: holder, namesake }) => (
        <div key={holder.id} className={styles.namesake}>
          <small className="bad">{holder.name} has an item of the same ID, which may be another.</small>
          <small>{statsOf(holder, namesake)}</small>
          <Button className={styles.choice} onClick={() => acceptNamesake(holder, namesake)}>
            Use {describeUse(holder, namesake)}
          </Button>
        </div>
      ))}
    </li>
  );
}

/** What a roster has that the standard pack does not, and the ways to get what the chosen pack lacks. */
export function CustomItemsDialog({ pack, roster }: { pack: Pack; roster: Roster }): ReactNode {
  const shown = useBench((bench) => bench.itemsShown);
  const uses = usesOf(pack, roster);
  if (!shown || uses.length === 0) return null;
  const hasAll = (each: Pack): boolean => usesOf(each, roster).every(({ standing }) => standing === 'here');
  const suited = hasAll(pack) ? undefined : storedPacks().find(hasAll);
  const close = (): void => showItems(false);
  return (
    <Modal title="Custom items" onClose={close}>
      <ul className={clsx(styles.items, 'plain-list')}>
        {uses.map((use) => (
          <Item key={`${use.list} ${use.id}`} pack={pack} use={use} />
        ))}
      </ul>
      {suited && (
        <Button primary className={styles.choice} onClick={() => (choosePack(packStore, suited), close())}>
          Switch to {suited.name}, which has them
        </Button>
      )}
      {uses.some(canImport) && (
        <>
          <Button primary={!suited} className={styles.choice} onClick={() => (importItems(), close())}>
            Add them to {pack === standardPack ? 'a copy of the standard pack' : pack.name}
          </Button>
          <p className="muted">
            Only the items come with a roster. For the rest of their pack’s rules, ask for the pack.
          </p>
        </>
      )}
    </Modal>
  );
}

/** Names the open roster's custom items, or one mech's. */
export function CustomItemsLine({ pack, place }: { pack: Pack; place?: number }): ReactNode {
  const roster = useBench(({ open }) => open?.roster);
  const mechs = roster?.mechs.filter((_, at) => place === undefined || at === place) ?? [];
  const uses = roster ? usesOf(pack, { ...roster, mechs }) : [];
  if (uses.length === 0) return null;
  return (
    <Remark tone="note" className={clsx(styles.line, 'spread')}>
      <span>Custom: {uses.map((use) => describeUse(pack, use)).join('; ')}.</span>
      <Button onClick={() => showItems(true)}>{uses.some(canImport) ? 'Get the items' : 'See the items'}</Button>
    </Remark>
  );
}
