import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import { TeamName } from '../kit/TeamName';
import styles from './ledger.module.css';
import { Panel } from './Panels';

interface LedgerProps {
  side: Side;
  name: string;
  /** What became of it. */
  fate: string;
  lost: boolean;
  /** Its picture, and a table to stand beside that. */
  top: ReactNode;
  foot: ReactNode;
  /** Its `LedgerLine`s. */
  children: ReactNode;
}

/** All that one piece did in a game. */
export function Ledger({ side, name, fate, lost, top, foot, children }: LedgerProps): ReactNode {
  return (
    <Panel as="li" className={clsx(styles.ledger, `side-${side}`)}>
      <div className="spread">
        <h3>
          <TeamName side={side}>{name}</TeamName>
        </h3>
        <span className={lost ? 'bad' : undefined}>{fate}</span>
      </div>
      <div className={styles.top}>{top}</div>
      <ul className="plain-list">{children}</ul>
      <p className="muted">{foot}</p>
    </Panel>
  );
}

interface LedgerLineProps {
  icon?: ReactNode;
  name: string;
  figure: string;
  children: ReactNode;
}

export function LedgerLine({ icon, name, figure, children }: LedgerLineProps): ReactNode {
  return (
    <li className={styles.line}>
      <span>{icon}</span>
      <div>
        <div className="spread">
          <b>{name}</b>
          <b>{figure}</b>
        </div>
        <small className="muted">{children}</small>
      </div>
    </li>
  );
}
