import { readFileSync } from 'node:fs';
import { type Pack, packSchema } from '../../src/engine/overcharge/pack/pack';

export const OVERCHARGE_SAMPLES = 'tests/saves/overcharge/';
export const overchargeSample = (name: string) => readFileSync(`${OVERCHARGE_SAMPLES}${name}.json`, 'utf8');

/** A whole pack whose values never change. Its battles are to hold, sabotage, rescue and escape, in that order. */
export const WHOLE_PACK: Pack = packSchema.parse(JSON.parse(overchargeSample('rules')));

export function packWith(change: (pack: any) => unknown, base = WHOLE_PACK): Pack {
  const pack = structuredClone(base);
  change(pack);
  return pack;
}
