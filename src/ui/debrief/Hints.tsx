import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../engine/core/sides';
import { counted, listed } from '../../saves/words';
import { useHints } from '../../store/match/hooks';
import { openReplay } from '../../store/matchScreens';
import { Button } from '../kit/Button';
import { Card } from '../kit/Card';
import { TeamName } from '../kit/TeamName';
import styles from './feedback.module.css';
import { Section } from './Section';

interface HintsProps {
  /** The record's events that the game runs over. */
  span: [number, number];
  nameOf: (side: Side) => string;
}

/** The hints asked for in one game, if there were any. */
export function Hints({ span: [from, to], nameOf }: HintsProps): ReactNode {
  const hints = (useHints() ?? []).filter(({ at }) => at > from && at <= to);
  if (hints.length === 0) return null;
  const asked = SIDES.map(
    (side) => `${nameOf(side)} asked for ${counted(hints.filter((hint) => hint.side === side).length, 'hint')}`,
  );
  return (
    <Section title="Hints" hint={`${listed(asked)}.`}>
      <ul className={clsx(styles.notes, 'plain-list')}>
        {hints.map(({ at, side, text }, index) => (
          <Card as="li" key={index} className={styles.note}>
            <p>
              <TeamName side={side}>{nameOf(side)}</TeamName> {text}
            </p>
            <Button onClick={() => openReplay(at)}>Go to its moment</Button>
          </Card>
        ))}
      </ul>
    </Section>
  );
}
