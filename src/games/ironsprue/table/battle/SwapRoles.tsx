import type { ReactNode } from 'react';
import { present } from '../../../../engine/core/inconsistency';
import { battleOf } from '../../../../engine/ironsprue/model/lookup';
import { useStoreOf } from '../../../../store/match/hooks';
import { Button } from '../../../../ui/kit/Button';
import { ironsprue } from '../../files/game';
import { startMatch } from '../../newMatch/start';

/** The same battle, with each player on the other's side. */
export function SwapRoles(): ReactNode {
  const store = useStoreOf(ironsprue);
  const swap = (): void => {
    const { pack, state, save } = store.getState().match;
    const { setup } = battleOf(state);
    const [first, second] = setup.sides;
    const sides: typeof setup.sides = [
      { ...first, name: second.name },
      { ...second, name: first.name },
    ];
    const command = { type: 'beginBattle', setup: { ...setup, sides }, map: present(state.maps[0], 'map') } as const;
    startMatch(pack, command, { seats: [save.seats[1], save.seats[0]] });
  };
  return <Button onClick={swap}>Swap roles</Button>;
}
