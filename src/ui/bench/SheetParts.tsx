import type { ComponentProps, ReactNode } from 'react';
import { Sheet } from './Paper';
import styles from './sheet-parts.module.css';

interface DiagramSheetProps extends Omit<ComponentProps<typeof Sheet>, 'className'> {
  diagram: ReactNode;
  /** Headings and boxes, beside the diagram. */
  gauges: ReactNode;
}

/** A sheet that begins with a diagram, and goes on in ruled sections. */
export function DiagramSheet({ diagram, gauges, children, ...sheet }: DiagramSheetProps): ReactNode {
  return (
    <Sheet {...sheet} className={styles.sheet}>
      <div className={styles.mech}>
        {diagram}
        <section className={styles.gauges}>{gauges}</section>
      </div>
      {children}
    </Sheet>
  );
}

export function Line({ mark, name, children }: { mark: ReactNode; name: string; children: ReactNode }): ReactNode {
  return (
    <li className={styles.line}>
      <span>{mark}</span>
      <b>{name}</b>
      <span>{children}</span>
    </li>
  );
}

/** Four short rules, by their titles, at the foot of a sheet. */
export function Reminders({ notes }: { notes: Record<string, string> }): ReactNode {
  return (
    <div className={styles.reference}>
      {Object.entries(notes).map(([title, text]) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
    </div>
  );
}
