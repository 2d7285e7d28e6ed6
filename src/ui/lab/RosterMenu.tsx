import { type ReactNode, useEffect } from 'react';
import type { Side } from '../../engine/core/sides';
import type { Named, RosterShelf } from '../../store/rosters/shelf';
import { Menu, type MenuItem } from '../kit/Menu';

interface RosterMenuProps<R> {
  shelf: RosterShelf<R>;
  side: Side;
  chosen: Named | null;
  /** What the side fields with no roster. */
  usual: MenuItem;
  /** One that cannot be fielded has no `run`, and a note that says why. */
  itemOf: (roster: R) => MenuItem;
}

/** What a side fields: the game's usual teams, or a roster from the bench. */
export function RosterMenu<R>({ shelf, side, chosen, usual, itemOf }: RosterMenuProps<R>): ReactNode {
  const { useRosters, loadRosters } = shelf;
  const items = useRosters().rosters.map(({ roster }) => itemOf(roster));
  useEffect(() => void loadRosters(), [loadRosters]);
  const label = chosen?.name ?? usual.label;
  return <Menu label={label} name={`Roster ${side + 1}: ${label}`} items={[usual, ...items]} />;
}
