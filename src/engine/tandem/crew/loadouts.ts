import { type Refusal, refuse } from '../../core/refusal';
import type { Side } from '../../core/sides';
import type { CommandOf } from '../model/commands';
import { emit, type Play, type Scene } from '../scene';
import { loadoutRefusal, orderPoints } from './legality';
import { crewsOf } from './muster';

/** T19. */
export function loadoutsRefusal({ pack, state }: Scene, side: Side, loadouts: readonly string[][]): Refusal | null {
  if (loadouts.length !== crewsOf(state, side).length)
    return refuse('crewCount', 'T19', 'Each Operator needs a loadout, even an empty one.');
  return loadouts.map((orders) => loadoutRefusal(pack, orders, state.level)).find(Boolean) ?? null;
}

export function chooseOrders(play: Play, side: Side, loadouts: readonly string[][]): void {
  const chosen = crewsOf(play.state, side).map((unit, index) => ({ unit, orders: loadouts[index] ?? [] }));
  emit(play, { type: 'ordersChosen', side, loadouts: chosen });
}

/** No Orders, and one of each that still fits, beginning from each Order that can be afforded. */
export function loadoutOptions({ pack, state }: Scene, side: Side): CommandOf<'chooseOrders'>[] {
  const affordable = pack.orders.filter(({ points }) => points <= orderPoints(pack, state.level));
  const loadouts = affordable.map((_, first) => {
    const orders: string[] = [];
    for (const { id } of [...affordable.slice(first), ...affordable.slice(0, first)])
      if (!loadoutRefusal(pack, [...orders, id], state.level)) orders.push(id);
    return orders;
  });
  return [[], ...loadouts].map((orders) => ({
    type: 'chooseOrders',
    loadouts: crewsOf(state, side).map(() => orders),
  }));
}
