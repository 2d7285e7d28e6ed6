import clsx from 'clsx';
import type { ReactNode } from 'react';
import { counted } from '../../../saves/words';
import { openReplay } from '../../../store/matchScreens';
import { Section } from '../../../ui/debrief/Section';
import { Button } from '../../../ui/kit/Button';
import { Card } from '../../../ui/kit/Card';
import { TeamName } from '../../../ui/kit/TeamName';
import { sideName } from '../words/names';
import styles from './debrief.module.css';
import type { Debrief } from './figures/debrief';

export function TurningPoints({ debrief: { pack, state, turningPoints } }: { debrief: Debrief }): ReactNode {
  const worth = counted(pack.numbers.game.killPoints, 'point');
  return (
    <Section
      title="Turning points"
      hint={`The activations or scorings that moved the lead most. The lead is the score, plus ${worth} for each third of a team’s Hull.`}
    >
      {turningPoints.length === 0 && <p>Nothing has moved the lead.</p>}
      <ol className={clsx(styles.thirds, 'plain-list')}>
        {turningPoints.map(({ at, round, side, swing, text }) => (
          <Card as="li" key={at} className={clsx(styles.card, styles.turn)}>
            <div className="spread">
              <h3>Round {round}</h3>
              <TeamName className={styles.name} side={side}>
                +{swing.toFixed(1)} to {sideName(state, side)}
              </TeamName>
            </div>
            <p>{text}</p>
            <Button onClick={() => openReplay(at)}>Watch in the replay</Button>
          </Card>
        ))}
      </ol>
    </Section>
  );
}
