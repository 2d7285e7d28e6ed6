import type { Operation } from '../../../../engine/campaign/operation/operation';
import { type Reference, referenceAt, textsIn } from '../../../../engine/campaign/operation/references';
import { isMissionEnd, placesListed } from '../../../../engine/campaign/operation/routeFaults';
import { type FieldPath, setValueAt, valueAt } from '../../../../saves/packs/values';

/** By its list, the references that may name an item. */
const NAMED_BY: Partial<Record<string, Reference[]>> = {
  missions: ['place', 'mission'],
  scenes: ['place'],
  battles: ['place', 'battle'],
  endings: ['place'],
  characters: ['characters'],
  mechs: ['mechs'],
};

/** In a draft of the operation, has all these references to one ID name another. */
export function redirect(
  draft: Operation,
  before: Operation,
  kinds: readonly Reference[],
  from: string,
  to: string,
): void {
  for (const { text, at } of textsIn(before))
    if (text === from && kinds.some((kind) => kind === referenceAt(at))) setValueAt(draft, at, to);
}

/** What named the item at `at` follows it to its new ID, unless either ID is another's too. */
export function followId(draft: Operation, before: Operation, at: FieldPath, id: string): void {
  const [kinds = [], old] = [NAMED_BY[String(at.at(-2))], String(valueAt(before, [...at, 'id']))];
  const peers = kinds.includes('place') ? placesListed(before) : (valueAt(before, at.slice(0, -1)) as { id: string }[]);
  const holders = peers.filter((peer) => peer.id === old || peer.id === id);
  if (holders.length === 1 && !isMissionEnd(id) && !isMissionEnd(old)) redirect(draft, before, kinds, old, id);
}
