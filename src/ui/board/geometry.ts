/** A place on a board, numbered as its game likes. */
export type Cell = number;

export interface Point {
  x: number;
  y: number;
}

/** A step of one column or one row. */
export type Direction = readonly [right: number, down: number];

/** Where a board's cells lie. Every length is in board pixels. */
export interface Geometry {
  /** What a player calls a cell. */
  cellName: string;
  width: number;
  height: number;
  /** How far a cell reaches from its centre. */
  cellRadius: number;
  /** Where the keyboard's cursor first appears. */
  middle: Cell;
  centreOf: (cell: Cell) => Point;
  cellUnder: (point: Point) => Cell | null;
  /** The border of a set of cells as an SVG path of closed loops, to stroke or to fill. */
  outlineOf: (cells: Iterable<Cell>) => string;
  /** Null at the edge of the board. */
  neighbourOf: (cell: Cell, direction: Direction) => Cell | null;
}

export const pointText = ({ x, y }: Point): string => `${Math.round(x * 10) / 10},${Math.round(y * 10) / 10}`;
