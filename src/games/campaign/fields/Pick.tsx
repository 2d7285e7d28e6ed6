import type { ReactNode } from 'react';
import type { Choice } from '../../../ui/kit/Choices';
import { Menu } from '../../../ui/kit/Menu';

interface PickProps<T> {
  label: string;
  choices: readonly Choice<T>[];
  value: T;
  onChoose: (value: T) => void;
}

/** One of a few choices, in the room of one. */
export function Pick<T>({ label, choices, value, onChoose }: PickProps<T>): ReactNode {
  const chosen = choices.find((choice) => choice.value === value)?.label ?? label;
  const items = choices.map((choice) => ({ label: choice.label, note: choice.tip, run: () => onChoose(choice.value) }));
  return <Menu label={chosen} name={`${label}: ${chosen}`} items={items} />;
}
