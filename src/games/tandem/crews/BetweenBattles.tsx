import type { ReactNode } from 'react';
import { pendingDecision } from '../../../engine/tandem/flow/decision';
import type { Scene } from '../../../engine/tandem/scene';
import { useAsked } from '../../../store/match/asked';
import { usePlaybackOf, useSeats } from '../../../store/match/hooks';
import { AppBar } from '../../../ui/kit/AppBar';
import { AfterMission } from '../career/AfterMission';
import { CareerEnd } from '../career/CareerEnd';
import { Halt } from '../career/Halt';
import { Trail } from '../../../ui/story/Trail';
import { tandem } from '../files/game';
import { BotChoosing } from './BotChoosing';
import { Loadout } from './Loadout';
import { Muster } from './Muster';
import { useStage } from './stage';

function Page({ scene }: { scene: Scene }): ReactNode {
  const { events: all, cursor } = usePlaybackOf(tandem);
  const events = all.slice(0, cursor);
  const stage = useStage();
  const seats = useSeats();
  const { phase } = scene.state;
  const side = phase === 'battle' ? undefined : pendingDecision(scene)?.side;
  if (side !== undefined && seats[side].kind === 'bot') return <BotChoosing scene={scene} side={side} />;
  if (phase === 'over') return <CareerEnd scene={scene} events={events} />;
  if (phase === 'refit') return <AfterMission scene={scene} events={events} />;
  if (phase === 'repairs' || phase === 'battle')
    return stage.kind === 'between' && <Halt scene={scene} events={events} onMoveOn={stage.moveOn} />;
  if (side === undefined) return null;
  const Chooser = phase === 'muster' ? Muster : Loadout;
  return <Chooser key={side} scene={scene} side={side} />;
}

/** All that is chosen or told off the board. `menu` is the buttons of the top bar. */
export default function BetweenBattles({ menu }: { menu: ReactNode }): ReactNode {
  const { scene } = useAsked(tandem);
  const { mode, missionResults, result } = scene.state;
  return (
    <>
      <AppBar actions={menu}>
        {mode === 'career' && (
          <Trail label="Missions" stages={scene.pack.missions} results={missionResults} over={result !== null} />
        )}
      </AppBar>
      <Page scene={scene} />
    </>
  );
}
