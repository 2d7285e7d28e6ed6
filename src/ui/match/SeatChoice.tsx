import type { ReactNode } from 'react';
import { PERSON, type Seat } from '../../store/match/seats';
import { Choices } from '../kit/Choices';

interface SeatChoiceProps {
  label: string;
  /** The game's bots, by the names that a save gives them. Veteran stands in for one that is not among them. */
  bots: Record<string, { label: string; tip: string }>;
  seat: Seat;
  onChoose: (seat: Seat) => void;
}

export function SeatChoice({ label, bots, seat, onChoose }: SeatChoiceProps): ReactNode {
  const choices = Object.entries(bots).map(([value, bot]) => ({ value, ...bot }));
  return (
    <Choices
      label={label}
      choices={[{ value: null, label: 'Person' }, ...choices]}
      value={seat.kind === 'person' ? null : Object.hasOwn(bots, seat.bot) ? seat.bot : 'veteran'}
      onChoose={(bot) => onChoose(bot ? { kind: 'bot', bot } : PERSON)}
    />
  );
}
