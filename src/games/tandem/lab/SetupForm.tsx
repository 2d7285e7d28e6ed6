import type { ReactNode } from 'react';
import { MOST_CREWS, TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import { type Choice, Choices } from '../../../ui/kit/Choices';
import { LabField } from '../../../ui/lab/LabForm';
import { QuestionForm } from '../../../ui/lab/QuestionForm';
import { BOT_NAMES } from '../bots/names';
import { BOTS } from '../newMatch/seats';
import { type Batch, FEWEST_CREWS, mapBars, type Mode, sharedMaps } from '../trials/batch';
import { useSetup } from './form';
import { RosterField } from './RosterField';
import { useForm } from './setup';

const MODES: Choice<Mode>[] = [
  { value: 'duel', label: 'Duels' },
  { value: 'career', label: 'Careers' },
];
const BOT_CHOICES = BOT_NAMES.map((value) => ({ value, ...BOTS[value] }));
const CAREER_SIDES = ['Crews', 'GM'] as const;

const numbers = (least: number, most: number): Choice<number>[] =>
  Array.from({ length: most - least + 1 }, (_, at) => ({ value: least + at, label: String(least + at) }));

const set = useSetup.setState;

function Play({ batch: { mode, level, crews } }: { batch: Batch }): ReactNode {
  return (
    <LabField>
      <span>{mode === 'duel' ? 'Level' : 'Crews'}</span>
      {mode === 'duel' ? (
        <Choices label="Level" choices={numbers(0, TOP_LEVEL)} value={level} onChoose={(level) => set({ level })} />
      ) : (
        <Choices
          label="Crews"
          choices={numbers(FEWEST_CREWS, MOST_CREWS)}
          value={crews}
          onChoose={(crews) => set({ crews })}
        />
      )}
    </LabField>
  );
}

export function SetupForm(): ReactNode {
  const form = useForm();
  const { setup, batch } = form;
  return (
    <QuestionForm
      form={form}
      modes={setup.kind === 'rosters' ? null : MODES}
      bots={BOT_CHOICES}
      seats={CAREER_SIDES}
      rosterField={(side) => batch.mode === 'duel' && <RosterField batch={batch} side={side} />}
      maps={{ offered: sharedMaps(batch.against ?? batch.pack, batch.pack), bars: mapBars(batch) }}
    >
      <Play batch={batch} />
    </QuestionForm>
  );
}
