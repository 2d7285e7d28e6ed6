import type { ListItem } from '../../../../saves/packs/values';
import { gistOf, likelyKey } from '../../../../saves/unknownKeys';

/** A sentence to add, if an unknown ID is a near miss of the ID or the name of one of `known`, less any "Battle: ". */
export function didYouMean(typed: string, known: readonly ListItem[]): string {
  if (known.some(({ id }) => id === typed)) return '';
  const ids = new Map(
    known.flatMap(({ id, name = id }) => [name.replace(/^\w+: /, ''), id].map((each) => [gistOf(each), id] as const)),
  );
  const likely = likelyKey(typed, [...ids.keys()], {});
  if (likely === undefined) return '';
  const meant = ids.get(likely) ?? likely;
  // A file holds IDs and the Workshop lists names, so a name that does not show its ID is given too.
  const { name = meant } = known.find(({ id }) => id === meant) ?? {};
  return ` Did you mean "${meant}"${gistOf(name).includes(gistOf(meant)) ? '' : ` (${name})`}?`;
}
