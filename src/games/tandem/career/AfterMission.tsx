import type { ReactNode } from 'react';
import type { GameEvent } from '../../../engine/tandem/model/events';
import { PLAYERS } from '../../../engine/tandem/model/state';
import type { Scene } from '../../../engine/tandem/scene';
import { counted } from '../../../saves/words';
import { useMatch } from '../../../store/match/hooks';
import { tabStore } from '../../../store/tabStore';
import { Button } from '../../../ui/kit/Button';
import { Remark } from '../../../ui/kit/Remark';
import { Interlude } from '../../../ui/story/Interlude';
import { Templates } from '../crews/Templates';
import { since } from './deeds';
import { Homecoming } from './Homecoming';
import { MissionOutcome } from './MissionOutcome';
import { Refit } from './Refit';

/** The save and the mission whose refit is open. */
const useRefitting = tabStore<{ after: string | null }>('tandem refit', { after: null });

/** T30. How many more missions may be failed. */
function prospects({ pack, state }: Scene): string {
  const spare = pack.numbers.career.missionsToSpare - state.missionResults.filter((won) => !won).length;
  if (spare < 0) return 'Too many missions are lost for the career to be a success, but it goes on to its end.';
  return spare === 0
    ? 'The career is a success only if every mission left is won.'
    : `The career can spare ${counted(spare, 'more failed mission')}.`;
}

/** T27. How the mission went and what it gave, and then the refit. */
export function AfterMission({ scene, events }: { scene: Scene; events: readonly GameEvent[] }): ReactNode {
  const { pack, state } = scene;
  const after = `${useMatch(({ match }) => match.save.id)} ${state.mission}`;
  const refitting = useRefitting((store) => store.after === after);
  if (refitting) return <Refit scene={scene} onBack={() => useRefitting.setState({ after: null })} />;
  const won = state.missionResults.at(-1);
  const { level } = state;
  return (
    <Interlude
      side={PLAYERS}
      title="The crews come home"
      lead={won ? `Everyone reaches level ${level}.` : 'A failed mission gives no level.'}
      rule="T27"
      aside={<MissionOutcome scene={scene} />}
      footer={
        <Button primary onClick={() => useRefitting.setState({ after })}>
          To the refit
        </Button>
      }
    >
      <Homecoming scene={scene} events={since(events, 'missionBegan')} />
      {won ? (
        <Templates pack={pack} title={`Promoted to level ${level}`} from={level} to={level} />
      ) : (
        <Remark tone="note">{prospects(scene)}</Remark>
      )}
    </Interlude>
  );
}
