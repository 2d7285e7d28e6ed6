import type { ReactNode } from 'react';
import type { Scene } from '../../../engine/tandem/scene';
import styles from './record.module.css';

/** How each mission of a finished career went. */
export function Record({ scene: { pack, state } }: { scene: Scene }): ReactNode {
  return (
    <ol className={`${styles.record} plain-list`} aria-label="The record">
      {pack.missions.map(({ id, name }, index) => {
        const won = state.missionResults[index];
        return (
          <li key={id} className={won === undefined ? 'muted' : won ? 'good' : 'bad'}>
            <span>{name}</span> <b>{won === undefined ? 'Not finished' : won ? 'Won' : 'Failed'}</b>
          </li>
        );
      })}
    </ol>
  );
}
