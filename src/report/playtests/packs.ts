import type { Pack } from '../../engine/pack/pack';
import { optionsInForce } from '../options';

/** Every value of a pack by its path. Items go by ID, so the order of a list or of keys makes no difference. */
type Leaves = Map<string, string>;

const STEP = ' › ';
const MOST_DIFFERENCES = 8;

const spaced = (key: string): string => key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
const hasId = (item: unknown): item is { id: string } => typeof item === 'object' && item !== null && 'id' in item;

function gather(value: unknown, path: string, leaves: Leaves): void {
  if (typeof value !== 'object' || value === null) {
    if (value !== undefined) leaves.set(path, value === null ? 'none' : JSON.stringify(value).replace(/^"|"$/g, ''));
    return;
  }
  for (const [key, each] of Object.entries(value)) {
    const step = Array.isArray(value) && hasId(each) ? each.id : key;
    gather(each, path === '' ? step : `${path}${STEP}${step}`, leaves);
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

/** How `pack` differs from `base`, a phrase for each value. A whole item or a map's layout is one phrase. */
export function differences(base: Pack, pack: Pack): string[] {
  const [before, after] = [leavesOf(base), leavesOf(pack)];
  const phrases = new Set<string>();
  for (const path of new Set([...before.keys(), ...after.keys()])) {
    const [was, is] = [before.get(path), after.get(path)];
    if (was === is) continue;
    const steps = path.split(STEP);
    const item = steps.slice(0, 2).join(STEP);
    const [had, has] = [before.has(`${item}${STEP}id`), after.has(`${item}${STEP}id`)];
    if (had !== has) phrases.add(`${item} is ${has ? 'added' : 'removed'}`);
    else if (steps[0] === 'maps') phrases.add(`${item} is changed`);
    else phrases.add(`${spaced(path)} is ${spaced(is ?? 'none')}, not ${spaced(was ?? 'none')}`);
  }
  const more = phrases.size - MOST_DIFFERENCES;
  return [...[...phrases].slice(0, MOST_DIFFERENCES), ...(more > 0 ? [`and ${more} more`] : [])];
}

export function packTitle({ name, options }: Pack): string {
  const inForce = optionsInForce(options);
  return inForce.length === 0 ? name : `${name} (${inForce.join(', ')})`;
}
