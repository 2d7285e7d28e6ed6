import type { ReactNode } from 'react';
import { type Goal, MOST_MECHS } from '../../../../engine/ironsprue/battle/setup';
import { zoneName } from '../../../../engine/ironsprue/board/map';
import { type Choice, Choices } from '../../../../ui/kit/Choices';
import { Labelled, Line } from '../../fields/Labelled';
import { Pick } from '../../fields/Pick';
import { Stepper } from '../../fields/Stepper';
import { type BattleFieldsProps, keysOf } from './Forces';
import { enemiesIn } from './plan';

const GOALS: Choice<Goal['kind']>[] = [
  { value: 'score', label: 'Win on points' },
  { value: 'destroy', label: 'Destroy a mech' },
  { value: 'hold', label: 'Hold a zone' },
  { value: 'reach', label: 'Reach an exit' },
  { value: 'survive', label: 'Survive' },
];

const MOST_ROUNDS = 20;

/** N19. What the company must do, and by when. */
export function GoalFields({ scene, draft, plan, recruits, change }: BattleFieldsProps): ReactNode {
  const { goal, map, rounds, enemy } = plan;
  const putFirst = (mech: number): void => {
    const keys = keysOf(enemiesIn(scene, draft, recruits)).filter((key) => key !== null);
    change({ enemies: [...keys.slice(mech, mech + 1), ...keys.toSpliced(mech, 1)] });
  };
  return (
    <Labelled label="The company must">
      <Choices label="Goal" choices={GOALS} value={goal.kind} onChoose={(kind) => change({ goal: kind })} />
      <Line>
        <Stepper
          label="Rounds"
          least={1}
          most={MOST_ROUNDS}
          value={rounds}
          onChange={(count) => change({ rounds: count })}
        />
        {goal.kind === 'destroy' && (
          <Pick
            label="Target"
            choices={enemy.mechs.map(({ build }, value) => ({ value, label: build.name }))}
            value={goal.mech}
            onChoose={putFirst}
          />
        )}
        {goal.kind === 'hold' && (
          <Choices
            label="Zone"
            choices={map.zones.map((_, value) => ({ value, label: `Zone ${zoneName(value)}` }))}
            value={goal.zone}
            onChoose={(zone) => change({ zone })}
          />
        )}
        {goal.kind === 'reach' && (
          <Stepper
            label="Mechs to get out"
            least={1}
            most={MOST_MECHS}
            value={goal.mechs}
            onChange={(leaving) => change({ leaving })}
          />
        )}
      </Line>
    </Labelled>
  );
}
