import type { ReactNode } from 'react';
import type { Cell } from '../../board/geometry';
import { RuleLink } from '../../kit/RuleLink';
import styles from './maps.module.css';

interface MapChecksProps {
  rule: string;
  /** What is asked of a map, and where it fails. */
  checks: readonly { demand: string; faults: readonly { text: string; cells: readonly Cell[] }[] }[];
  /** The verdict on a map that passes. */
  ready?: string;
  onShow: (cells: readonly Cell[]) => void;
  children?: ReactNode;
}

export function MapChecks({ rule, checks, ready = 'Ready to play', onShow, children }: MapChecksProps): ReactNode {
  const faulty = checks.some(({ faults }) => faults.length > 0);
  return (
    <section className={styles.checks} aria-label="Checks">
      <h3 className="spread">
        <span role="status" className={faulty ? 'bad' : undefined}>
          {faulty ? 'Not playable yet' : ready}
        </span>
        <RuleLink rule={rule} />
      </h3>
      <ul className="plain-list">
        {checks.map(({ demand, faults }) => {
          const failed = faults.length > 0;
          return (
            <li key={demand}>
              <svg
                viewBox="0 0 16 16"
                className={failed ? 'bad' : 'good'}
                role="img"
                aria-label={failed ? 'Fails' : 'Passes'}
              >
                <path d={failed ? 'M3 3l10 10M13 3L3 13' : 'M2 9l4 4l8-10'} />
              </svg>
              {demand}
              {faults.map(({ text, cells }) => (
                <button key={text} type="button" className="bad" onClick={() => onShow(cells)}>
                  {text}. {cells.length > 0 && <u>Show</u>}
                </button>
              ))}
            </li>
          );
        })}
      </ul>
      {children}
    </section>
  );
}
