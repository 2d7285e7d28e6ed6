import type { ReactNode } from 'react';
import type { Pilot } from '../../../engine/campaign/model/terms';
import { CardButton } from '../../../ui/kit/Card';
import { Portrait } from '../art/Portrait';
import { healthOf } from '../table/health';
import { useStory } from '../table/story';
import styles from './pilots.module.css';

interface PilotButtonProps {
  pilot: Pilot;
  /** A few words under the name. */
  note: string;
  chosen: boolean;
  onChoose: () => void;
}

export function PilotButton({ pilot, note, chosen, onChoose }: PilotButtonProps): ReactNode {
  return (
    <CardButton className={styles.pilot} aria-pressed={chosen} onClick={onChoose}>
      <Portrait face={pilot.face} health={healthOf(useStory().scene, pilot)} />
      <b className="clip">{pilot.name}</b> <small className="clip muted">{note}</small>
    </CardButton>
  );
}

export function PilotButtons({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.pilots} role="group" aria-label="Pilots">
      {children}
    </div>
  );
}
