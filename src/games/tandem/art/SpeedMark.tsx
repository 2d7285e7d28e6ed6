import type { ReactNode } from 'react';
import type { Speed } from '../../../engine/tandem/pack/terms';
import styles from '../../../ui/ink/badge.module.css';

const CHEVRONS: Record<Speed, number[]> = { swift: [1.5, 6.5, 11.5], normal: [4, 9], slow: [6.5] };

/** Three chevrons for Swift, two for Normal and one for Slow, in the colour of the text beside them. */
export function SpeedMark({ speed }: { speed: Speed }): ReactNode {
  const path = CHEVRONS[speed].map((left) => `M${left} 3.5l4 5l-4 5`).join('');
  return (
    <svg className={styles.inline} viewBox="0 0 17 17" aria-hidden>
      <path d={path} fill="none" stroke="currentColor" strokeWidth={2.3} />
    </svg>
  );
}
