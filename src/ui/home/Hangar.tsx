import type { ReactNode } from 'react';
import styles from './hangar.module.css';

export function Credit({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.credit}>{children}</p>;
}

/** Home's picture: bays two abreast, over a line that says which game this one follows. */
export function Hangar(props: { label: string; credit: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      <ul className={`${styles.hangar} plain-list`} aria-label={props.label}>
        {props.children}
      </ul>
      <Credit>{props.credit}</Credit>
    </>
  );
}

export function HangarBay(props: { plate: string; name: string; note: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <span className={styles.model}>{props.plate}</span>
      {props.children}
      <h3>
        {props.name} <small>{props.note}</small>
      </h3>
    </li>
  );
}
