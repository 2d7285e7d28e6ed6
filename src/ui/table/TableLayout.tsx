import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './table-layout.module.css';

interface TableLayoutProps extends Omit<ComponentProps<'main'>, 'children'> {
  /** For a screen reader. */
  heading: string;
  bar: ReactNode;
  /** The board, and what lies over it. */
  stage: ReactNode;
  /** A lesson's card, below the board. */
  coach?: ReactNode;
  /** A line between the board and the controls, such as a battle's goal. */
  strip?: ReactNode;
  /** With this, the table is laid out for a replay. */
  timeline?: ReactNode;
  /** Three sections: who is acting, the controls, and the dice tray. */
  dock: ReactNode;
  panel: ReactNode;
  /** Nothing glides or tumbles, so that a step or a scrub lands at once. Sheets see it as `[data-still]`. */
  still?: boolean;
}

/** Where the pieces of any game's table go, on every size of screen. On a phone, `--stage-height` sizes the board. */
export function TableLayout(props: TableLayoutProps): ReactNode {
  const { heading, bar, stage, coach, strip, timeline, dock, panel, still, className, ...rest } = props;
  return (
    <main
      className={clsx(styles.table, coach && styles.coached, timeline && styles.replay, className)}
      data-still={still || undefined}
      {...rest}
    >
      <h1 className="unseen-words">{heading}</h1>
      {bar}
      <div className={styles.stage} data-testid="stage" data-stage>
        {stage}
        {coach}
      </div>
      {strip && <div className={styles.strip}>{strip}</div>}
      {timeline ?? <h2 className="unseen-words">Actions, dice and details</h2>}
      <div className={styles.dock} data-testid="dock">
        {dock}
      </div>
      {panel}
    </main>
  );
}

/** The table's side panel. Its `footer` element stays in sight while the rest scrolls. */
export function TablePanel({ footer, children }: { footer: ReactNode; children: ReactNode }): ReactNode {
  return (
    <aside className={styles.panel} aria-label="Details">
      <div className={styles.body} data-panel-body>
        {children}
      </div>
      {footer}
    </aside>
  );
}
