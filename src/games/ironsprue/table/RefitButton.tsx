import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import type { State } from '../../../engine/ironsprue/model/state';
import { useSeats, useStoreOf } from '../../../store/match/hooks';
import { NOT_FETCHED, warn } from '../../../store/notice';
import { Button } from '../../../ui/kit/Button';
import { Menu } from '../../../ui/kit/Menu';
import { ironsprue } from '../files/game';
import { sideName } from '../words/names';

const LABEL = 'Refit then rematch';

/** Between two people it asks whose roster. A staged game has no rosters to refit. */
export function RefitButton({ state }: { state: State }): ReactNode {
  const [store, seats] = [useStoreOf(ironsprue), useSeats()];
  const people = SIDES.filter((side) => seats[side].kind === 'person');
  const refit = (side: Side): void =>
    void import('../bench/refit/beginRefit').then(
      ({ beginRefit }) => beginRefit(store.getState().match, side),
      () => warn(NOT_FETCHED),
    );
  const [only, other] = people;
  if (state.staged || only === undefined) return null;
  if (other === undefined) return <Button onClick={() => refit(only)}>{LABEL}</Button>;
  const items = people.map((side) => ({ label: `${sideName(state, side)}’s roster`, run: () => refit(side) }));
  return <Menu label={LABEL} items={items} />;
}
