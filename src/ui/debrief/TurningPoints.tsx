import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import type { TurningPoint } from '../../sim/report/turningPoints';
import { openReplay } from '../../store/matchScreens';
import { Button } from '../kit/Button';
import { BoldName, Panel, Abreast } from './Panels';
import { Section } from './Section';
import styles from './turning-points.module.css';

interface TurningPointsProps {
  /** How the game measures the lead. */
  hint: string;
  points: readonly TurningPoint[];
  nameOf: (side: Side) => string;
}

export function TurningPoints({ hint, points, nameOf }: TurningPointsProps): ReactNode {
  return (
    <Section title="Turning points" hint={hint}>
      {points.length === 0 && <p>Nothing has moved the lead.</p>}
      <Abreast as="ol">
        {points.map(({ at, round, side, swing, text }) => (
          <Panel as="li" key={at} className={styles.turn}>
            <div className="spread">
              <h3>Round {round}</h3>
              <BoldName side={side}>
                +{swing.toFixed(1)} to {nameOf(side)}
              </BoldName>
            </div>
            <p>{text}</p>
            <Button onClick={() => openReplay(at)}>Watch in the replay</Button>
          </Panel>
        ))}
      </Abreast>
    </Section>
  );
}
