import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { contentOf } from './packs';
import type { Summary } from './summary';

export interface Refused {
  file: string;
  reason: string;
}

export interface Export extends Summary {
  /** The same object for all saves whose rules have the same content. */
  pack: Pack;
}

/** The saves read so far, as summaries. */
export interface Pile {
  /** The exports by ID. One start that was played on twice is two matches with one ID. */
  matches: Map<string, Export[]>;
  /** One of each pack, under both its text and its content. */
  packs: Map<string, Pack>;
  refused: Refused[];
}

export const emptyPile = (): Pile => ({ matches: new Map(), packs: new Map(), refused: [] });

function shared({ packs }: Pile, pack: Pack): Pack {
  const text = JSON.stringify(pack);
  const seen = packs.get(text);
  if (seen) return seen;
  const content = contentOf(pack);
  const first = packs.get(content) ?? pack;
  packs.set(content, first).set(text, first);
  return first;
}

export function addToPile(pile: Pile, summary: Summary, pack: Pack): void {
  const exports = pile.matches.get(summary.id) ?? [];
  exports.push({ ...summary, pack: shared(pile, pack) });
  pile.matches.set(summary.id, exports);
}
