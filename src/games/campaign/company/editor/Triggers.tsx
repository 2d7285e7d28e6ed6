import type { ReactNode } from 'react';
import type { Sheet } from '../../../../engine/campaign/pack/sheet';
import { signed } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { triggerLabel } from '../words';
import styles from './editor.module.css';
import type { EditorProps } from './limits';
import { Stepper } from './Stepper';
import { TriggerPicker } from './TriggerPicker';

/** The most that a sheet can hold. */
const [MOST_BONUS, MOST_TRIGGERS] = [20, 40];

/** N10. One that is lowered to nothing is gone. */
export function Triggers({ pack, sheet, limits, onChange }: EditorProps): ReactNode {
  const { triggers } = sheet;
  const { triggerStep, triggers: wanted } = pack.numbers.pilot;
  const set = (changed: Sheet['triggers']): void =>
    onChange({ ...sheet, triggers: changed.filter(({ bonus }) => bonus > 0) });
  const has = (id: string): boolean => triggers.some(({ trigger }) => trigger === id);
  const spare = pack.triggers.find(({ id }) => !has(id));
  // A company that was made under other rules may have too many, or the wrong bonus.
  const isFixed = limits.isNew && triggers.length <= wanted && triggers.every(({ bonus }) => bonus === triggerStep);
  return (
    <section className={styles.group} aria-label="Triggers">
      <h3>
        Triggers <RuleLink rule="N10" /> {isFixed && <small>{signed(triggerStep)} to a roll that one fits</small>}
      </h3>
      {triggers.map((each, at) => (
        <div key={at} className={styles.line}>
          <TriggerPicker
            pack={pack}
            label={`Trigger ${at + 1}`}
            choice={each}
            barred={(id) => (has(id) ? 'Chosen already.' : undefined)}
            onChoose={(choice) => set(triggers.with(at, { ...choice, bonus: each.bonus }))}
          />
          {!isFixed && (
            <Stepper
              name={triggerLabel(pack, each)}
              value={each.bonus}
              most={MOST_BONUS}
              onChange={(bonus) => set(triggers.with(at, { ...each, bonus }))}
            />
          )}
        </div>
      ))}
      {spare && triggers.length < (limits.isNew ? wanted : MOST_TRIGGERS) && (
        <Button onClick={() => set([...triggers, { trigger: spare.id, bonus: triggerStep }])}>Add a trigger</Button>
      )}
    </section>
  );
}
