import { type PlacedFault, placed } from '../../core/packFaults';
import { indexOf, type Pack } from '../pack/pack';
import type { Check } from './check';
import type { Effect } from './effects';

export type Path = PlacedFault['at'];

const NOUNS = { triggers: 'trigger', backgrounds: 'background', kit: 'armor, weapon or gear', reserves: 'reserve' };

export const unknownIn = (pack: Pack, list: keyof typeof NOUNS, id: string | undefined, at: Path): PlacedFault[] =>
  id === undefined || indexOf(pack)[list].has(id) ? [] : [placed(at, `There is no ${NOUNS[list]} "${id}".`)];

export const unknownAmong = (pack: Pack, list: keyof typeof NOUNS, ids: readonly string[], at: Path): PlacedFault[] =>
  ids.flatMap((id, place) => unknownIn(pack, list, id, [...at, place]));

export const effectFaults = (pack: Pack, effects: readonly Effect[], at: Path): PlacedFault[] =>
  effects.flatMap((effect, place) =>
    'reserve' in effect ? unknownIn(pack, 'reserves', effect.reserve, [...at, place, 'reserve']) : [],
  );

export function checkFaults(pack: Pack, check: Check, at: Path): PlacedFault[] {
  const isEven = check.kind === 'extended' && (check.rounds.length < 3 || check.rounds.length % 2 === 0);
  return [
    ...(isEven ? [placed([...at, 'rounds'], 'An extended challenge needs an odd number of rounds, from 3.')] : []),
    ...unknownAmong(pack, 'triggers', check.triggers, [...at, 'triggers']),
    ...unknownAmong(pack, 'backgrounds', check.backgrounds, [...at, 'backgrounds']),
    ...unknownAmong(pack, 'backgrounds', check.hindered, [...at, 'hindered']),
    ...unknownAmong(pack, 'kit', check.kit, [...at, 'kit']),
    ...unknownAmong(pack, 'reserves', check.reserves, [...at, 'reserves']),
    ...unknownAmong(pack, 'reserves', check.sparedBy, [...at, 'sparedBy']),
    ...effectFaults(pack, check.consequence.effects, [...at, 'consequence', 'effects']),
    ...effectFaults(pack, check.worse?.effects ?? [], [...at, 'worse', 'effects']),
  ];
}
