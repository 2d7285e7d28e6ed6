import { readFileSync } from 'node:fs';
import { type Pack, packSchema } from '../../src/engine/tandem/pack/pack';

export const TANDEM_SAMPLES = 'tests/saves/tandem/';
export const tandemSample = (name: string) => readFileSync(`${TANDEM_SAMPLES}${name}.json`, 'utf8');

/** A whole pack whose values never change. */
export const WHOLE_PACK: Pack = packSchema.parse(JSON.parse(tandemSample('rules')));

export function packWith(change: (pack: any) => unknown, base = WHOLE_PACK): Pack {
  const pack = structuredClone(base);
  change(pack);
  return pack;
}

export const byId = (list: any[], id: string) => list.find((item) => item.id === id);
