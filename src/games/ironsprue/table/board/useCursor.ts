import type { Hex } from '../../../../engine/core/hex';
import { homeHex, landmarksOf, type Landmarks, nearestPick, nextOf } from '../cursor';
import { notify } from '../../../../store/notice';
import { usePlanner } from '../planning';
import type { TableView } from '../tableView';
import { ARROWS, stepped } from '../../../../ui/board/cursorKeys';
import { useKeys } from '../../../../ui/kit/useKeys';
import { GEOMETRY } from '../../board/layout';

/** The keys that move the hex cursor, from wherever the focus is on the table. */
export function useCursor(view: TableView, live: boolean): void {
  const { moveCursor, getPlanning } = usePlanner();
  const here = (): Hex | null => getPlanning().hover;
  const go = (hex: Hex | undefined, otherwise: string): void =>
    hex === undefined ? notify(otherwise) : moveCursor(hex);
  const jump = (list: keyof Landmarks, otherwise: string) => (): void =>
    go(
      nextOf(
        landmarksOf(view)[list].map(({ hex }) => hex),
        here(),
      ),
      otherwise,
    );

  useKeys(
    live
      ? {
          ...Object.fromEntries(
            ARROWS.map((key) => [key.toLowerCase(), () => moveCursor(stepped(GEOMETRY, here() ?? homeHex(view), key))]),
          ),
          t: jump('targets', 'No enemy is on the board.'),
          h: jump('team', 'None of your mechs is on the board.'),
          d: jump('zones', 'This map has no zones.'),
          q: () => go(nearestPick(view, here() ?? homeHex(view)), 'There is no hex to pick or walk to now.'),
        }
      : {},
  );
}
