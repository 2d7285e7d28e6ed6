import type { ReactNode } from 'react';
import { battlePlanIn, missionIn } from '../../../engine/tandem/flow/goals';
import type { Scene } from '../../../engine/tandem/scene';
import { battleOutcome } from '../words/progress';
import { missionKicker } from './Briefing';
import { Story } from './Story';

/** How the mission that has just ended went, in its own words and battle by battle. */
export function MissionOutcome({ scene }: { scene: Scene }): ReactNode {
  const { state } = scene;
  const mission = missionIn(scene);
  const won = state.missionResults[state.mission] === true;
  return (
    <Story
      kicker={missionKicker(scene)}
      title={mission.name}
      verdict={{ won, word: won ? 'Won' : 'Failed' }}
      text={won ? mission.won : mission.lost}
    >
      <ul className="plain-list muted" aria-label="Battles">
        {state.battleResults.map((result, number) => (
          <li key={number}>
            <b className={result.won ? 'good' : 'bad'}>
              {battlePlanIn(scene, number).name} was {result.won ? 'won' : 'lost'}
            </b>
            : {battleOutcome(result)}.
          </li>
        ))}
      </ul>
    </Story>
  );
}
