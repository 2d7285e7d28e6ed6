import { indexOf } from '../../../../engine/tandem/pack/lookup';
import type { BattlePlan } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { forceNotes } from '../../words/pack/missionChanges';
import type { Piece } from './editor';

export const pieceName = (pack: Pack, { forces }: BattlePlan, { list, place }: Piece): string =>
  list === 'crates' ? 'Crate' : (indexOf(pack).enemies.get(forces[place]?.enemy ?? '')?.name ?? 'Missing enemy');

/** What sets a force apart from an enemy who is there from the start, or what a crate holds. */
export function pieceNote(pack: Pack, { forces, crates }: BattlePlan, { list, place }: Piece): string {
  const force = forces[place];
  if (list === 'forces') return force ? forceNotes(force) : '';
  return indexOf(pack).orders.get(crates[place]?.order ?? '')?.name ?? '';
}
