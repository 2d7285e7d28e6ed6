import type { ReactNode } from 'react';
import {
  corePowerLeft,
  durabilityLeft,
  fullDurability,
  fullHp,
  repairCap,
  wearOf,
} from '../../../../engine/campaign/company/stats';
import { NO_WEAR, pilotOf } from '../../../../engine/campaign/model/lookup';
import type { PilotCondition, PilotId } from '../../../../engine/campaign/model/terms';
import type { Scene } from '../../../../engine/campaign/scene';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import { type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow, type Choice, Choices } from '../../../../ui/kit/Choices';
import { Toggle } from '../../../../ui/kit/Toggle';
import { toggled } from '../draft';
import { Labelled, Line } from '../../fields/Labelled';
import { Stepper } from '../../fields/Stepper';
import styles from './overrule.module.css';

const STATUSES: Choice<PilotCondition['status']>[] = [
  { value: 'standing', label: 'Standing' },
  { value: 'down', label: 'Down and Out' },
  { value: 'dead', label: 'Dead' },
];

interface ConditionFieldsProps {
  scene: Scene;
  id: PilotId;
  value: PilotCondition;
  onChange: (condition: PilotCondition) => void;
}

/** N14, N15, N17. How a pilot and their mech stand. HP and status keep in step, as do the Core and the wreck. */
export function ConditionFields({ scene, id, value, onChange }: ConditionFieldsProps): ReactNode {
  const { pack, state } = scene;
  const now = pilotOf(state, id);
  const pilot = { ...now, ...value };
  const { wear } = value;
  const change = (changed: Partial<PilotCondition>): void => onChange({ ...value, ...changed });
  const setPart = (part: Location, left: number): void =>
    change({ wear: wearOf(pack, pilot, { [part]: left }), ...(part === 'core' && { wrecked: left === 0 }) });
  const [repairs, corePower] = [repairCap(scene, id), corePowerLeft(scene, id) + now.corePowerSpent];
  return (
    <>
      <Labelled label="The pilot">
        <Choices
          label="Status"
          choices={STATUSES}
          value={value.status}
          onChoose={(status) => change({ status, hp: status === 'standing' ? Math.max(1, value.hp) : 0 })}
        />
        <Line>
          <Stepper
            label="HP"
            most={fullHp(pack, state.level)}
            value={value.hp}
            onChange={(hp) => change({ hp, status: hp > 0 ? 'standing' : value.status === 'dead' ? 'dead' : 'down' })}
          />
          <Toggle
            label="Rattled"
            tip="1 Difficulty on their next check."
            on={value.rattled}
            onChange={(rattled) => change({ rattled })}
          />
        </Line>
      </Labelled>
      <Labelled label={`${pilot.loadout.mech.name}${value.wrecked ? ', destroyed' : ''}`}>
        <div className={styles.parts}>
          {LOCATIONS.map((part) => (
            <div key={part} className="row">
              <Stepper
                label={PART_NAMES[part]}
                most={fullDurability(pack, pilot, part)}
                value={durabilityLeft(pack, pilot, part)}
                onChange={(left) => setPart(part, left)}
              />
              <Button
                small
                aria-label={`${PART_NAMES[part]}: critical`}
                aria-pressed={wear.criticals.includes(part)}
                disabled={durabilityLeft(pack, pilot, part) === 0}
                onClick={() => change({ wear: { ...wear, criticals: toggled(wear.criticals, part) } })}
              >
                Critical
              </Button>
            </div>
          ))}
        </div>
        <Line>
          <Stepper
            label="Repairs"
            most={99}
            value={Math.max(0, repairs - value.repairsSpent)}
            onChange={(left) => change({ repairsSpent: repairs - left })}
          />
          <Stepper
            label="Core power"
            most={corePower}
            value={corePower - value.corePowerSpent}
            onChange={(left) => change({ corePowerSpent: corePower - left })}
          />
        </Line>
        <ButtonRow>
          <Button onClick={() => change({ wear: NO_WEAR, wrecked: false })}>Make it whole</Button>
          <Button onClick={() => setPart('core', 0)}>Wreck it</Button>
          {Object.values(wear.loadUses).some(Boolean) && (
            <Button onClick={() => change({ wear: { ...wear, loadUses: {} } })}>Refill its loads</Button>
          )}
        </ButtonRow>
      </Labelled>
    </>
  );
}
