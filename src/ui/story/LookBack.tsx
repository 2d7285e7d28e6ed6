import type { ReactNode } from 'react';
import { rateGame } from '../../store/debriefPlace';
import { useMatchStore } from '../../store/match/hooks';
import { openReplay } from '../../store/matchScreens';
import { goTo } from '../../store/screen';
import { Button } from '../kit/Button';

/** The ways to look back on a finished campaign. */
export function LookBack(): ReactNode {
  const store = useMatchStore();
  return (
    <>
      <Button onClick={() => openReplay(0)}>Replay</Button>
      <Button onClick={() => goTo('debrief')}>Debrief</Button>
      <Button onClick={() => rateGame(store)}>Rate and send in</Button>
    </>
  );
}
