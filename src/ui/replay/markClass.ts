import clsx from 'clsx';
import type { TimelineMark } from '../../saves/timeline';
import styles from './timeline-mark.module.css';

export type MarkKind = TimelineMark['kind'] | 'note';

/** The shape of a mark, on the timeline and in its legend. */
export const markClass = (kind: MarkKind): string => clsx(styles.mark, styles[kind]);
