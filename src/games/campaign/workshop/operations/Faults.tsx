import type { ReactNode } from 'react';
import type { PackRemark } from '../../../../saves/packs/format';
import { counted } from '../../../../saves/words';
import { MOST_LISTED } from '../../words/operation/faults';
import { placeInWords } from '../../words/operation/place';
import { turnTo } from '../navigation';
import { useOperation } from './context';
import styles from './operations.module.css';

/** The operation's faults and then its advice. Each leads to its place. */
export function Faults(): ReactNode {
  const { operation, root, faults, advice } = useOperation();
  const listOf = (remarks: readonly PackRemark[]): ReactNode => (
    <ul className="plain-list">
      {remarks.slice(0, MOST_LISTED).map(({ at, message }, index) => (
        <li key={index}>
          <button type="button" onClick={() => turnTo([...root, ...at])}>
            <small className="muted">{placeInWords(operation, at)}</small> {message}
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <section className={styles.faults} aria-label="Faults of the operation">
      <h3 className={faults.length > 0 ? 'bad' : 'good'} aria-live="polite">
        {faults.length > 0 ? `${counted(faults.length, 'fault')} to mend` : 'No fault: it can be played'}
      </h3>
      {faults.length > 0 && listOf(faults)}
      {advice.length > 0 && (
        <details>
          <summary>{counted(advice.length, 'piece')} of advice</summary>
          {listOf(advice)}
        </details>
      )}
    </section>
  );
}
