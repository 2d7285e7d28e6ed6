import { type ReactNode, useEffect } from 'react';
import type { Pack } from '../../../engine/campaign/pack/pack';
import type { Sheet } from '../../../engine/campaign/pack/sheet';
import { MOST_MECHS } from '../../../engine/ironsprue/battle/setup';
import { notify } from '../../../store/notice';
import { Button } from '../../../ui/kit/Button';
import { Menu } from '../../../ui/kit/Menu';
import { NameField } from '../../../ui/kit/NameField';
import { bench } from '../bench/benchStore';
import { newPilotLimits } from '../company/editor/limits';
import { NewPilot } from '../company/NewPilot';
import { pilotFaults, rosterOf } from '../files/roster';
import { callUp, dealAgain, dealPilot, useForm } from './form';
import styles from './new-match.module.css';

function Kept({ pilots }: { pilots: Sheet[] }): ReactNode {
  const { rosters } = bench.useRosters();
  useEffect(() => void bench.loadRosters(), []);
  const keep = (): void => {
    bench.receiveRoster(rosterOf({ company: useForm.getState().company, pilots }));
    notify('The company is on the bench, where its sheets print.');
  };
  const stored = rosters.map(({ roster }) => ({
    label: `Call up ${roster.name}`,
    note: roster.pilots.map(({ name }) => name).join(', '),
    run: () => callUp(roster),
  }));
  const keeping = { label: 'Keep this company', note: 'To print, share or use again', run: keep };
  return <Menu label="Bench" items={stored.length > 0 ? [keeping, null, ...stored] : [keeping]} />;
}

/** `pilots` are those of the form who are going. With `anySize`, more may join and some may be left out. */
export function Company({ pack, pilots, anySize }: { pack: Pack; pilots: Sheet[]; anySize: boolean }): ReactNode {
  const form = useForm();
  const faults = pilotFaults(pack, pilots);
  const limits = newPilotLimits(pack);
  const remove = (place: number): void => useForm.setState({ pilots: form.pilots.toSpliced(place, 1) });
  return (
    <section className={styles.company} aria-label="The company">
      <div className={styles.heading}>
        <h2>The company</h2>
        <NameField
          className={styles.name}
          label="Company name"
          name={form.company}
          onRename={(company) => useForm.setState({ company })}
        />
        {anySize && pilots.length < MOST_MECHS && (
          <Button onClick={() => dealPilot(pack, pilots.length)}>Add a pilot</Button>
        )}
        <Button onClick={() => dealAgain(pack)}>Deal again</Button>
        <Kept pilots={pilots} />
      </div>
      <div className={styles.pilots}>
        {pilots.map((sheet, place) => (
          <NewPilot
            key={place}
            {...{ pack, sheet, limits }}
            others={pilots.toSpliced(place, 1)}
            fault={faults[place] ?? null}
            onChange={(changed) => useForm.setState({ pilots: form.pilots.with(place, changed) })}
            onDeal={() => dealPilot(pack, place)}
            onRemove={anySize && pilots.length > 1 ? () => remove(place) : undefined}
          />
        ))}
      </div>
    </section>
  );
}
