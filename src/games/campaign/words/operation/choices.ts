import type { Operation } from '../../../../engine/campaign/operation/operation';
import { referenceAt } from '../../../../engine/campaign/operation/references';
import { type Listed, placesListed } from '../../../../engine/campaign/operation/routeFaults';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import type { FieldPath, ListItem } from '../../../../saves/packs/values';
import { CHARACTERS, DRAWINGS } from '../drawings';

export const END_NAMES = { won: 'Mission won', lost: 'Mission lost' };

export const pictured = (pictures: typeof DRAWINGS): ListItem[] =>
  Object.entries(pictures).map(([id, { name }]) => ({ id, name }));

/** Namesakes are numbered. */
export const mechsNamed = ({ mechs }: Operation): ListItem[] =>
  mechs.map(({ id, build: { name } }, place) => {
    const { length } = mechs.slice(0, place + 1).filter(({ build }) => build.name === name);
    return { id, name: length > 1 ? `${name} (${length})` : name };
  });

const PREFIXES = { mission: 'Mission: ', scene: '', battle: 'Battle: ', ending: 'Ending: ' };

/** N18. Where a way on may lead, by where it is written. */
function destinations(operation: Operation, [, mission, part]: FieldPath): ListItem[] {
  const those = (isMeant: (place: Listed) => boolean): ListItem[] =>
    placesListed(operation)
      .filter(isMeant)
      .map(({ id, kind, title }) => ({ id, name: PREFIXES[kind] + title }));
  const inside = those(({ at }) => at.length > 2 && at[1] === mission);
  const endings = those(({ kind }) => kind === 'ending');
  if (part === 'start') return inside;
  if (part === 'won' || part === 'lost') return [...those(({ kind }) => kind === 'mission'), ...endings];
  return [...inside, ...Object.entries(END_NAMES).map(([id, name]) => ({ id, name })), ...endings];
}

/** All that the ID at a place of an operation could be. A mark may be anything. */
export function choicesAt(pack: Pack, operation: Operation, at: FieldPath): readonly ListItem[] | undefined {
  const reference = referenceAt(at);
  switch (reference) {
    case undefined:
    case 'mark':
      return undefined;
    case 'place':
      return destinations(operation, at);
    case 'battle':
    case 'mission':
      return placesListed(operation).flatMap(({ kind, id, title }) => (kind === reference ? { id, name: title } : []));
    case 'drawing':
      return pictured(at[0] === 'characters' ? CHARACTERS : DRAWINGS);
    case 'characters':
      return operation.characters;
    case 'mechs':
      return mechsNamed(operation);
    case 'maps':
      return [...operation.maps, ...pack.table.maps.filter(({ id }) => !operation.maps.some((own) => own.id === id))];
    default:
      return pack[reference];
  }
}
