import type { ReactNode } from 'react';
import type { Check } from '../../../../engine/campaign/operation/check';
import { STAKES_NAMES } from '../../words/names';
import styles from './check.module.css';

/** N4, N8. What sets a check apart from a plain one, as tags. */
export function Terms({ terms: { kind, rounds, stakes, difficulty } }: { terms: Check }): ReactNode {
  const tag = (text: string, tone?: string): ReactNode => (
    <>
      <span className={styles.tag} data-tone={tone}>
        {text}
      </span>{' '}
    </>
  );
  return (
    <>
      {stakes !== 'normal' && tag(STAKES_NAMES[stakes], stakes)}
      {difficulty > 0 && tag('Difficult')}
      {kind !== 'single' && tag(kind === 'group' ? 'Group challenge' : `Best of ${rounds.length} rounds`)}
    </>
  );
}
