import { withoutAims } from '../../engine/core/aims';
import type { Types } from '../../engine/core/rules';
import { memo } from '../../engine/core/memo';
import type { RefusedFile, SaveReading, SaveSummary } from './summary';

/** The saves read so far, as summaries. Those whose rules have the same content share one pack object. */
export interface Pile {
  /** The exports by game and ID. One start that was played on twice is two matches with one ID. */
  matches: Map<string, SaveSummary[]>;
  /** One of each pack, under both its text and its content. */
  packs: Map<string, Types['pack']>;
  refused: RefusedFile[];
  /** The names of the saves that belong in another game's report. */
  otherGames: string[];
}

export const emptyPile = (): Pile => ({ matches: new Map(), packs: new Map(), refused: [], otherGames: [] });

const hasId = (item: unknown): item is { id: string } => typeof item === 'object' && item !== null && 'id' in item;

/** Gathers every value by its path. Items go by ID, so the order of a list or of keys makes no difference. */
function gather(value: unknown, path: string, leaves: Map<string, string>): void {
  if (typeof value !== 'object' || value === null) {
    if (value !== undefined) leaves.set(path, value === null ? 'none' : JSON.stringify(value).replace(/^"|"$/g, ''));
    return;
  }
  for (const [key, each] of Object.entries(value)) {
    const step = Array.isArray(value) && hasId(each) ? each.id : key;
    gather(each, `${path}/${step}`, leaves);
  }
}

/** Equal for packs with the same content, whatever they are called and aim at. */
function contentOf({ system, pack }: SaveSummary): string {
  const leaves = new Map<string, string>();
  gather({ ...withoutAims(pack), id: undefined, name: undefined }, '', leaves);
  return [system, ...[...leaves].map((leaf) => leaf.join('\t')).sort()].join('\n');
}

export function addToPile({ matches, packs, refused, otherGames }: Pile, reading: SaveReading): void {
  if ('reason' in reading) return void refused.push(reading);
  if ('otherGame' in reading) return void otherGames.push(reading.file);
  const { system, id, pack } = reading;
  const shared = memo(packs, system + JSON.stringify(pack), () => memo(packs, contentOf(reading), () => pack));
  memo(matches, `${system} ${id}`, () => []).push({ ...reading, pack: shared });
}
