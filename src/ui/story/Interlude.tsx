import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import { RuleLink } from '../kit/RuleLink';
import { MatchPage } from '../match/MatchPage';
import styles from './interlude.module.css';

interface InterludeProps {
  side: Side;
  title: ReactNode;
  /** What is asked, in a sentence, and the rule behind it. */
  lead?: string;
  rule?: string;
  /** The story, which stands to the left of the choices. */
  aside?: ReactNode;
  /** Ends with the button that leads on. */
  footer: ReactNode;
  children: ReactNode;
}

/** A page between battles. */
export function Interlude({ side, title, lead, rule, aside, footer, children }: InterludeProps): ReactNode {
  const header = (
    <>
      <h1>{title}</h1>
      {lead && (
        <p className="muted">
          {lead} {rule && <RuleLink rule={rule} />}
        </p>
      )}
    </>
  );
  return (
    <MatchPage className={clsx(styles.page, `side-${side}`)} header={header} footer={footer}>
      <div className={clsx(styles.body, aside && styles.beside)}>
        {aside}
        <div className={styles.choices}>{children}</div>
      </div>
    </MatchPage>
  );
}

/** Cards side by side, one for each mech. Those that are `narrow` fit beside a story. */
export function Columns({ narrow, children }: { narrow?: boolean; children: ReactNode }): ReactNode {
  return <div className={clsx(styles.columns, narrow && styles.narrow)}>{children}</div>;
}
