import type { ReactNode } from 'react';
import { botAmong } from '../../store/match/botAmong';
import { type BotLabels, PERSON, type Seat } from '../../store/match/seats';
import { Choices } from '../kit/Choices';

interface SeatChoiceProps {
  label: string;
  bots: BotLabels;
  seat: Seat;
  onChoose: (seat: Seat) => void;
}

export function SeatChoice({ label, bots, seat, onChoose }: SeatChoiceProps): ReactNode {
  const choices = Object.entries(bots).map(([value, bot]) => ({ value, ...bot }));
  return (
    <Choices
      label={label}
      choices={[{ value: null, label: 'Person' }, ...choices]}
      value={seat.kind === 'person' ? null : botAmong(Object.keys(bots), seat.bot)}
      onChoose={(bot) => onChoose(bot ? { kind: 'bot', bot } : PERSON)}
    />
  );
}
