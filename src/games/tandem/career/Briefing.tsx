import type { ReactNode } from 'react';
import { missionIn } from '../../../engine/tandem/flow/goals';
import type { Scene } from '../../../engine/tandem/scene';
import { Remark } from '../../../ui/kit/Remark';
import { crewName, itemName } from '../words/names';
import { BattleBrief } from './BattleBrief';
import { Story } from '../../../ui/story/Story';

export const missionKicker = ({ state }: Scene): string => `Mission ${state.mission + 1} of ${state.missions}`;

/** What the crews are told before a mission. */
export function Briefing({ scene }: { scene: Scene }): ReactNode {
  const { pack, state } = scene;
  const { name, briefing, battles } = missionIn(scene);
  return (
    <Story kicker={missionKicker(scene)} title={name} text={briefing}>
      {state.crews.map(
        ({ out }, id) =>
          out !== null && (
            <Remark key={id} tone="note">
              {crewName(state, id)} pushed the machine, and their {itemName(pack, out)} is out for this mission.
            </Remark>
          ),
      )}
      {battles.map((battle, index) => (
        <BattleBrief
          key={index}
          scene={scene}
          battle={battle}
          label={battles.length > 1 ? `Battle ${index + 1}` : 'Battle'}
        />
      ))}
    </Story>
  );
}
