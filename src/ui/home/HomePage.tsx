import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { addressOf } from '../../store/screen';
import { ButtonLink } from '../kit/Button';
import styles from './home-page.module.css';

interface HomePageProps {
  name: string;
  lead: string;
  /** The ways to start a game. */
  buttons: ReactNode;
  picture: ReactNode;
  children: ReactNode;
}

export function HomePage({ name, lead, buttons, picture, children }: HomePageProps): ReactNode {
  return (
    <main className={styles.home} data-testid="home">
      <div className={styles.words}>
        <h1>{name}</h1>
        <p className="lead">{lead}</p>
        <div className={styles.buttons}>{buttons}</div>
        {children}
      </div>
      {picture}
    </main>
  );
}

interface TutorialLinkProps {
  progress: { lesson: number; step: number; finished: boolean };
  /** How long the tutorial is. */
  length: string;
  onStartOver: () => void;
}

export function TutorialLink({ progress, length, onStartOver }: TutorialLinkProps): ReactNode {
  const { lesson, step, finished } = progress;
  const [name, note] = finished
    ? ['Take a lesson again', 'You have finished the tutorial']
    : lesson + step > 0
      ? ['Resume the tutorial', `You left off in lesson ${lesson + 1}`]
      : ['Learn by playing', length];
  return (
    <ButtonLink
      className={clsx(styles.invitation, !finished && styles.new)}
      href={addressOf('learn')}
      onClick={finished ? onStartOver : undefined}
    >
      <b>{name}</b> <small>{note}</small>
    </ButtonLink>
  );
}

export function HomeNote(props: ComponentProps<'p'>): ReactNode {
  return <p className={styles.note} {...props} />;
}

/** A button that reads as a link in a sentence. */
export function TextButton(props: ComponentProps<'button'>): ReactNode {
  return <button type="button" className={styles.textButton} {...props} />;
}
