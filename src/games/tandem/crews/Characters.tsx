import { type ReactNode, useState } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Character } from '../../../engine/core/people';
import type { CrewPlan } from '../../../engine/tandem/pack/crewPlan';
import { type Seat, SEATS } from '../../../engine/tandem/pack/terms';
import { NameField } from '../../../ui/kit/NameField';
import { Face } from '../art/Face';
import { SEAT_NAMES } from '../words/labels';
import styles from './characters.module.css';
import { FacePicker } from './FacePicker';

interface CharactersProps {
  side: Side;
  plan: CrewPlan;
  onChange: (plan: CrewPlan) => void;
  /** What stands under each character, such as their stats. */
  under?: (seat: Seat) => ReactNode;
}

/** A crew's two faces and names, which can be changed. */
export function Characters({ side, plan, onChange, under }: CharactersProps): ReactNode {
  const [picking, setPicking] = useState<Seat | null>(null);
  const change = (seat: Seat, part: Partial<Character>): void =>
    onChange({ ...plan, [seat]: { ...plan[seat], ...part } });
  return (
    <div className={styles.characters}>
      {SEATS.map((seat) => (
        <div key={seat} className={styles.character} role="group" aria-label={SEAT_NAMES[seat]}>
          <button
            type="button"
            className={styles.face}
            aria-label={`Change ${plan[seat].name}'s face`}
            onClick={() => setPicking(seat)}
          >
            <Face face={plan[seat].face} seat={seat} side={side} />
          </button>
          <b className={styles.seat}>{SEAT_NAMES[seat]}</b>
          <NameField
            label={`${SEAT_NAMES[seat]}'s name`}
            name={plan[seat].name}
            onRename={(name) => change(seat, { name })}
          />
          {under && <div className={styles.under}>{under(seat)}</div>}
        </div>
      ))}
      {picking && (
        <FacePicker
          character={plan[picking]}
          seat={picking}
          side={side}
          onChoose={(face) => change(picking, { face })}
          onClose={() => setPicking(null)}
        />
      )}
    </div>
  );
}
