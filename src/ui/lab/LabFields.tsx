import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import type { BasePack } from '../../saves/packs/values';
import type { Subject } from '../../sim/standings';
import { isPlayable, useAllPacks } from '../../store/packs/choosing';
import type { PackStore } from '../../store/packs/packStore';
import { useShippedItems } from '../../store/packs/shipped';
import { Button } from '../kit/Button';
import { ButtonRow, type Choice, Choices } from '../kit/Choices';
import { Menu } from '../kit/Menu';
import { TeamName } from '../kit/TeamName';
import styles from './lab-form.module.css';
import { LabField } from './LabForm';

interface PackFieldsProps<P extends BasePack> {
  store: PackStore<P>;
  batch: { pack: P; against?: P };
  onChoose: (chosen: { maps: null } & ({ pack: P } | { before: P })) => void;
}

interface PackFieldProps<P extends BasePack> {
  store: PackStore<P>;
  label: string;
  shown: P;
  choose: (pack: P) => void;
}

function PackField<P extends BasePack>({ store, label, shown, choose }: PackFieldProps<P>): ReactNode {
  const sound = useAllPacks(store).filter((pack) => isPlayable(store, pack));
  const shipped = useShippedItems(store, choose);
  return (
    <LabField>
      <span>{label}</span>
      <Menu
        label={shown.name}
        name={`${label}: ${shown.name}`}
        items={[...sound.map((each) => ({ label: each.name, run: () => choose(each) })), ...shipped]}
      />
    </LabField>
  );
}

/** The pack to play, or the two to compare. */
export function PackFields<P extends BasePack>({ store, batch, onChoose }: PackFieldsProps<P>): ReactNode {
  const field = (label: string, shown: P, choose: (pack: P) => void): ReactNode => (
    <PackField store={store} label={label} shown={shown} choose={choose} />
  );
  return (
    <>
      {batch.against && field('Before', batch.pack, (before) => onChoose({ before, maps: null }))}
      {field(batch.against ? 'After' : 'Pack', batch.against ?? batch.pack, (pack) => onChoose({ pack, maps: null }))}
    </>
  );
}

const BOTS_IN_A_ROW = 3;

/** More bots than fit beside a name stand in even rows under it. */
export const BotChoices = <Bot,>(props: ComponentProps<typeof Choices<Bot>>): ReactNode => (
  <Choices {...props} className={clsx(props.choices.length > BOTS_IN_A_ROW && styles.bots)} />
);

interface BotFieldProps<Bot> {
  side: Side;
  label?: string;
  choices: Choice<Bot>[];
  bots: [Bot, Bot];
  onChoose: (chosen: { bots: [Bot, Bot] }) => void;
  /** What the side fields. */
  children?: ReactNode;
}

export function BotField<Bot>({ side, label, choices, bots, onChoose, children }: BotFieldProps<Bot>): ReactNode {
  return (
    <LabField>
      <TeamName side={side}>{label ?? (side === 0 ? 'First' : 'Second')}</TeamName>
      {children}
      <BotChoices
        label={`Bot ${side + 1}`}
        choices={choices}
        value={bots[side]}
        onChoose={(bot) => onChoose({ bots: side === 0 ? [bot, bots[1]] : [bots[0], bot] })}
      />
    </LabField>
  );
}

interface MapFieldsProps {
  offered: readonly Subject[];
  maps: string[];
  /** Why others are not offered, a sentence each. */
  bars: string[];
  onChoose: (chosen: { maps: string[] }) => void;
}

export function MapFields({ offered, maps, bars, onChoose }: MapFieldsProps): ReactNode {
  const toggle = (id: string): void =>
    onChoose({ maps: offered.map((map) => map.id).filter((each) => maps.includes(each) !== (each === id)) });
  return (
    <fieldset>
      <legend>Maps</legend>
      <ButtonRow>
        {offered.map(({ id, name }) => (
          <Button key={id} aria-pressed={maps.includes(id)} onClick={() => toggle(id)}>
            <span className="clip">{name}</span>
          </Button>
        ))}
      </ButtonRow>
      {[...new Set(bars)].map((bar) => (
        <small key={bar} className="muted">
          {bar}
        </small>
      ))}
    </fieldset>
  );
}
