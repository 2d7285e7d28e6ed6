import { capitalise } from '../../../../engine/core/text';
import { shortened } from '../../../../saves/badFile';
import { type FieldPath, valueAt } from '../../../../saves/packs/values';

/** What one item of each list is called. */
const NOUNS: Partial<Record<string, string>> = {
  missions: 'mission',
  scenes: 'scene',
  battles: 'battle',
  endings: 'ending',
  approaches: 'approach',
  twists: 'twist',
  characters: 'character',
  mechs: 'mech',
  maps: 'map',
};

const PARTS: Partial<Record<string, string>> = {
  check: 'its check',
  success: 'on success',
  failure: 'on failure',
  victory: 'on victory',
  defeat: 'on defeat',
  won: 'when won',
  lost: 'when lost',
};

const NAME_KEYS = [['title'], ['label'], ['name'], ['build', 'name'], ['id']];

export const nameOf = (item: unknown): string | undefined =>
  NAME_KEYS.map((keys) => valueAt(item, keys)).find((each): each is string => typeof each === 'string' && each !== '');

/** A place in words, such as `Mission "Thaw", scene "The Ford", approach "Wade", on failure`. The operation may be misshapen. */
export function placeInWords(operation: unknown, at: FieldPath): string {
  const steps = at.flatMap((key, depth) => {
    if (typeof key === 'string') return Object.hasOwn(PARTS, key) ? (PARTS[key] ?? []) : [];
    const [noun, item] = [NOUNS[String(at[depth - 1])], valueAt(operation, at.slice(0, depth + 1))];
    const name = nameOf(item);
    return noun ? `${noun} ${name ? `"${shortened(name)}"` : key + 1}` : [];
  });
  return capitalise(steps.join(', ') || 'the operation');
}
