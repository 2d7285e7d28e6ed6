import type { ReactNode } from 'react';
import type { PackRemark } from '../../saves/packs/format';
import type { FieldPath } from '../../saves/packs/values';
import { useWorkshop } from './context';
import styles from './field.module.css';

/** The faults and the advice that concern one value of the open pack. */
export function RemarksAt({ path, as: Tag }: { path: FieldPath; as: 'p' | 'small' }): ReactNode {
  const { description, pack } = useWorkshop();
  const show = (remarks: PackRemark[], kind: string): ReactNode[] =>
    remarks
      .filter(({ at }) => at.join() === path.join())
      .map(({ message }) => (
        <Tag key={message} className={styles.remark} data-remark={kind}>
          {message}
        </Tag>
      ));
  return [...show(description.faults(pack), 'fault'), ...show(description.advice(pack), 'advice')];
}
