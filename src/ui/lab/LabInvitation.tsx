import type { ReactNode } from 'react';
import styles from './invitation.module.css';

interface LabInvitationProps {
  /** Four portraits. */
  lineUp: ReactNode;
  /** The shortcuts into the Lab. */
  children: ReactNode;
}

/** What stands beside a tool's form until there is a run. `children` are paragraphs. */
export const ToolInvitation = ({
  title,
  art,
  children,
}: {
  title: string;
  art?: ReactNode;
  children: ReactNode;
}): ReactNode => (
  <section className={styles.invitation} data-testid="lab-invitation">
    {art}
    <h2>{title}</h2>
    {children}
  </section>
);

export function LabInvitation({ lineUp, children }: LabInvitationProps): ReactNode {
  return (
    <ToolInvitation title="What did that change do?" art={<div className={styles.lineUp}>{lineUp}</div>}>
      <p>
        Bots play hundreds of games while you watch, and the Lab says which differences are real and which are only
        noise. Choose a question and press <b>Run</b>.
      </p>
      <p className="muted">{children} Bots cannot tell whether a game is fun.</p>
    </ToolInvitation>
  );
}
