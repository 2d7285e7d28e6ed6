import type { ReactNode } from 'react';
import type { GameEvent } from '../../../engine/tandem/model/events';
import { PLAYERS } from '../../../engine/tandem/model/state';
import type { Scene } from '../../../engine/tandem/scene';
import { rateGame } from '../../../store/debriefPlace';
import { useMatchStore } from '../../../store/match/hooks';
import { openReplay } from '../../../store/matchScreens';
import { exportGame } from '../../../store/resumeGame';
import { addressOf, goTo } from '../../../store/screen';
import { Button, ButtonLink } from '../../../ui/kit/Button';
import { Card } from '../../../ui/kit/Card';
import { Stats } from '../../../ui/kit/Stats';
import { Interlude } from '../crews/Interlude';
import { chooseMode } from '../newMatch/matchForm';
import { resultText } from '../words/progress';
import { missionKicker } from './Briefing';
import { Homecoming } from './Homecoming';
import { MissionOutcome } from './MissionOutcome';
import { Story } from './Story';

function outcomeOf(won: boolean | undefined): ReactNode {
  if (won === undefined) return <span className="muted">Not finished</span>;
  return <span className={won ? 'good' : 'bad'}>{won ? 'Won' : 'Failed'}</span>;
}

/** The last mission's words, and the whole career's record. */
export function CareerEnd({ scene, events }: { scene: Scene; events: readonly GameEvent[] }): ReactNode {
  const { pack, state } = scene;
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
      <ButtonLink href={addressOf('home')}>Home</ButtonLink>
      <Button onClick={() => openReplay(0)}>Replay</Button>
      <Button onClick={() => goTo('debrief')}>Debrief</Button>
      <Button onClick={() => rateGame(store)}>Rate and send in</Button>
      <Button onClick={exportGame}>Export</Button>
      <ButtonLink primary href={addressOf('new')} onClick={() => chooseMode('career')}>
        New career
      </ButtonLink>
    </>
  );
  return (
    <Interlude side={PLAYERS} title={resultText(state)} aside={aside} footer={footer}>
      <Card aria-label="The record" quiet>
        <h2 className="minor">The record</h2>
        <Stats
          rows
          items={pack.missions.map(({ name }, index) => [
            `${index + 1}. ${name}`,
            outcomeOf(state.missionResults[index]),
          ])}
        />
      </Card>
      <Homecoming scene={scene} events={events} />
    </Interlude>
  );
}
