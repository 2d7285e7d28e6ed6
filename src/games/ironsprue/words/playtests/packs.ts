import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { optionsInForce } from '../options';
import { packChanges } from '../packChanges';

/** Every value of a pack by its path. Items go by ID, so the order of a list or of keys makes no difference. */
type Leaves = Map<string, string>;

const MOST_DIFFERENCES = 8;

const hasId = (item: unknown): item is { id: string } => typeof item === 'object' && item !== null && 'id' in item;

function gather(value: unknown, path: string, leaves: Leaves): void {
  if (typeof value !== 'object' || value === null) {
    if (value !== undefined) leaves.set(path, value === null ? 'none' : JSON.stringify(value).replace(/^"|"$/g, ''));
    return;
  }
  for (const [key, each] of Object.entries(value)) {
    const step = Array.isArray(value) && hasId(each) ? each.id : key;
    gather(each, `${path}/${step}`, leaves);
  }
}

function leavesOf(pack: Pack): Leaves {
  const leaves: Leaves = new Map();
  gather({ ...pack, id: undefined, name: undefined }, '', leaves);
  return leaves;
}

/** Equal for packs with the same content, whatever they are called. */
export const contentOf = (pack: Pack): string =>
  [...leavesOf(pack)]
    .map((leaf) => leaf.join('\t'))
    .sort()
    .join('\n');

/** How `pack` differs from `base`: the first few changes, in the workshop's words. */
export function differences(base: Pack, pack: Pack): string[] {
  const phrases = packChanges(base, pack).map(({ text }) => text);
  const more = phrases.length - MOST_DIFFERENCES;
  return [...phrases.slice(0, MOST_DIFFERENCES), ...(more > 0 ? [`and ${more} more`] : [])];
}

export function packTitle({ name, options }: Pack): string {
  const inForce = optionsInForce(options);
  return inForce.length === 0 ? name : `${name} (${inForce.join(', ')})`;
}
