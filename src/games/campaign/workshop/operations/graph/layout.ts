import { memo } from '../../../../../engine/core/memo';
import { sum } from '../../../../../engine/core/sum';
import type { Edge, Graph } from './graphs';

/** A node in its row, or where an edge passes through one. `x` is its middle, in widths of a node from the centre. */
export interface Spot {
  row: number;
  x: number;
  width: number;
  above: Spot[];
  below: Spot[];
}

export interface Layout {
  /** One for each node. */
  spots: Spot[];
  /** From top to bottom. An edge that closes a loop runs the other way, and is `back`. */
  routes: { edge: Edge; spots: Spot[]; back: boolean }[];
  rows: number;
  /** In widths of a node. */
  width: number;
}

const LANE = 0.2;
const SWEEPS = 6;

/** Each node before all that it leads to, but for the edges that close a loop. */
function ordered({ nodes, edges }: Graph): number[] {
  const [seen, order] = [new Set<number>(), [] as number[]];
  const visit = (node: number): void => {
    if (seen.has(node)) return;
    seen.add(node);
    for (const { from, to } of edges) if (from === node) visit(to);
    order.unshift(node);
  };
  for (const node of nodes.keys()) visit(node);
  return order;
}

/** Each lies under all that lead to it. A mission's two ends share a row, under all its scenes. */
function rowsOf(graph: Graph): number[] {
  const [order, rows] = [ordered(graph), graph.nodes.map((_, node) => Math.min(node, 1))];
  const sink = (): void => {
    for (const [rank, node] of order.entries())
      for (const { from, to } of graph.edges)
        if (from === node && order.indexOf(to) > rank && to !== 0)
          rows[to] = Math.max(rows[to] ?? 0, (rows[node] ?? 0) + 1);
  };
  sink();
  const ends = graph.nodes.flatMap(({ kind }, node) => (kind === 'won' || kind === 'lost' ? node : []));
  const lowest = Math.max(...ends.map((end) => rows[end] ?? 0));
  for (const end of ends) rows[end] = lowest;
  sink();
  return rows;
}

function spread(row: readonly Spot[]): void {
  let left = -sum(row.map(({ width }) => width)) / 2;
  for (const spot of row) {
    spot.x = left + spot.width / 2;
    left += spot.width;
  }
}

/** Sorts each row by where its neighbours lie, down and up in turn, so that few edges cross. */
function untangle(rows: Spot[][]): void {
  for (const row of rows) spread(row);
  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const side = sweep % 2 === 0 ? 'above' : 'below';
    const pull = (spot: Spot): number =>
      spot[side].length > 0 ? sum(spot[side].map(({ x }) => x)) / spot[side].length : spot.x;
    for (const row of side === 'above' ? rows : rows.toReversed())
      spread(row.sort((one, other) => pull(one) - pull(other)));
  }
}

/** In rows from the top down. An edge that skips a row has a lane through it, so that it runs behind no node. */
export function layoutOf(graph: Graph): Layout {
  const rows: Spot[][] = [];
  const spotIn = (row: number, width: number): Spot => {
    const spot = { row, width, x: 0, above: [], below: [] };
    while (rows.length <= row) rows.push([]);
    rows[row]?.push(spot);
    return spot;
  };
  const spots = rowsOf(graph).map((row) => spotIn(row, 1));
  // Edges that end at one node share their lanes.
  const lanes = new Map<string, Spot>();
  const routes = graph.edges.flatMap((edge) => {
    const [from, to] = [spots[edge.from], spots[edge.to]];
    if (!from || !to) return [];
    const back = from.row >= to.row;
    const [top, bottom] = back ? [to, from] : [from, to];
    const between = Array.from({ length: bottom.row - top.row - 1 }, (_, step) =>
      memo(lanes, [edge.to, top.row + step + 1].join(), () => spotIn(top.row + step + 1, LANE)),
    );
    const route = [top, ...between, bottom];
    for (const [place, lower] of route.slice(1).entries()) {
      route[place]?.below.push(lower);
      lower.above.push(route[place] ?? top);
    }
    return { edge, spots: route, back };
  });
  untangle(rows);
  return {
    spots,
    routes,
    rows: rows.length,
    width: Math.max(...rows.map((row) => sum(row.map(({ width }) => width)))),
  };
}
