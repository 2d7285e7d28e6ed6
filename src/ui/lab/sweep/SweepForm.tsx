import { type ReactNode, useState } from 'react';
import { counted } from '../../../saves/words';
import { valueName } from '../../../sim/studies/settings/settings';
import type { SweepQuestion } from '../../../sim/studies/sweep/findings';
import { type LabParts, systemOf } from '../../../store/lab/labParts';
import { setSweepForm, useSweepForm } from '../../../store/lab/varyForms';
import { useSweepAsking } from '../../../store/lab/varying';
import { Button } from '../../kit/Button';
import { SettingPicker } from '../settings/SettingPicker';
import { VaryingForm } from '../settings/VaryingForm';
import styles from './sweep.module.css';

export function SweepForm({ parts, onRun }: { parts: LabParts; onRun: (question: SweepQuestion) => void }): ReactNode {
  const [system, { tunable }] = [systemOf(parts), parts];
  const { asked, faults, setting, values, question } = useSweepAsking(parts);
  const [picking, setPicking] = useState(false);
  const gamesInAll = question && question.games * question.values.length;
  const varied = setting ? [setting.id] : [];
  const run = (): void => {
    // What was suggested now stands, and does not follow a value that is taken.
    setSweepForm(system, { values });
    if (question) onRun(question);
  };
  return (
    <VaryingForm
      {...{ parts, asked, faults, varied, gamesInAll }}
      question="What does one number do? Every value plays the same seeds."
      form={useSweepForm(system)}
      set={(change) => setSweepForm(system, change)}
      counts={`For each value${gamesInAll === null ? '' : `: ${counted(gamesInAll, 'game')} in all`}`}
      onRun={run}
    >
      <fieldset className={styles.number}>
        <legend>Number</legend>
        <Button drop aria-haspopup="dialog" onClick={() => setPicking(true)}>
          {setting?.name ?? 'Choose a number'}
        </Button>
        {setting && (
          <>
            <label>
              Values to try
              <input
                type="text"
                autoComplete="off"
                maxLength={300}
                value={values}
                onChange={({ target }) => setSweepForm(system, { values: target.value })}
              />
            </label>
            <small className="muted">
              It is {valueName(tunable.format, asked.pack, setting, setting.value)} now. Give a list
              {setting.kind === 'number' && ', or a range such as 10 to 30 by 5'}.
            </small>
          </>
        )}
      </fieldset>
      {picking && (
        <SettingPicker
          title="The number to sweep"
          game={tunable}
          asked={asked}
          chosen={varied}
          onPick={(id) => setSweepForm(system, { setting: id, values: null })}
          onClose={() => setPicking(false)}
        />
      )}
    </VaryingForm>
  );
}
