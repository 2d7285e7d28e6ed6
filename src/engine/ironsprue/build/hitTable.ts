import { sum } from '../../core/sum';
import { byLocation, type Location, LOCATIONS } from '../pack/build';

const FACES = 20;

/** C7. Spare faces go by remainder, and the biggest band gives one up so that every part can be hit. */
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
