import type { ReactNode } from 'react';
import { type Pace, setPace, usePace } from '../../store/pace';
import { type Choice, Choices } from '../kit/Choices';
import { SoundToggle } from './SoundToggle';
import styles from './tray-frame.module.css';

const PACES: Choice<Pace>[] = [
  { value: 'normal', label: 'Normal' },
  { value: 'fast', label: 'Fast' },
  { value: 'instant', label: 'Instant' },
];

export function PaceAndSound(): ReactNode {
  return (
    <div className="row">
      <Choices className={styles.pace} label="Speed of the dice" choices={PACES} value={usePace()} onChoose={setPace} />
      <SoundToggle />
    </div>
  );
}
