import {
  type CSSProperties,
  type HTMLAttributes,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from 'react';
import { onHold } from '../kit/hold';
import { useInput } from '../kit/input';
import { useKeys } from '../kit/useKeys';
import { cardPlace, type Obstacle } from './cardPlace';
import { cursorKeys } from './cursorKeys';
import { Region } from './Region';
import { type Grab, useDrag } from './useDrag';
import { useStroke } from './useStroke';
import { type Framing, inFrame, type BoardView } from './framing';
import { useViewport } from './useViewport';
import clsx from 'clsx';
import type { Cell, Geometry } from './geometry';
import { GeometryContext, ViewContext } from './useGeometry';
import styles from './board.module.css';
import { Button } from '../kit/Button';

export interface BoardProps {
  geometry: Geometry;
  /** The map's name. */
  name: string;
  /** What seldom changes, in board pixels. It is painted on a layer of its own. */
  terrain: ReactNode;
  framing: Framing;
  onHover: (cell: Cell | null) => void;
  onPick: (cell: Cell, withShift: boolean, again: boolean) => void;
  /** A right click or a long press. */
  onAsk?: (cell: Cell) => void;
  onPan?: () => void;
  /** The board has come to rest in a new place, by hand or not. */
  onMoved?: () => void;
  /** With this, a drag paints and does not pan. `from` is the stroke's last cell, and null as it begins. */
  onStroke?: (cell: Cell, from: Cell | null) => void;
  /** What lies on a cell may be dragged, and the board then does not pan. */
  grab?: Grab;
  /** With this, the board takes the focus: the arrow keys point from this cell, and Enter clicks it. */
  cursor?: Cell | null;
  /** For a screen that works the cursor itself: what the frame needs for that, and the cell that it is on. */
  keys?: HTMLAttributes<HTMLElement> & { 'data-home'?: true };
  follow?: Cell | null;
  /** A note that sits beside a cell, on the side away from `clearOf` if there is room. */
  callout?: { cell: Cell; clearOf?: Cell; content: ReactNode };
  /** A longer note, which keeps to an edge, clear of the callout and of every token. */
  card?: ReactNode;
  /** The cell that the card keeps away from while there is no callout. */
  cardClearOf?: Cell | null;
  tools?: ReactNode;
  /** Drawn over the terrain, in board pixels. */
  children: ReactNode;
}

const CALLOUT_ROOM = 270;

function calloutPlace(
  { centreOf, cellRadius }: Geometry,
  { transform, width, height }: BoardView,
  { cell, clearOf = cell }: NonNullable<BoardProps['callout']>,
): CSSProperties {
  const centre = centreOf(cell);
  const [x, y] = inFrame(transform, centre);
  const gap = cellRadius * transform.k + 14;
  if (x < -gap || y < -gap || x > width + gap || y > height + gap) return { display: 'none' };
  const onLeft = x + gap + CALLOUT_ROOM > width || (centreOf(clearOf).x > centre.x && x - gap > CALLOUT_ROOM);
  return { top: Math.min(height - 56, Math.max(56, y)), ...(onLeft ? { right: width - x + gap } : { left: x + gap }) };
}

interface CardProps {
  geometry: Geometry;
  view: BoardView;
  pointed: Cell | null;
  children: ReactNode;
}

/** Its place depends on its size, and so is settled once it is laid out. */
function Card({ geometry, view, pointed, children }: CardProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = ref.current;
    if (!card) return;
    const obstacleAt = (cell: Cell, weight: number): Obstacle => {
      const [x, y] = inFrame(view.transform, geometry.centreOf(cell));
      return { x, y, radius: 1.3 * geometry.cellRadius * view.transform.k, weight };
    };
    const marked = card.parentElement?.querySelectorAll<SVGElement>('[data-cell]') ?? [];
    const tokens = [...marked].map(({ dataset }) => obstacleAt(Number(dataset.cell), 1));
    const pointer = pointed === null ? [] : [obstacleAt(pointed, tokens.length + 1)];
    const preferLeft = pointer.some(({ x }) => x > view.width / 2);
    const size = { width: card.offsetWidth, height: card.offsetHeight };
    const { x, y } = cardPlace(view, size, preferLeft, [...tokens, ...pointer]);
    card.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  });
  return (
    <div ref={ref} className={clsx(styles.callout, styles.card)} data-testid="callout">
      {children}
    </div>
  );
}

/** A map that pans and zooms. It is handed what to draw and reports what was pointed at, and knows no rule. */
export function Board(props: BoardProps): ReactNode {
  const { geometry, name, terrain, framing, cursor, keys, follow, callout, card, tools, children } = props;
  const { onHover, onPick, onAsk, onPan, onMoved, onStroke, grab } = props;
  const drag = useDrag(grab);
  const isBusy = (): boolean => onStroke !== undefined || drag.isHolding();
  const { frameRef, sheetRef, rest, zoomBy, reveal } = useViewport(geometry, framing, isBusy, onPan);
  useKeys({ '+': () => zoomBy(1.3), '=': () => zoomBy(1.3), '-': () => zoomBy(1 / 1.3) });

  const keyed = useInput((input) => input === 'keys');
  const followed = follow ?? (keyed ? cursor : null) ?? null;
  const show = useEffectEvent(reveal);
  useEffect(() => {
    if (followed !== null) show(followed);
  }, [followed]);

  const { x, y, k } = rest.transform;
  useEffect(() => onMoved?.(), [onMoved, x, y, k]);

  const cellAtPointer = ({ clientX, clientY, target }: MouseEvent): Cell | null => {
    // A token stands taller than its cell, and says which cell is its own.
    if (target instanceof SVGElement && target.dataset.cell) return Number(target.dataset.cell);
    const box = sheetRef.current?.getBoundingClientRect();
    if (!box) return null;
    const scale = box.width / geometry.width;
    return geometry.cellUnder({ x: (clientX - box.left) / scale, y: (clientY - box.top) / scale });
  };
  const pick = (event: MouseEvent): void => {
    const cell = cellAtPointer(event);
    if (cell !== null && !onStroke) onPick(cell, event.shiftKey, event.detail > 1);
  };
  const ask = (event: MouseEvent): void => {
    const cell = cellAtPointer(event);
    if (onStroke) event.preventDefault();
    if (cell === null || !onAsk) return;
    event.preventDefault();
    onAsk(cell);
  };
  const hold = useEffectEvent((down: PointerEvent): boolean => {
    const cell = down.target instanceof Node && frameRef.current?.contains(down.target) ? cellAtPointer(down) : null;
    if (cell === null || !onAsk) return false;
    onAsk(cell);
    return true;
  });
  useEffect(() => onHold(hold), []);
  const stroke = useStroke(cellAtPointer, onHover, onStroke);
  const click = (cell: Cell, withShift: boolean): void =>
    onStroke ? onStroke(cell, null) : onPick(cell, withShift, false);
  const pointed = callout?.cell ?? props.cardClearOf ?? null;

  const size = { width: geometry.width, height: geometry.height };
  return (
    <div className={styles.board}>
      <div
        ref={frameRef}
        className={clsx(styles.frame, onStroke && styles.painting)}
        data-testid="board-frame"
        role="application"
        aria-label={`The board: ${name}`}
        {...stroke}
        {...drag.handlers(cellAtPointer)}
        {...(cursor !== undefined && cursorKeys(geometry, cursor, onHover, click))}
        {...keys}
        onPointerLeave={({ pointerType }) => pointerType !== 'touch' && onHover(null)}
        onClick={({ nativeEvent }) => pick(nativeEvent)}
        onContextMenu={({ nativeEvent }) => ask(nativeEvent)}
      >
        <div ref={sheetRef} className={clsx(styles.sheet, 'daylight')} data-testid="board-sheet" style={size}>
          <GeometryContext value={geometry}>
            <svg {...size} aria-hidden>
              {terrain}
            </svg>
            <svg {...size}>
              <ViewContext value={rest}>{children}</ViewContext>
              {followed !== null && (
                <>
                  <Region cells={[followed]} look="cursorEdge" />
                  <Region cells={[followed]} look="cursor" />
                </>
              )}
            </svg>
          </GeometryContext>
        </div>
        {callout && (
          <div className={styles.callout} data-testid="callout" style={calloutPlace(geometry, rest, callout)}>
            {callout.content}
          </div>
        )}
        {card && (
          <Card geometry={geometry} view={rest} pointed={pointed}>
            {card}
          </Card>
        )}
      </div>
      <div className={styles.tools}>
        <Button aria-label="Zoom in" className={styles.zoom} onClick={() => zoomBy(1.3)}>
          +
        </Button>
        <Button aria-label="Zoom out" className={styles.zoom} onClick={() => zoomBy(1 / 1.3)}>
          −
        </Button>
        {tools}
      </div>
    </div>
  );
}
