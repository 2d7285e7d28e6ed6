import type { ReactNode } from 'react';
import { Choices } from '../../../ui/kit/Choices';
import { useScenarioForm } from './scenario/scenarioForm';

const MODES = [
  { value: false, label: 'Match', tip: 'Three mechs a side, picked in secret, fight for zones and kills.' },
  { value: true, label: 'Scenario', tip: 'One to five mechs a side, and a goal for one of them.' },
];

export function ModeChoice(): ReactNode {
  const open = useScenarioForm((form) => form.open);
  return (
    <Choices
      label="Kind of game"
      choices={MODES}
      value={open}
      onChoose={(on) => useScenarioForm.setState({ open: on })}
    />
  );
}
