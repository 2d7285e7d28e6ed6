import type { Dice } from '../../src/engine/core/dice';

/**
 * Runs `roll` once for every way that its dice can fall. Location faces that name the same part in `hitTable` are
 * rolled once and weighted.
 */
export function* everyWay<T>(roll: (dice: Dice) => T, hitTable: readonly string[] = []): Generator<[T, number]> {
  const waiting: number[][] = [[]];
  for (let faces = waiting.pop(); faces; faces = waiting.pop()) {
    let [next, chance] = [0, 1];
    const result = roll({
      roll(sides, purpose) {
        const meaning = (face: number) => (purpose === 'location' ? (hitTable[face - 1] ?? face) : face);
        if (next === faces.length) {
          const distinct = new Map(Array.from({ length: sides }, (_, index) => [meaning(index + 1), index + 1]));
          const [first, ...others] = distinct.values();
          for (const face of others) waiting.push([...faces, face]);
          faces.push(first);
        }
        const face = faces[next++];
        chance *= (hitTable.filter((part) => part === meaning(face)).length || 1) / sides;
        return face;
      },
    });
    yield [result, chance];
  }
}
