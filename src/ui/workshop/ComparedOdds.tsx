import type { ReactNode } from 'react';
import { NumberTable } from '../kit/NumberTable';
import styles from './compared-odds.module.css';

/** A figure, with the standard pack's if that is another. */
export interface Figure {
  is: string;
  was?: string;
}

export const compared = (figures: readonly string[], standard?: readonly string[]): Figure[] =>
  figures.map((is, place) => ({ is, was: standard?.[place] === is ? undefined : standard?.[place] }));

interface ComparedOddsProps {
  /** Whose odds they are. */
  name: string;
  columns: string[];
  rows: readonly { label: string; figures: readonly Figure[] }[];
  /** What they assume, and the controls for it. */
  children: ReactNode;
}

/** An item's odds, which follow every edit. */
export function ComparedOdds({ name, columns, rows, children }: ComparedOddsProps): ReactNode {
  const changed = rows.some(({ figures }) => figures.some(({ was }) => was !== undefined));
  return (
    <fieldset className={styles.odds}>
      <legend>Odds</legend>
      <p className="row">{children}</p>
      <NumberTable aria-label={`Odds of ${name}`} columns={columns}>
        {rows.map(({ label, figures }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {figures.map(({ was, is }, place) => (
              <td key={place}>
                {was === undefined ? (
                  is
                ) : (
                  <>
                    <span className="muted">{was} → </span>
                    <b>{is}</b>
                  </>
                )}
              </td>
            ))}
          </tr>
        ))}
      </NumberTable>
      {changed && <p className="muted">Before each arrow is the standard pack’s figure.</p>}
    </fieldset>
  );
}
