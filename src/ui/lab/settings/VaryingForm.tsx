import type { ReactNode } from 'react';
import { untriedWarning } from '../../../sim/studies/settings/checks';
import { settingOf } from '../../../sim/studies/settings/settings';
import { matchupOf } from '../../../sim/studies/settings/tunable';
import type { LabParts } from '../../../store/lab/labParts';
import type { VaryForm } from '../../../store/lab/varyForms';
import type { Asking } from '../../../store/lab/varying';
import { choosePack } from '../../../store/packs/choosing';
import { workersToUse } from '../../../store/runOnWorkers';
import { Button } from '../../kit/Button';
import { Menu } from '../../kit/Menu';
import { Remark } from '../../kit/Remark';
import { PackFields } from '../LabFields';
import { LabField, LabForm } from '../LabForm';
import { roughly } from '../LabProgress';
import styles from './settings.module.css';

interface VaryingFormProps extends Asking {
  parts: LabParts;
  question: string;
  form: VaryForm;
  set: (change: Partial<VaryForm>) => void;
  /** The IDs of the settings that it varies. */
  varied: readonly string[];
  /** What the number of games counts. */
  counts: string;
  /** Null while it cannot be run. */
  gamesInAll: number | null;
  onRun: () => void;
  children: ReactNode;
}

/** What the forms of Sweep and Tune share: the pack, who plays, the games and how long they will take. */
export function VaryingForm(props: VaryingFormProps): ReactNode {
  const { parts, question, asked, faults, form, set, varied, counts, gamesInAll, onRun, children } = props;
  const [{ tunable, packStore }, { pack, matchup }] = [parts, asked];
  const { name, seconds } = matchupOf(tunable, matchup);
  const settings = varied.map((id) => settingOf(tunable.format, pack, id));
  const warning = gamesInAll !== null && untriedWarning(tunable, asked, settings);
  const time = gamesInAll !== null && `, about ${roughly((gamesInAll * seconds) / workersToUse())}`;
  return (
    <LabForm
      games={form.games}
      seed={form.seed}
      faults={faults}
      onChange={set}
      numbers={
        <small className={`muted ${styles.wide}`}>
          {counts}
          {time}.
        </small>
      }
      disabled={gamesInAll === null}
      onRun={onRun}
    >
      <fieldset>
        <legend>Question</legend>
        <p className="muted">{question}</p>
        <PackFields
          store={packStore}
          batch={asked}
          onChoose={(picked) => 'pack' in picked && choosePack(packStore, picked.pack)}
        />
        <LabField>
          <span>Play</span>
          <Menu
            label={name}
            name={`Play: ${name}`}
            items={tunable.matchups.map((each) => ({ label: each.name, run: () => set({ matchup: each.id }) }))}
          />
        </LabField>
      </fieldset>
      {children}
      {warning && (
        <Remark tone="note" className={styles.taken}>
          {warning.text}
          {warning.instead !== null && (
            <Button small onClick={() => set({ matchup: warning.instead })}>
              Play {matchupOf(tunable, warning.instead).name.toLowerCase()}
            </Button>
          )}
        </Remark>
      )}
    </LabForm>
  );
}
