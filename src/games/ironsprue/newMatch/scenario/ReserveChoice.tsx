import type { ReactNode } from 'react';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { notify } from '../../../../store/notice';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow, Choices } from '../../../../ui/kit/Choices';
import { Tip } from '../../../../ui/kit/Tip';
import { type Force, MECH_RESERVES, type Reserve, reserveLabels, SIDE_RESERVES, whyUseless } from './reserves';
import styles from './scenario.module.css';
import type { ForceChoice } from './scenarioForm';
import type { Recruit } from './setup';

interface ReserveChoiceProps {
  pack: Pack;
  role: string;
  places: readonly (Recruit | undefined)[];
  force: Force;
  onChange: (change: Partial<ForceChoice>) => void;
}

export function ReserveChoice({ pack, role, places, force, onChange }: ReserveChoiceProps): ReactNode {
  const { reserves, builds } = force;
  const labels = reserveLabels(pack);
  const carrier = builds[force.carrier];
  const carriers = places.flatMap((recruit, value) => (recruit ? { value, label: recruit.name } : []));
  const switches = (group: readonly Reserve[], label: string): ReactNode => (
    <ButtonRow role="group" aria-label={label}>
      {group.map((reserve) => {
        const [name, tip] = labels[reserve];
        const [bar, on] = [carrier && whyUseless(pack, carrier, reserve), reserves.includes(reserve)];
        const toggled = on ? reserves.filter((other) => other !== reserve) : [...reserves, reserve];
        return (
          <Tip key={reserve} text={bar ?? tip}>
            <Button
              aria-pressed={on && !bar}
              aria-disabled={bar !== undefined}
              onClick={() => (bar ? notify(bar) : onChange({ reserves: toggled }))}
            >
              {name}
            </Button>
          </Tip>
        );
      })}
    </ButtonRow>
  );
  return (
    <div className={styles.reserves}>
      <span>For all</span>
      {switches(SIDE_RESERVES, `${role}, reserves for all`)}
      <span>For one</span>
      {switches(MECH_RESERVES, `${role}, reserves for one mech`)}
      <span>That one</span>
      <Choices
        label={`${role}, who carries them`}
        choices={carriers}
        value={carriers[force.carrier]?.value}
        onChoose={(place) => onChange({ carrier: place })}
      />
    </div>
  );
}
