import { type ReactNode, useState } from 'react';
import { valueName } from '../../../sim/studies/settings/settings';
import { type TuneQuestion, untunable } from '../../../sim/studies/tune/question';
import { type LabParts, systemOf } from '../../../store/lab/labParts';
import { type RangeForm, setTuneForm, useTuneForm } from '../../../store/lab/varyForms';
import { useTuneAsking } from '../../../store/lab/varying';
import { Button } from '../../kit/Button';
import { SettingPicker } from '../settings/SettingPicker';
import { VaryingForm } from '../settings/VaryingForm';
import { AimsToMeet } from './AimsToMeet';
import styles from './tune.module.css';

export function TuneForm({ parts, onRun }: { parts: LabParts; onRun: (question: TuneQuestion) => void }): ReactNode {
  const [system, { tunable }] = [systemOf(parts), parts];
  const form = useTuneForm(system);
  const { asked, faults, ranges, question } = useTuneAsking(parts);
  const [picking, setPicking] = useState(false);
  const varied = ranges.map(({ setting }) => setting.id);
  const toggle = (id: string): void => {
    const others = form.ranges.filter(({ setting }) => setting !== id);
    setTuneForm(system, { ranges: varied.includes(id) ? others : [...others, { setting: id, ends: null }] });
  };
  const type = (id: string, ends: RangeForm['ends']): void =>
    setTuneForm(system, { ranges: form.ranges.map((range) => (range.setting === id ? { ...range, ends } : range)) });
  const run = (): void => {
    setTuneForm(system, {
      ranges: ranges.map(({ setting, low, high }) => ({ setting: setting.id, ends: [low, high] })),
    });
    if (question) onRun(question);
  };
  return (
    <VaryingForm
      {...{ parts, asked, faults, form, varied }}
      question="What is the smallest change that meets the aims?"
      set={(change) => setTuneForm(system, change)}
      counts="The most games to play in all"
      gamesInAll={question?.games ?? null}
      onRun={run}
    >
      <AimsToMeet
        parts={parts}
        asked={asked}
        ignored={form.ignored}
        onIgnore={(ignored) => setTuneForm(system, { ignored })}
      />
      <fieldset>
        <legend>Numbers that may move</legend>
        {ranges.map(({ setting, low, high, isWrong }) => {
          const { id, name, value } = setting;
          const end = (word: string, text: string, ends: (typed: string) => [string, string]): ReactNode => (
            <input
              type="text"
              aria-label={`${name}, ${word}`}
              aria-invalid={isWrong}
              autoComplete="off"
              maxLength={12}
              value={text}
              onChange={({ target }) => type(id, ends(target.value))}
            />
          );
          return (
            <div key={id} className={styles.range}>
              <p>
                <b>{name}</b> <span className="muted">is {valueName(tunable.format, asked.pack, setting, value)}</span>
              </p>
              {end('from', low, (typed) => [typed, high])}
              to
              {end('to', high, (typed) => [low, typed])}
              <Button small aria-label={`Remove ${name}`} onClick={() => toggle(id)}>
                Remove
              </Button>
            </div>
          );
        })}
        <Button className={styles.whole} onClick={() => setPicking(true)}>
          Choose numbers
        </Button>
      </fieldset>
      {picking && (
        <SettingPicker
          several
          title="The numbers that may move"
          game={tunable}
          asked={asked}
          barred={untunable}
          chosen={varied}
          onPick={toggle}
          onClose={() => setPicking(false)}
        />
      )}
    </VaryingForm>
  );
}
