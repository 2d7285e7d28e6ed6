import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useMatch, useMatchStore } from '../../../store/match/hooks';
import { editNote } from '../../../store/match/notes';
import { Button } from '../../../ui/kit/Button';
import { RuleLink, SmallLink } from '../../../ui/kit/RuleLink';
import { Dice } from '../../../ui/tray/Die';
import { ReserveIcon, StoryIcon } from '../art/Icons';
import { hasReplay, openBattleReplay } from '../battles';
import { isNote, paragraphsOf, type Passage } from '../words/journal';
import type { StoryLine } from '../words/log';
import styles from './passage.module.css';
import { turnTo } from '../journal/place';

export function Prose({ texts, className }: { texts: readonly string[]; className?: string }): ReactNode {
  return paragraphsOf(texts).map((paragraph, index) => (
    <p key={index} className={clsx(styles.prose, className)}>
      {paragraph}
    </p>
  ));
}

function markOf({ event, dice }: StoryLine): ReactNode {
  if (dice.length > 0) return <Dice dice={dice.flatMap((row) => row.dice)} />;
  switch (event.type) {
    case 'reserveGained':
      return <ReserveIcon reserve={event.held.reserve ?? undefined} />;
    case 'harmed':
    case 'mechDamaged':
      return <StoryIcon icon="harm" />;
    case 'restBegan':
      return <StoryIcon icon="rest" />;
    case 'battleBegan':
      return <StoryIcon icon="battle" />;
    default:
      return null;
  }
}

function ReplayButton({ battle, at }: { battle: number; at: number }): ReactNode {
  const store = useMatchStore();
  const watch = (): void => {
    turnTo(store, at);
    openBattleReplay(store, battle);
  };
  return (
    useMatch(({ match }) => hasReplay(match.save, battle)) && <Button onClick={watch}>Watch battle {battle}</Button>
  );
}

export function PassageView({ passage }: { passage: Passage }): ReactNode {
  const store = useMatchStore();
  if (isNote(passage))
    return (
      <aside className={styles.note} aria-label="Note">
        {passage.text}{' '}
        <SmallLink aria-label="Edit the note" onClick={() => editNote(store, passage.place)}>
          Edit
        </SmallLink>
      </aside>
    );
  const { event, at, text, rule, weight, prose = [] } = passage;
  if (event.type === 'told') return <Prose texts={[text]} className={styles[event.by]} />;
  if (event.type === 'approachTaken') return <p className={styles.choice}>{text}</p>;
  const mark = markOf(passage);
  return (
    <>
      <div className={clsx(styles.fact, weight === 'notable' && styles.notable)}>
        {mark && <span className={styles.mark}>{mark}</span>}
        <p>
          {text} {(mark || event.type === 'overruled') && <RuleLink rule={rule} skipped />}
        </p>
        {event.type === 'battleBegan' && <ReplayButton battle={event.number} at={at + 1} />}
      </div>
      <Prose texts={prose} />
    </>
  );
}
