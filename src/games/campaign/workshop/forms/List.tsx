import type { ReactNode } from 'react';
import { z } from 'zod';
import { capitalise } from '../../../../engine/core/text';
import { shapeAt } from '../../../../saves/packs/shapes';
import type { FieldPath } from '../../../../saves/packs/values';
import { Button } from '../../../../ui/kit/Button';
import { Menu, type MenuItem } from '../../../../ui/kit/Menu';
import { useWorkshop } from '../../../../ui/workshop/context';
import { RemarksAt } from '../../../../ui/workshop/RemarksAt';
import styles from './forms.module.css';
import { useValue } from './useValue';

interface ListProps<T> {
  path: FieldPath;
  /** What one item is called. */
  noun: string;
  /** The words on the button that adds one. */
  adding: string;
  /** A new item, or the kinds of item to choose from. */
  fresh: T | { kinds: readonly { label: string; note?: string; item: T }[] };
  /** A new item goes before the last. */
  beforeLast?: boolean;
  onAdd?: (place: number) => void;
  /** What else an item's menu offers. */
  actions?: (item: T, at: FieldPath) => MenuItem[];
  children: (item: T, at: FieldPath, name: string) => ReactNode;
}

/** A list in the pack, whose items can be added, moved and removed as far as its schema lets them. */
export function List<T>({ path, noun, adding, fresh, beforeLast, onAdd, actions, children }: ListProps<T>): ReactNode {
  const { description, pack } = useWorkshop();
  const [items, setItems] = useValue<T[]>(path);
  const { schema } = shapeAt(description.schema, pack, path);
  const becoming = (list: T[], then?: () => void): MenuItem['run'] =>
    z.validate(schema, list) ? () => (setItems(list), then?.()) : undefined;
  const end = items.length - Number(beforeLast === true);
  const add = (item: T): MenuItem['run'] => becoming(items.toSpliced(end, 0, item), () => onAdd?.(end));
  const menuOf = (item: T, place: number): MenuItem[] => {
    const others = items.toSpliced(place, 1);
    const moveTo = (to: number): MenuItem['run'] =>
      to in items ? () => setItems(others.toSpliced(to, 0, item)) : undefined;
    return [
      ...(actions?.(item, [...path, place]) ?? []),
      { label: 'Move up', run: moveTo(place - 1) },
      { label: 'Move down', run: moveTo(place + 1) },
      { label: 'Remove', run: items.length > 1 ? () => setItems(others) : becoming(others) },
    ];
  };
  const kinds = typeof fresh === 'object' && fresh !== null && 'kinds' in fresh && fresh.kinds;
  const addOne = kinds ? undefined : add(fresh as T);
  return (
    <div className={styles.list} data-at={path.join()}>
      {items.map((item, place) => {
        const [at, name] = [[...path, place], `${capitalise(noun)} ${place + 1}`];
        return (
          <div key={place} className={styles.item} role="group" aria-label={name} data-at={at.join()}>
            <div className={styles.stack}>{children(item, at, name)}</div>
            <Menu
              className={styles.itemMenu}
              label=""
              name={`Move or remove ${noun} ${place + 1}`}
              items={menuOf(item, place)}
            />
          </div>
        );
      })}
      <RemarksAt as="p" path={path} />
      {kinds ? (
        <Menu
          className={styles.add}
          label={adding}
          items={kinds.map(({ item, ...kind }) => ({ ...kind, run: add(item) }))}
        />
      ) : (
        <Button className={styles.add} disabled={!addOne} onClick={addOne}>
          {adding}
        </Button>
      )}
    </div>
  );
}
