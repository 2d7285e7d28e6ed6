import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import type { BotLabels, Players } from '../../store/match/seats';
import { Choices } from '../kit/Choices';
import { RuleLink } from '../kit/RuleLink';
import { TeamName } from '../kit/TeamName';
import styles from './match-fields.module.css';
import { SeatChoice } from './SeatChoice';

export function PlayerFieldset({
  legend = 'Players',
  children,
}: {
  legend?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className={styles.players}>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}

export function OptionFieldset({ rule, children }: { rule: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.options}>
      <legend>
        Options <RuleLink rule={rule} />
      </legend>
      {children}
    </fieldset>
  );
}

/** A row of choices beside its label. */
export function ChoiceField<T>(props: ComponentProps<typeof Choices<T>>): ReactNode {
  return (
    <div className={styles.field}>
      <span>{props.label}</span>
      <Choices {...props} />
    </div>
  );
}

interface PlayerFieldProps extends Players {
  side: Side;
  /** By default, "Player 1" or "Player 2". */
  label?: string;
  /** What is written beside it. By default, the label. */
  caption?: string;
  /** The name that stands if none is typed. */
  placeholder: string;
  bots: BotLabels;
  onChange: (change: Partial<Players>) => void;
  /** A button beside the name, such as a choice of roster. */
  children?: ReactNode;
}

/** One side's name, and who sits there. */
export function PlayerField(props: PlayerFieldProps): ReactNode {
  const {
    side,
    label = `Player ${side + 1}`,
    caption = label,
    names,
    seats,
    placeholder,
    bots,
    onChange,
    children,
  } = props;
  return (
    <div className={clsx(styles.field, styles.seat)}>
      <b>
        <TeamName side={side}>{caption}</TeamName>
      </b>
      <input
        className={clsx(!children && styles.alone)}
        aria-label={label}
        type="text"
        maxLength={24}
        placeholder={placeholder}
        value={names[side]}
        onChange={({ target }) => onChange({ names: names.with(side, target.value) })}
      />
      {children}
      <SeatChoice
        bots={bots}
        label={`Seat ${side + 1}`}
        seat={seats[side]}
        onChoose={(seat) => onChange({ seats: side === 0 ? [seat, seats[1]] : [seats[0], seat] })}
      />
    </div>
  );
}
