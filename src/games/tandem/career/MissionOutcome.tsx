import type { ReactNode } from 'react';
import { battlePlanIn, missionIn } from '../../../engine/tandem/flow/goals';
import type { Scene } from '../../../engine/tandem/scene';
import { battleOutcome } from '../words/progress';
import { BattleNote } from './BattleBrief';
import { missionKicker } from './Briefing';
import { Story } from '../../../ui/story/Story';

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
      {state.battleResults.map((result, number) => (
        <BattleNote key={number} pack={scene.pack} battle={battlePlanIn(scene, number)} label={`Battle ${number + 1}`}>
          <p>
            <b className={result.won ? 'good' : 'bad'}>{result.won ? 'Won' : 'Lost'}</b>: {battleOutcome(result)}.
          </p>
        </BattleNote>
      ))}
    </Story>
  );
}
