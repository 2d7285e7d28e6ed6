import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import type { Side } from '../../engine/core/sides';
import { TeamName } from '../kit/TeamName';
import styles from './track.module.css';

interface TrackProps {
  label: string;
  /** How many chips it has. */
  count: number;
  /** Whenever this changes, the track scrolls to its followed chip. */
  following: string;
  children: ReactNode;
}

/** Who acts when: a rail beside the board, or on a phone a strip above it. Put it first in the stage. */
export function Track({ label, count, following, children }: TrackProps): ReactNode {
  const track = useRef<HTMLElement>(null);
  useEffect(() => {
    const [box, now] = [track.current, track.current?.querySelector<HTMLElement>('[data-followed=true]')];
    box?.scrollTo({
      top: (now?.offsetTop ?? 0) - box.clientHeight / 3,
      left: (now?.offsetLeft ?? 0) - box.clientWidth / 3,
    });
  }, [following]);
  return (
    <section
      ref={track}
      className={clsx(styles.track, count > 9 && styles.crowded)}
      aria-label={label}
      tabIndex={0}
      data-scrolls
    >
      {children}
    </section>
  );
}

export function TrackGroup({
  title,
  label,
  children,
}: {
  title: ReactNode;
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.group}>
      <p aria-hidden>{title}</p>
      <ol className="plain-list" aria-label={label}>
        {children}
      </ol>
    </div>
  );
}

interface ChipProps extends ComponentProps<'button'> {
  side: Side;
  /** One that is `planned` is marked out, as still to be settled. */
  standing: 'planned' | 'waiting' | 'now' | 'done' | 'out';
  followed: boolean;
  picture: (className?: string) => ReactNode;
  name: string;
  detail: string;
}

export function TrackChip({ side, standing, followed, picture, name, detail, ...button }: ChipProps): ReactNode {
  return (
    <li className={clsx(`side-${side}`, styles[standing])}>
      <button
        type="button"
        title={[name, detail].filter(Boolean).join(', ')}
        aria-current={standing === 'now'}
        data-followed={followed}
        {...button}
      >
        {picture(styles.picture)}
        <b>
          <TeamName side={side}>{name}</TeamName>
        </b>{' '}
        {detail && <small className="clip">{detail}</small>}
      </button>
    </li>
  );
}

/** Something that happens among the turns. */
export function TrackMark({
  side,
  name,
  title,
  picture,
}: Pick<ChipProps, 'side' | 'name' | 'title' | 'picture'>): ReactNode {
  return (
    <li className={clsx(`side-${side}`, styles.mark)} title={title}>
      {picture(styles.picture)}
      <b>{name}</b>
    </li>
  );
}
