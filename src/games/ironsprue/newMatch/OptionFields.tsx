import type { ReactNode } from 'react';
import { type Options, optionsSchema } from '../../../engine/ironsprue/pack/numbers';
import type { Choice } from '../../../ui/kit/Choices';
import { ChoiceField } from '../../../ui/match/MatchFields';

type Field = { [K in keyof Options]: { label: string; choices: Choice<Options[K]>[] } };

const upTo = (most: number): Choice<number>[] =>
  Array.from({ length: most + 1 }, (_, value) => ({ value, label: String(value) }));

const FIELDS: Field = {
  activationOrder: {
    label: 'Activation order',
    choices: [
      { value: 'rolled', label: 'Rolled', tip: 'Every mech rolls Initiative once, and that order stands all game.' },
      {
        value: 'alternating',
        label: 'Alternating',
        tip: 'The sides take turns, each picking a mech that has not acted.',
      },
    ],
  },
  enraged: {
    label: 'Enraged',
    choices: [
      {
        value: 'permanent',
        label: 'Permanent',
        tip: 'A mech that loses a teammate is Enraged for the rest of the game.',
      },
      { value: 'nextActivation', label: 'Next activation', tip: 'It is Enraged for one activation only.' },
      { value: 'off', label: 'Off' },
    ],
  },
  height: {
    label: 'Height',
    choices: [
      { value: 'costOnly', label: 'Cost only', tip: 'Levels cost MP, and drops are harmless.' },
      { value: 'hazardous', label: 'Hazardous', tip: 'Cliffs need Jump legs, and being forced off one hurts.' },
    ],
  },
  longRangePenalty: { label: 'Long-range penalty dice', choices: upTo(4) },
  heatShed: { label: 'Heat shed each round', choices: upTo(4) },
};

interface OptionFieldsProps {
  options: Options;
  onChange: (change: Partial<Options>) => void;
}

/** K. */
export function OptionFields({ options, onChange }: OptionFieldsProps): ReactNode {
  return optionsSchema
    .keyof()
    .options.map((key) => (
      <ChoiceField<Options[typeof key]>
        key={key}
        {...FIELDS[key]}
        value={options[key]}
        onChoose={(value) => onChange({ [key]: value })}
      />
    ));
}
