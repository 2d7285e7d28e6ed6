import { recordOf } from './arithmetic';
import type { Edition } from './batch';
import { heatKey, type Tally } from './tally';

export const HEAT_LAYERS = ['stood', 'died'] as const;
export type HeatLayer = (typeof HEAT_LAYERS)[number];

/** For each cell of a board: how many turns ended there, and how many mechs were destroyed there. */
export type Heat = Record<HeatLayer, number[]>;

export const heatOf = ({ heat }: Tally, edition: Edition, map: string, cells: number): Heat =>
  recordOf(HEAT_LAYERS, (layer) => [...(heat[heatKey(edition, layer, map)] ?? new Array<number>(cells).fill(0))]);
