import { memo } from '../../../../engine/core/memo';
import { type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import type { Look, WearByPart } from '../look';
import { assemble, type Assembly, type LostAs, type Piece } from './assemble';
import { BLAST } from './scars';
import { draw, type Drawing, place } from '../../../../ui/ink/shapes';

interface Pose extends Assembly {
  /** Each part with a hole in it. */
  blasted: Record<Location, Drawing>;
}

/** More than a best of three shows. */
const CACHE_SIZE = 400;
const BLAST_SIZES: Partial<Record<Location, number>> = { core: 1.25, head: 0.65 };

/** A cache by the value of its keys, which starts afresh when it is full. */
function memoByValue<V>(): (key: unknown, make: () => V) => V {
  const cache = new Map<string, V>();
  return (key, make) => {
    if (cache.size >= CACHE_SIZE) cache.clear();
    return memo(cache, JSON.stringify(key), make);
  };
}

const [memoPose, memoPiece] = [memoByValue<Pose>(), memoByValue<[Piece, Drawing]>()];

/** `assemble`, but a part that a loss did not move keeps its identity, and so is not inked or drawn again. */
export function posed(look: Look, wear: WearByPart = {}, lostAs: LostAs = 'outline'): Pose {
  const lost = LOCATIONS.filter((part) => wear[part] === 'lost');
  return memoPose([look, lost, lost.length > 0 && lostAs], () => {
    const { pieces, shared } = assemble(look, wear, lostAs);
    const blasted = {} as Pose['blasted'];
    for (const part of LOCATIONS) {
      const piece = pieces[part];
      [pieces[part], blasted[part]] = memoPiece([part, piece], () => [
        piece,
        draw(piece.drawing, place(BLAST, { at: piece.spot, scale: BLAST_SIZES[part] ?? 0.9 })),
      ]);
    }
    return { pieces, shared, blasted };
  });
}
