import type { Side } from '../../engine/core/sides';

export type ChartPoint = [x: number, y: number];

/** What a line chart shows. Each line and mark has a side's colour and shape. */
export interface ChartData {
  title: string;
  x: { label: string; from: number; to: number; ticks: number[] };
  y: { to: number; percent?: boolean };
  lines: { side: Side; points: ChartPoint[]; look: 'main' | 'faint' | 'dashed' }[];
  marks: { side: Side; point: ChartPoint; look: 'full' | 'hollow' | 'cross' }[];
  /** An x to highlight. */
  here?: number;
  /** Dotted lines across, with a label over the highest. */
  levels?: { label: string; lines: { side: Side; at: number }[] };
  stepped?: boolean;
}
