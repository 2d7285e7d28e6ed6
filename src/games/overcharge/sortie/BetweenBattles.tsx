import type { ReactNode } from 'react';
import { SQUAD } from '../../../engine/overcharge/model/state';
import type { Scene } from '../../../engine/overcharge/scene';
import { useAsked } from '../../../store/match/asked';
import { useSeats } from '../../../store/match/hooks';
import { AppBar } from '../../../ui/kit/AppBar';
import { BotAtWork } from '../../../ui/match/BotAtWork';
import { Trail } from '../../../ui/story/Trail';
import { overcharge } from '../files/game';
import { sideName } from '../words/names';
import { Drydock } from './Drydock';
import { MovingOut } from './MovingOut';
import { Repairs } from './Repairs';
import { stagesOf } from './Stories';

function Page({ scene }: { scene: Scene }): ReactNode {
  const { state } = scene;
  const seats = useSeats();
  if (state.phase === 'over') return <Drydock scene={scene} />;
  if (state.phase === 'battle') return <MovingOut scene={scene} />;
  if (seats[SQUAD].kind === 'bot')
    return <BotAtWork side={SQUAD} name={sideName(state, SQUAD)} doing="is making repairs" />;
  return <Repairs scene={scene} />;
}

/** All of a sortie that is chosen or told off the board. `menu` is the buttons of the top bar. */
export default function BetweenBattles({ menu }: { menu: ReactNode }): ReactNode {
  const { scene } = useAsked(overcharge);
  return (
    <>
      <AppBar actions={menu}>
        <Trail label="Battles" {...stagesOf(scene)} over={scene.state.result !== null} />
      </AppBar>
      <Page scene={scene} />
    </>
  );
}
