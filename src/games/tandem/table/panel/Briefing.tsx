import type { ReactNode } from 'react';
import { battlePlanIn, forcesOf } from '../../../../engine/tandem/flow/goals';
import type { Scene } from '../../../../engine/tandem/scene';
import { Remark } from '../../../../ui/kit/Remark';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { goalProgress, goalText } from '../../words/items';

const MET = 'The goal is met';

/** T25. Null in a duel. */
export function goalWords(scene: Scene): { text: string; progress: string; met: boolean } | null {
  const goal = scene.state.battle?.goal;
  if (!goal) return null;
  const targets = forcesOf(scene, battlePlanIn(scene)).filter(({ role }) => role === 'target').length;
  const { met } = goal;
  if (met && scene.state.battle?.stage !== 'over')
    return { met, progress: MET, text: 'Leave by an exit, clear the field, or last out the rounds.' };
  return { met, progress: met ? MET : goalProgress(goal, goal.progress), text: goalText(goal, targets) };
}

/** The story of a career's battle, and its goal. */
export function Briefing({ scene }: { scene: Scene }): ReactNode {
  const goal = goalWords(scene);
  return (
    goal && (
      <>
        <p>{battlePlanIn(scene).text}</p>
        <Remark tone="note">
          {goal.text} <RuleLink rule="T25" />
        </Remark>
      </>
    )
  );
}
