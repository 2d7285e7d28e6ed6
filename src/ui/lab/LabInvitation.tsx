import type { ReactNode } from 'react';
import styles from './invitation.module.css';

interface LabInvitationProps {
  /** Four portraits. */
  lineUp: ReactNode;
  /** The shortcuts into the Lab. */
  children: ReactNode;
}

/** What stands beside the form until there is a run. */
export function LabInvitation({ lineUp, children }: LabInvitationProps): ReactNode {
  return (
    <section className={styles.invitation} data-testid="lab-invitation">
      <div className={styles.lineUp}>{lineUp}</div>
      <h2>What did that change do?</h2>
      <p>
        Bots play hundreds of games while you watch, and the Lab says which differences are real and which are only
        noise. Choose a question and press <b>Run</b>.
      </p>
      <p className="muted">{children} Bots cannot tell whether a game is fun.</p>
    </section>
  );
}
