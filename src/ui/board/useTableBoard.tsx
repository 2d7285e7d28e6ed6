import type { KeyboardEvent, ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Types } from '../../engine/core/rules';
import { usePlayback } from '../../store/match/hooks';
import type { MatchPlanner } from '../../store/match/planner';
import { notify } from '../../store/notice';
import { Button } from '../kit/Button';
import { isTouching } from '../kit/input';
import { useKeys } from '../kit/useKeys';
import type { BoardProps } from './Board';
import { ARROWS, stepped } from './cursorKeys';
import type { Cell, Geometry } from './geometry';
import { JumpList } from './JumpList';
import { type Bearings, nextOf } from './landmarks';
import { type Subject, useCamera } from './useCamera';

type Pointing = Pick<MatchPlanner<Types, unknown>, 'getPlanning' | 'setHover' | 'moveCursor' | 'dropMouseHover'> & {
  planning: Pick<MatchPlanner<Types, unknown>['planning'], 'getState' | 'getInitialState' | 'subscribe'>;
};

/** What a game's table tells its board. */
interface TableBoardOptions {
  geometry: Geometry;
  planner: Pointing;
  subject: Subject | null;
  bearings: Bearings;
  /** A mouse's click. `adding` is with Shift, and `again` the second of a double click. */
  click: BoardProps['onPick'];
  /** A finger's tap, or Enter at the cursor. */
  tap: BoardProps['onPick'];
  inspectAt: (cell: Cell) => void;
  /** They follow the button that frames the board. */
  tools: ReactNode;
}

type Wiring = Pick<
  BoardProps,
  'framing' | 'onHover' | 'onPick' | 'keys' | 'follow' | 'onAsk' | 'onPan' | 'onMoved' | 'tools'
>;

/** The keys that move the cursor, from wherever the focus is on the table. */
function cursorShortcuts({ geometry, planner, bearings }: TableBoardOptions): Record<string, () => void> {
  const { moveCursor, getPlanning } = planner;
  const here = (): Cell => getPlanning().hover ?? bearings.home();
  const go = (cell: Cell | undefined, otherwise: string): void =>
    cell === undefined ? notify(otherwise) : moveCursor(cell);
  const jump = (key: 't' | 'h' | 'd') => (): void => {
    const { marks, none } = bearings.lists()[key];
    go(nextOf([...new Set(marks.map(({ cell }) => cell))], getPlanning().hover), none);
  };
  const step = (arrow: string) => (): void => moveCursor(stepped(geometry, here(), arrow));
  return {
    ...Object.fromEntries(ARROWS.map((arrow) => [arrow.toLowerCase(), step(arrow)])),
    t: jump('t'),
    h: jump('h'),
    d: jump('d'),
    q: () => go(bearings.nearestPick(here()), `There is no ${geometry.cellName} to pick or walk to now.`),
  };
}

/** How a board is worked at the table, by mouse, finger and keys. In a replay it can only be looked at. */
export function useTableBoard(options: TableBoardOptions): Wiring {
  const { geometry, planner, subject, bearings, click, tap, inspectAt, tools } = options;
  const cursor = useStore(planner.planning, ({ cursor, hover }) => (cursor === 'moved' ? hover : null));
  const replaying = usePlayback((playback) => playback.replaying);
  const { framing, whole, toggleWhole, onPan } = useCamera(subject, replaying);
  useKeys({ z: toggleWhole, ...(!replaying && cursorShortcuts(options)) });
  // Enter picks a cell that the cursor has just come to. At any other time it is left to confirm the plan.
  const pickAtCursor = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.repeat || cursor === null) return;
    event.preventDefault();
    tap(cursor, event.shiftKey, false);
  };
  const hint = `The arrow keys move a cursor, Enter picks its ${geometry.cellName}, and the question mark lists every key.`;
  return {
    framing,
    onHover: planner.setHover,
    onPick(cell, adding, again) {
      if (isTouching()) planner.moveCursor(cell, 'used');
      if (replaying) inspectAt(cell);
      else (isTouching() ? tap : click)(cell, adding, again);
    },
    keys: replaying ? undefined : { tabIndex: 0, 'data-home': true, 'aria-description': hint, onKeyDown: pickAtCursor },
    follow: cursor,
    onAsk: inspectAt,
    onPan,
    onMoved: planner.dropMouseHover,
    tools: (
      <>
        <Button onClick={toggleWhole}>
          {whole ? 'Follow play' : 'Whole board'} <kbd>Z</kbd>
        </Button>
        {tools}
        {!replaying && <JumpList bearings={bearings} onJump={(cell) => planner.moveCursor(cell)} />}
      </>
    ),
  };
}
