import type { Grab } from '../../../../ui/board/useDrag';
import type { TableView } from '../tableView';

/** A mech that is being deployed can be dragged to any yellow square that no other has. */
export function placingGrab({ draft, planner }: TableView): Grab | undefined {
  if (!draft?.placing) return undefined;
  const { placing, choices = [] } = draft;
  return (square) => {
    const held = placing.find((each) => each.square === square);
    if (!held) return null;
    return (to) => {
      const places = placing.map((each) => (each === held ? to : each.square));
      if (choices.includes(to) && new Set(places).size === places.length) planner.amend({ places, placing: held.unit });
    };
  };
}
