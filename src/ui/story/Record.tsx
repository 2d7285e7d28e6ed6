import type { ReactNode } from 'react';
import styles from './record.module.css';
import type { Stages } from './Trail';

/** How each mission or battle of a finished campaign went. */
export function Record({ stages, results }: Stages): ReactNode {
  return (
    <ol className={`${styles.record} plain-list`} aria-label="The record">
      {stages.map(({ name }, index) => {
        const won = results[index];
        return (
          <li key={index} className={won === undefined ? 'muted' : won ? 'good' : 'bad'}>
            <span>{name}</span> <b>{won === undefined ? 'Not finished' : won ? 'Won' : 'Failed'}</b>
          </li>
        );
      })}
    </ol>
  );
}
