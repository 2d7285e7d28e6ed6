import clsx from 'clsx';
import { type ReactNode, useContext } from 'react';
import { rangeText, targetOf } from '../../../sim/aims';
import styles from './aims.module.css';
import { AimsContext } from './context';

/** Opens the aim on a figure. Where no aim can be set, it is nothing. */
export function AimButton({ figure }: { figure: string }): ReactNode {
  const inView = useContext(AimsContext);
  const target = inView && targetOf(inView.known, figure);
  if (!inView || !target) return null;
  const { aims, pack, measured, open } = inView;
  const aim = aims.find(
    (each) => each.figure === figure && (!measured || (each.mode ?? measured.mode) === measured.mode),
  );
  const isPinned = pack.headline === figure;
  const words = `${aim ? `Aim for ${target.name}: ${rangeText(aim, target.kind)}` : `Set an aim for ${target.name}`}${isPinned ? '. It is the headline' : ''}`;
  return (
    <button
      type="button"
      className={clsx(styles.target, aim && styles.aimed, isPinned && styles.pinned)}
      aria-label={words}
      title={words}
      onClick={() => open(figure, aim)}
    >
      <svg viewBox="0 0 20 20" aria-hidden>
        <circle cx="10" cy="10" r="6" />
        <path d="M10 1v5M10 14v5M1 10h5M14 10h5" />
        {aim && <circle cx="10" cy="10" r="2" fill="currentColor" />}
      </svg>
    </button>
  );
}

/** The last cell of a row. Without a figure it is the head of that column. */
export const AimCell = ({ figure }: { figure?: string }): ReactNode => (
  <td className={styles.cell}>{figure !== undefined && <AimButton figure={figure} />}</td>
);
