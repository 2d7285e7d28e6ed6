import type { ReactNode } from 'react';
import type { GameEvent } from '../../../engine/tandem/model/events';
import { PLAYERS } from '../../../engine/tandem/model/state';
import type { Scene } from '../../../engine/tandem/scene';
import { rateGame } from '../../../store/debriefPlace';
import { useMatchStore } from '../../../store/match/hooks';
import { openReplay } from '../../../store/matchScreens';
import { addressOf, goTo } from '../../../store/screen';
import { Button, ButtonLink } from '../../../ui/kit/Button';
import { Interlude } from '../crews/Interlude';
import { chooseMode } from '../newMatch/matchForm';
import { resultText } from '../words/progress';
import { missionKicker } from './Briefing';
import { Homecoming } from './Homecoming';
import { MissionOutcome } from './MissionOutcome';
import { Record } from './Record';
import { Story } from './Story';

/** The last mission's words, and the whole career's record. */
export function CareerEnd({ scene, events }: { scene: Scene; events: readonly GameEvent[] }): ReactNode {
  const { state } = scene;
  const store = useMatchStore();
  const conceded = state.result?.cause === 'conceded';
  const won = state.result?.winner === PLAYERS;
  const aside = conceded ? (
    <Story
      kicker={missionKicker(scene)}
      title="The file is closed"
      verdict={{ won, word: 'Conceded' }}
      text={
        won
          ? 'The GM gives way, and the field is left to the crews.'
          : 'The crews stand down, with the work unfinished.'
      }
    />
  ) : (
    <MissionOutcome scene={scene} />
  );
  const footer = (
    <>
      <Button onClick={() => openReplay(0)}>Replay</Button>
      <Button onClick={() => goTo('debrief')}>Debrief</Button>
      <Button onClick={() => rateGame(store)}>Rate and send in</Button>
      <ButtonLink primary href={addressOf('new')} onClick={() => chooseMode('career')}>
        New career
      </ButtonLink>
    </>
  );
  return (
    <Interlude side={PLAYERS} title={resultText(state)} aside={aside} footer={footer}>
      <Record scene={scene} />
      <Homecoming scene={scene} events={events} />
    </Interlude>
  );
}
