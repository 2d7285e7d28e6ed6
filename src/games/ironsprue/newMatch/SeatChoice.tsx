import type { ReactNode } from 'react';
import { BOT_NAMES, type BotName } from '../bots/names';
import { botNamed, BOTS } from '../table/bots/seats';
import { PERSON, type Seat } from '../../../store/match/seats';
import { type Choice, Choices } from '../../../ui/kit/Choices';

const SITTERS: Choice<BotName | null>[] = [
  { value: null, label: 'Person' },
  ...BOT_NAMES.map((value) => ({ value, ...BOTS[value] })),
];

interface SeatChoiceProps {
  label: string;
  seat: Seat;
  onChoose: (seat: Seat) => void;
}

export function SeatChoice({ label, seat, onChoose }: SeatChoiceProps): ReactNode {
  return (
    <Choices
      label={label}
      choices={SITTERS}
      value={seat.kind === 'bot' ? botNamed(seat.bot) : null}
      onChoose={(bot) => onChoose(bot ? { kind: 'bot', bot } : PERSON)}
    />
  );
}
