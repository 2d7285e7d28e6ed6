import {
  type CSSProperties,
  type HTMLAttributes,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
} from 'react';
import { type Hex, isOnBoard } from '../../engine/core/hex';
import type { Board as BoardTables } from '../../engine/ironsprue/board/map';
import { TerrainLayer } from '../../games/ironsprue/board/TerrainLayer';
import { onHold } from '../kit/hold';
import { useInput } from '../kit/input';
import { useKeys } from '../kit/useKeys';
import './board.css';
import { cursorKeys } from './cursorKeys';
import { BOARD_HEIGHT, BOARD_WIDTH, centreOf, HEX_RADIUS, hexUnder } from './layout';
import { Region } from './Region';
import { useStroke } from './useStroke';
import { type Framing, inFrame, useViewport, type Viewport } from './useViewport';

interface BoardProps {
  board: BoardTables;
  framing: Framing;
  onHover: (hex: Hex | null) => void;
  onPick: (hex: Hex, withShift: boolean, again: boolean) => void;
  /** A right click or a long press. */
  onAsk?: (hex: Hex) => void;
  onPan?: () => void;
  /** The board has come to rest in a new place, by hand or not. */
  onMoved?: () => void;
  /** With this, a drag paints and does not pan. `from` is the stroke's last hex, and null as it begins. */
  onStroke?: (hex: Hex, from: Hex | null) => void;
  /** With this, the board takes the focus: the arrow keys point from this hex, and Enter clicks it. */
  cursor?: Hex | null;
  /** For a screen that works the cursor itself: what the frame needs for that, and the hex that it is on. */
  keys?: HTMLAttributes<HTMLElement> & { 'data-home'?: true };
  follow?: Hex | null;
  /** A note that sits beside a hex, on the side away from `clearOf` if there is room. */
  callout?: { hex: Hex; clearOf?: Hex; content: ReactNode };
  /** A longer note, which keeps to the bottom corner further from the callout. */
  card?: ReactNode;
  tools?: ReactNode;
  /** Drawn over the terrain, in board pixels. */
  children: ReactNode;
}

const CALLOUT_ROOM = 270;

function calloutPlace({ transform, width, height }: Viewport['rest'], hex: Hex, clearOf = hex): CSSProperties {
  const centre = centreOf(hex);
  const [x, y] = inFrame(transform, centre);
  const gap = HEX_RADIUS * transform.k + 14;
  if (x < -gap || y < -gap || x > width + gap || y > height + gap) return { display: 'none' };
  const onLeft = x + gap + CALLOUT_ROOM > width || (centreOf(clearOf).x > centre.x && x - gap > CALLOUT_ROOM);
  return { top: Math.min(height - 56, Math.max(56, y)), ...(onLeft ? { right: width - x + gap } : { left: x + gap }) };
}

/** A map that pans and zooms. It is handed what to draw and reports what was pointed at, and knows no rule. */
export function Board({
  board,
  framing,
  onHover,
  onPick,
  onAsk,
  onPan,
  onMoved,
  onStroke,
  cursor,
  keys,
  follow,
  callout,
  card,
  tools,
  children,
}: BoardProps): ReactNode {
  const { frameRef, sheetRef, rest, zoomBy, reveal } = useViewport(framing, onPan, onStroke !== undefined);
  useKeys({ '+': () => zoomBy(1.3), '=': () => zoomBy(1.3), '-': () => zoomBy(1 / 1.3) });

  const keyed = useInput((input) => input === 'keys');
  const followed = follow ?? (keyed ? cursor : null) ?? null;
  const show = useEffectEvent(reveal);
  useEffect(() => {
    if (followed !== null) show(followed);
  }, [followed]);

  const { x, y, k } = rest.transform;
  useEffect(() => onMoved?.(), [onMoved, x, y, k]);

  const hexAtPointer = ({
    clientX,
    clientY,
    target,
  }: Pick<MouseEvent, 'clientX' | 'clientY'> & { target: unknown }): Hex | null => {
    // A token stands taller than its hex, and says which hex is its own.
    if (target instanceof SVGElement && target.dataset.hex) return Number(target.dataset.hex);
    const box = sheetRef.current?.getBoundingClientRect();
    if (!box) return null;
    const scale = box.width / BOARD_WIDTH;
    const hex = hexUnder({ x: (clientX - box.left) / scale, y: (clientY - box.top) / scale });
    return isOnBoard(hex) ? hex : null;
  };
  const pick = (event: MouseEvent): void => {
    const hex = hexAtPointer(event);
    if (hex !== null && !onStroke) onPick(hex, event.shiftKey, event.detail > 1);
  };
  const ask = (event: MouseEvent): void => {
    const hex = hexAtPointer(event);
    if (onStroke) event.preventDefault();
    if (hex === null || !onAsk) return;
    event.preventDefault();
    onAsk(hex);
  };
  const hold = useEffectEvent((down: PointerEvent): boolean => {
    const hex = down.target instanceof Node && frameRef.current?.contains(down.target) ? hexAtPointer(down) : null;
    if (hex === null || !onAsk) return false;
    onAsk(hex);
    return true;
  });
  useEffect(() => onHold(hold), []);
  const stroke = useStroke(hexAtPointer, onHover, onStroke);
  const click = (hex: Hex, withShift: boolean): void =>
    onStroke ? onStroke(hex, null) : onPick(hex, withShift, false);
  const pointerOnRight = callout && inFrame(rest.transform, centreOf(callout.hex))[0] > rest.width / 2;

  const size = { width: BOARD_WIDTH, height: BOARD_HEIGHT };
  return (
    <div className="board">
      <div
        ref={frameRef}
        className={onStroke ? 'board-frame painting' : 'board-frame'}
        data-testid="board-frame"
        role="application"
        aria-label={`The board: ${board.map.name}`}
        {...stroke}
        {...(cursor !== undefined && cursorKeys(cursor, onHover, click))}
        {...keys}
        onPointerLeave={({ pointerType }) => pointerType !== 'touch' && onHover(null)}
        onClick={pick}
        onContextMenu={ask}
      >
        <div ref={sheetRef} className="board-sheet daylight" data-testid="board-sheet" style={size}>
          <svg {...size} aria-hidden>
            <TerrainLayer board={board} />
          </svg>
          <svg {...size}>
            {children}
            {followed !== null && (
              <>
                <Region hexes={[followed]} look="cursor edge" />
                <Region hexes={[followed]} look="cursor" />
              </>
            )}
          </svg>
        </div>
        {callout && (
          <div
            className="callout daylight"
            data-testid="callout"
            style={calloutPlace(rest, callout.hex, callout.clearOf)}
          >
            {callout.content}
          </div>
        )}
        {card && (
          <div
            className={pointerOnRight ? 'callout daylight card-left' : 'callout daylight card-right'}
            data-testid="callout"
          >
            {card}
          </div>
        )}
      </div>
      <div className="board-tools">
        <button type="button" className="button" aria-label="Zoom in" data-zoom onClick={() => zoomBy(1.3)}>
          +
        </button>
        <button type="button" className="button" aria-label="Zoom out" data-zoom onClick={() => zoomBy(1 / 1.3)}>
          −
        </button>
        {tools}
      </div>
    </div>
  );
}
