import type { Hex } from '../../../../engine/core/hex';
import { homeHex, landmarksOf, type Landmarks, nearestPick, nextOf } from '../cursor';
import { notify } from '../../../../store/notice';
import type { TableView } from '../tableView';
import { ARROWS, stepped } from '../../../../ui/board/cursorKeys';
import { useKeys } from '../../../../ui/kit/useKeys';
import { GEOMETRY } from '../../board/layout';

/** The keys that move the hex cursor, from wherever the focus is on the table. */
export function useCursor(view: TableView, live: boolean): void {
  const { moveCursor, getPlanning } = view.planner;
  const here = (): Hex | null => getPlanning().hover;
  const go = (hex: Hex | undefined, otherwise: string): void =>
    hex === undefined ? notify(otherwise) : moveCursor(hex);
  const jump = (list: keyof Landmarks, otherwise: string) => (): void => {
    const hexes = landmarksOf(view)[list].map(({ hex }) => hex);
    go(nextOf(hexes, here()), otherwise);
  };
  const step = (arrow: string) => (): void => moveCursor(stepped(GEOMETRY, here() ?? homeHex(view), arrow));
  const keys = {
    ...Object.fromEntries(ARROWS.map((arrow) => [arrow.toLowerCase(), step(arrow)])),
    t: jump('targets', 'No enemy is on the board.'),
    h: jump('team', 'None of your mechs is on the board.'),
    d: jump('zones', 'This map has no zones.'),
    q: () => go(nearestPick(view, here() ?? homeHex(view)), 'There is no hex to pick or walk to now.'),
  };
  useKeys(live ? keys : {});
}
