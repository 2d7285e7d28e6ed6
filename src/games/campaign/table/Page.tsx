import clsx from 'clsx';
import type { ReactNode } from 'react';
import { usePlayback } from '../../../store/match/hooks';
import { SceneDrawing } from '../art/SceneDrawing';
import { Prose } from '../passage/PassageView';
import type { PageEvent } from '../words/lately';
import { Lately, useLately } from './Lately';
import styles from './page.module.css';

export interface PageProps {
  /** A small line over the title. */
  kicker?: string;
  title?: string;
  text?: readonly string[];
  /** The kind of event that opened this page. What has happened since then is told below the text. */
  opened?: PageEvent;
  /** The page tells what has just happened itself. */
  retold?: boolean;
  /** Whoever speaks, beside the text. */
  speaker?: ReactNode;
  /** Under the text. */
  story?: ReactNode;
  drawing?: string;
  /** In the place of the drawing. */
  picture?: ReactNode;
  /** The children take both leaves, below the story and its picture. */
  wide?: boolean;

  /** Buttons that stay in sight, with the main one last. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A book lying open: the story on the left leaf, and on the right its picture and what the players can do. */
export function Page(props: PageProps): ReactNode {
  const { kicker, title, text = [], opened, speaker, story, drawing, picture, wide, actions, children } = props;
  const lately = useLately(opened);
  const { before, after } = props.retold ? { before: [], after: [] } : lately;
  const isFresh = usePlayback(
    ({ events }) => events.findLast(({ type }) => type === 'decided' || type === opened)?.type === opened,
  );
  const choices = (
    <>
      {children && <div className={styles.choices}>{children}</div>}
      {actions && <footer className={styles.actions}>{actions}</footer>}
    </>
  );
  return (
    <article className={clsx(styles.page, wide && styles.wide)}>
      <div key={title} className={styles.left} tabIndex={0} role="group" aria-label="The story">
        <Lately className={clsx(styles.before, title && styles.ruled)} label="What has just happened" lines={before} />
        {title && (
          <div className={clsx(styles.text, isFresh && styles.fresh)}>
            {speaker}
            <header>
              {kicker && <small>{kicker}</small>}
              <h2>{title}</h2>
            </header>
            <Prose texts={text} />
            {story}
          </div>
        )}
        <Lately className={styles.after} label="What has happened here" lines={after} latest />
      </div>
      <div className={styles.right}>
        {picture || <SceneDrawing drawing={drawing} className={styles.drawing} />}
        {!wide && choices}
      </div>
      {wide && choices}
    </article>
  );
}
