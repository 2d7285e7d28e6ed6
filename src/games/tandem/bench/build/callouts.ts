import type { Pack } from '../../../../engine/tandem/pack/pack';
import type { Vertex } from '../../../../ui/ink/shapes';
import { figureOf } from '../../art/machines/assemble';
import type { Look } from '../../art/machines/lookup';

export interface Callout {
  /** Its place among the mech's systems. */
  system: number;
  /** Where its line touches the figure, and how far down the diagram its label is, from 0 to 1. */
  spot: Vertex;
  down: number;
  side: 'left' | 'right';
}

/** The rearmost half of the parts are labelled on the left. Each side is in order of height, so that few lines cross. */
export function calloutsOf(pack: Pack, look: Look): Callout[] {
  const parts = figureOf(pack, look)
    .pieces.flatMap(({ system, spot }) => (system === null ? [] : [{ system, spot }]))
    .sort((one, other) => one.spot[0] - other.spot[0]);
  const half = Math.floor(parts.length / 2);
  const column = (members: typeof parts, side: Callout['side']): Callout[] =>
    members
      .sort((one, other) => one.spot[1] - other.spot[1])
      .map((part, row) => ({ ...part, side, down: (row + 0.5) / members.length }));
  return [...column(parts.slice(0, half), 'left'), ...column(parts.slice(half), 'right')];
}
