import { sum } from '../dice';
import { byLocation, type Location, LOCATIONS } from '../pack/build';

const FACES = 20;

/** C7. Largest remainder, ties in the order of C1; a part left with no face takes one from the part with most. */
export function hitTable(sizeOf: (part: Location) => number): Location[] {
  const total = sum(LOCATIONS.map(sizeOf));
  const faces = byLocation((part) => Math.floor((sizeOf(part) * FACES) / total));
  const remainder = (part: Location): number => (sizeOf(part) * FACES) % total;
  const spare = FACES - sum(Object.values(faces));
  for (const part of LOCATIONS.toSorted((a, b) => remainder(b) - remainder(a)).slice(0, spare)) faces[part]++;
  for (const part of LOCATIONS) {
    if (faces[part] > 0) continue;
    faces[LOCATIONS.reduce((most, other) => (faces[other] > faces[most] ? other : most))]--;
    faces[part]++;
  }
  return LOCATIONS.flatMap((part) => new Array<Location>(faces[part]).fill(part));
}
