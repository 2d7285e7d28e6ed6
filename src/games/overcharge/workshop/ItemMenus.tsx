import type { ReactNode } from 'react';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import { notify } from '../../../store/notice';
import { copyItem, deleteItem } from '../../../store/packs/items';
import { Menu } from '../../../ui/kit/Menu';
import { faultsOf } from '../files/faults';
import { packNames } from '../words/pack/packNames';
import { packEditor } from './packEditor';
import { editedPack, useChosenPack } from './packs';
import styles from './workshop.module.css';

interface ItemMenusProps {
  list: 'battles' | 'squads';
  /** Of the one that is open. */
  place: number;
  /** A few words on each. */
  notes: readonly string[];
  onOpen: (id: string) => void;
  /** What goes between the two menus. */
  children?: ReactNode;
}

/** Which battle or squad is open, and the ways to copy and delete it. */
export function ItemMenus({ list, place, notes, onOpen, children }: ItemMenusProps): ReactNode {
  const pack = useChosenPack();
  const [noun, name] = [packNames.nouns[list] ?? '', pack[list][place]?.name ?? ''];
  const items = pack[list].map((item, number) => ({
    label: item.name,
    note: faultsOf(pack).some(({ at }) => at[0] === list && at[1] === number) ? 'Has a fault' : notes[number],
    run: () => onOpen(item.id),
  }));
  const copy = (): void => {
    const id = copyItem(packEditor, list, place);
    if (id && indexOf(editedPack())[list].has(id)) onOpen(id);
  };
  const remove = (): void => {
    deleteItem(packEditor, list, place);
    notify(`${name} is deleted. Undo brings it back.`);
  };
  return (
    <>
      <Menu className={styles.opener} label={name} name={`Open a ${noun}: ${name}`} items={items} />
      {children}
      <Menu
        label="Edit"
        items={[
          { label: `Copy this ${noun}`, run: copy },
          { label: `Delete this ${noun}`, run: remove },
        ]}
      />
    </>
  );
}
