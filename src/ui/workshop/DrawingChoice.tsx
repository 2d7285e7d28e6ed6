import type { ComponentType, ReactNode } from 'react';
import { type ListItem, valueAt } from '../../saves/packs/values';
import type { CatalogueRow } from '../../store/packs/description';
import { setField } from '../../store/packs/items';
import { useWorkshop } from './context';
import styles from './drawing-choice.module.css';

interface DrawingChoiceProps {
  row: CatalogueRow;
  /** The items whose drawings it may borrow. */
  lenders: readonly ListItem[];
  Icon: ComponentType<CatalogueRow>;
}

export function DrawingChoice({ row, lenders, Icon }: DrawingChoiceProps): ReactNode {
  const { editor } = useWorkshop();
  const { table, item, place } = row;
  return (
    <fieldset className={styles.drawings}>
      <legend>Drawing</legend>
      {lenders.map((lender) => (
        <button
          key={lender.id}
          type="button"
          aria-pressed={lender.id === (valueAt(item, ['drawing']) ?? item.id)}
          onClick={() =>
            setField(editor, [table.list, place, 'drawing'], lender.id === item.id ? undefined : lender.id)
          }
        >
          <Icon {...row} item={lender} />
          {lender.name}
        </button>
      ))}
    </fieldset>
  );
}
