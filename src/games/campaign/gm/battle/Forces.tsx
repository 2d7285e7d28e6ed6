import type { ReactNode } from 'react';
import type { Plan } from '../../../../engine/campaign/model/terms';
import type { Scene } from '../../../../engine/campaign/scene';
import { Menu } from '../../../../ui/kit/Menu';
import { Select } from '../../../../ui/kit/Select';
import { LineUp } from '../../../ironsprue/newMatch/scenario/LineUp';
import { type Offer, recruitsOf } from '../../../ironsprue/newMatch/scenario/setup';
import { Labelled, Line, More } from '../../fields/Labelled';
import { Stepper } from '../../fields/Stepper';
import { alliesIn, type BattleDraft, enemiesIn, type Enlisted, type Places } from './plan';

export interface BattleFieldsProps {
  scene: Scene;
  draft: BattleDraft;
  plan: Plan;
  recruits: readonly Enlisted[];
  change: (change: Partial<BattleDraft>) => void;
}

export const keysOf = (places: readonly (Enlisted | undefined)[]): Places =>
  places.map((recruit) => recruit?.key ?? null);

/** N19. The enemy's mechs, their reinforcement, and the company's allies. */
export function Forces({
  scene,
  draft,
  plan,
  recruits,
  rosters,
  change,
}: BattleFieldsProps & { rosters: readonly Offer[] }): ReactNode {
  const [enemies, allies] = [enemiesIn(scene, draft, recruits), alliesIn(scene, draft, recruits)];
  const shared = { pack: scene.pack.table, recruits };
  const whole = rosters.map((roster) => ({
    label: roster.name,
    note: roster.mechs.map(({ name }) => name).join(', '),
    run: () => change({ enemies: keysOf(recruitsOf(roster)) }),
  }));
  const arrival = plan.enemy.reinforcement?.round;
  return (
    <>
      <Labelled label="The enemy">
        <LineUp
          {...shared}
          side={1}
          role="Enemy"
          places={enemies}
          hunted={draft.goal === 'destroy'}
          onChoose={(place, key) => change({ enemies: keysOf(enemies).with(place, key) })}
        />
      </Labelled>
      <Line>
        <Menu label="Field a whole roster" items={whole} />
        <Select
          narrow
          label="Reinforcement"
          options={recruits}
          value={draft.reinforcement ?? undefined}
          none="No reinforcement"
          onChoose={(reinforcement) => change({ reinforcement })}
        />
        {arrival !== undefined && (
          <Stepper
            label="Reinforces in round"
            least={1}
            most={plan.rounds}
            value={arrival}
            onChange={(round) => change({ arrival: round })}
          />
        )}
      </Line>
      {allies.length > 0 && (
        <More label={`The company’s allies: ${plan.allies.map(({ build }) => build.name).join(', ') || 'none'}`}>
          <LineUp
            {...shared}
            side={0}
            role="Ally"
            places={allies}
            hunted={false}
            onChoose={(place, key) => change({ allies: keysOf(allies).with(place, key) })}
          />
        </More>
      )}
    </>
  );
}
