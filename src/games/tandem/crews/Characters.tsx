import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Character } from '../../../engine/core/people';
import type { CrewPlan } from '../../../engine/tandem/pack/crewPlan';
import { type Seat, SEATS } from '../../../engine/tandem/pack/terms';
import { FaceButton } from '../../../ui/fitting/FaceButton';
import { NameField } from '../../../ui/kit/NameField';
import { SEAT_NAMES } from '../words/labels';
import styles from './characters.module.css';

interface CharactersProps {
  side: Side;
  plan: CrewPlan;
  onChange: (plan: CrewPlan) => void;
  /** What stands under each character, such as their stats. */
  under?: (seat: Seat) => ReactNode;
}

/** A crew's two faces and names, which can be changed. */
export function Characters({ side, plan, onChange, under }: CharactersProps): ReactNode {
  const change = (seat: Seat, part: Partial<Character>): void =>
    onChange({ ...plan, [seat]: { ...plan[seat], ...part } });
  return (
    <div className={styles.characters}>
      {SEATS.map((seat) => (
        <div key={seat} className={styles.character} role="group" aria-label={SEAT_NAMES[seat]}>
          <FaceButton
            className={styles.face}
            character={plan[seat]}
            wears={seat === 'pilot' ? 'helmet' : 'headset'}
            side={side}
            onChoose={(face) => change(seat, { face })}
          />
          <b className={styles.seat}>{SEAT_NAMES[seat]}</b>
          <NameField
            label={`${SEAT_NAMES[seat]}'s name`}
            name={plan[seat].name}
            onRename={(name) => change(seat, { name })}
          />
          {under && <div className={styles.under}>{under(seat)}</div>}
        </div>
      ))}
    </div>
  );
}
