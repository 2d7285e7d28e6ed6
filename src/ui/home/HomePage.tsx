import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import { AGAINST_A_BOT, type Seats, TWO_PEOPLE } from '../../store/match/seats';
import { addressOf } from '../../store/screen';
import { Button, ButtonLink } from '../kit/Button';
import styles from './home-page.module.css';

/** The parts of Home that are the same for every game. */
export interface HomeProps {
  /** Every game's box. */
  shelf: ReactNode;
  children: ReactNode;
}

interface HomeLayoutProps extends HomeProps {
  name: string;
  lead: string;
  /** The three ways to begin. */
  buttons: ReactNode;
  picture: ReactNode;
}

export function HomeLayout({ name, lead, buttons, picture, shelf, children }: HomeLayoutProps): ReactNode {
  return (
    <main className={styles.home} data-testid="home">
      <div className={styles.words}>
        <h1 style={{ '--letters': name.length } as CSSProperties}>{name}</h1>
        <p className="lead">{lead}</p>
        <div className={styles.buttons}>{buttons}</div>
        {children}
      </div>
      <div className={styles.pictures}>
        <div className={styles.shelf}>{shelf}</div>
        {picture}
      </div>
    </main>
  );
}

interface HomePageProps extends Omit<HomeLayoutProps, 'buttons'> {
  onQuickGame: (seats: Seats) => void;
  /** Called as the link to New match is followed. */
  onNewMatch?: () => void;
}

/** The Home of a game for two. */
export function HomePage({ onQuickGame, onNewMatch, ...page }: HomePageProps): ReactNode {
  const buttons = (
    <>
      <Button primary side={0} onClick={() => onQuickGame(TWO_PEOPLE)}>
        Quick game
      </Button>
      <Button primary side={1} onClick={() => onQuickGame(AGAINST_A_BOT)}>
        Play a bot
      </Button>
      <ButtonLink primary href={addressOf('new')} onClick={onNewMatch}>
        New match
      </ButtonLink>
    </>
  );
  return <HomeLayout buttons={buttons} {...page} />;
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
