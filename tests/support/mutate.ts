import { anyOf, type Dice } from '../../src/engine/core/dice';

const JUNK = [null, true, -1, 0.5, 1e9, 1e300, '', 'nonsense', '__proto__', [], [[]], {}];

/** Every object or array in a document, with each of its keys. */
function placesIn(value: any, found: [any, string][] = []): [any, string][] {
  if (typeof value !== 'object' || value === null) return found;
  for (const key of Object.keys(value)) {
    found.push([value, key]);
    placesIn(value[key], found);
  }
  return found;
}

/** Changes one value in place. Most changes are plausible, so that they get past a schema to what lies behind it. */
export function mutate(document: object, dice: Dice): void {
  const places = placesIn(document);
  const [holder, key] = anyOf(places, dice);
  const value = holder[key];
  const namesakes = places.filter(([other, at]) => at === key && other[at] !== value);
  const roll = dice.roll(6, 'mutation');
  if (roll === 1) holder[key] = structuredClone(JUNK[dice.roll(JUNK.length, 'mutation') - 1]);
  else if (roll === 2 && Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (roll === 2) Reflect.deleteProperty(holder, key);
  else if (roll === 3 && Array.isArray(holder)) holder.splice(Number(key), 0, structuredClone(value));
  else if (roll < 6 && typeof value === 'number') holder[key] = value + anyOf([-3, -1, 1, 2, 32], dice);
  else if (typeof value === 'boolean') holder[key] = !value;
  else holder[key] = namesakes.length > 0 ? structuredClone(anyOf(namesakes, dice)[0][key]) : 0;
}
