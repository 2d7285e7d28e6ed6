import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import { openRules } from '../../store/rulebook';
import { TeamName } from '../kit/TeamName';
import styles from './sheet.module.css';

interface SheetProps {
  side: Side;
  name: string;
  aside: string;
  brief?: boolean;
  portrait: ReactNode;
  conditions: { badge: ReactNode; label: string; rule: string; text?: string }[];
  /** Its gauges. */
  children: ReactNode;
}

/** A unit's drawing and how it stands, at the head of the panel. */
export function Sheet({ side, name, aside, brief, portrait, conditions, children }: SheetProps): ReactNode {
  return (
    <section className={clsx(styles.sheet, brief && styles.brief, `side-${side}`)} aria-label={name}>
      <div className="spread">
        <h3 className="clip">
          <TeamName side={side}>{name}</TeamName>
        </h3>
        <span className="clip muted">{aside}</span>
      </div>
      <div className={styles.portrait}>{portrait}</div>
      <div className={styles.gauges}>{children}</div>
      {conditions.length > 0 && (
        <p className={styles.conditions}>
          {conditions.map(({ badge, label, rule, text }) => (
            <button key={label} type="button" title={text} onClick={() => openRules(rule)}>
              {badge} {label}
            </button>
          ))}
        </p>
      )}
    </section>
  );
}
