import type { ReactNode } from 'react';
import type { Choice } from '../../../ui/kit/Choices';
import { Menu } from '../../../ui/kit/Menu';
import { QuestionForm } from '../../../ui/lab/QuestionForm';
import type { BotName } from '../bots/names';
import { useSetup } from './form';
import { useForm } from './setup';

const BOTS: Choice<BotName>[] = [
  { value: 'random', label: 'Random', tip: 'Does anything that the rules allow.' },
  { value: 'veteran', label: 'Veteran', tip: 'Goes by the odds, never reads ahead, and fights for the goal.' },
];

export function SetupForm(): ReactNode {
  const form = useForm();
  const { pack, against, operation } = form.batch;
  const { operations } = against ?? pack;
  const chosen = operations.find(({ id }) => id === operation)?.name ?? 'None';
  return (
    <QuestionForm
      form={form}
      question={against ? undefined : 'Is every scene reached, and is any battle too hard or too easy?'}
      modes={null}
      bots={BOTS}
      seats={['Pilots', 'Enemy']}
    >
      <Menu
        label={chosen}
        name={`Operation: ${chosen}`}
        items={operations.map(({ id, name }) => ({ label: name, run: () => useSetup.setState({ operation: id }) }))}
      />
    </QuestionForm>
  );
}
