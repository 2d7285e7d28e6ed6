import type { ReactNode } from 'react';
import type { GameEvent } from '../../../engine/tandem/model/events';
import { PLAYERS } from '../../../engine/tandem/model/state';
import type { Scene } from '../../../engine/tandem/scene';
import { addressOf } from '../../../store/screen';
import { ButtonLink } from '../../../ui/kit/Button';
import { LookBack } from '../../../ui/story/LookBack';
import { Interlude } from '../../../ui/story/Interlude';
import { chooseMode } from '../newMatch/matchForm';
import { resultText } from '../words/progress';
import { missionKicker } from './Briefing';
import { Homecoming } from './Homecoming';
import { MissionOutcome } from './MissionOutcome';
import { Record } from '../../../ui/story/Record';
import { Story } from '../../../ui/story/Story';

/** The last mission's words, and the whole career's record. */
export function CareerEnd({ scene, events }: { scene: Scene; events: readonly GameEvent[] }): ReactNode {
  const { state } = scene;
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
      <LookBack />
      <ButtonLink primary href={addressOf('new')} onClick={() => chooseMode('career')}>
        New career
      </ButtonLink>
    </>
  );
  return (
    <Interlude side={PLAYERS} title={resultText(state)} aside={aside} footer={footer}>
      <Record stages={scene.pack.missions} results={state.missionResults} />
      <Homecoming scene={scene} events={events} />
    </Interlude>
  );
}
