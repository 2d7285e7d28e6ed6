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
const MOST_KEPT = 400;
const BLAST_SIZES: Partial<Record<Location, number>> = { core: 1.25, head: 0.65 };

function keeper<V>(): (key: unknown, make: () => V) => V {
  const kept = new Map<string, V>();
  return (key, make) => {
    const text = JSON.stringify(key);
    const value = kept.get(text) ?? make();
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(text, value);
    return value;
  };
}

const [keptPose, keptPiece] = [keeper<Pose>(), keeper<[Piece, Drawing]>()];

/** `assemble`, but a part that a loss did not move keeps its identity, and so is not inked or drawn again. */
export function posed(look: Look, wear: WearByPart = {}, lostAs: LostAs = 'outline'): Pose {
  const lost = LOCATIONS.filter((part) => wear[part] === 'lost');
  return keptPose([look, lost, lost.length > 0 && lostAs], () => {
    const { pieces, shared } = assemble(look, wear, lostAs);
    const blasted = {} as Pose['blasted'];
    for (const part of LOCATIONS) {
      const piece = pieces[part];
      [pieces[part], blasted[part]] = keptPiece([part, piece], () => [
        piece,
        draw(piece.drawing, place(BLAST, { at: piece.spot, scale: BLAST_SIZES[part] ?? 0.9 })),
      ]);
    }
    return { pieces, shared, blasted };
  });
}
