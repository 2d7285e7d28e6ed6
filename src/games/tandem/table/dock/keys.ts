import type { Offer } from '../../../../engine/tandem/actions/types';
import { ACTION_KEYS } from '../controls';

/** Weapons and then Orders are numbered, as far as the digits go. */
export function keyOf(offers: readonly Offer[], offer: Offer): string | undefined {
  const place = offers.filter(({ type }) => type === 'attack' || type === 'callOrder').indexOf(offer);
  return place >= 0 && place < 9 ? String(place + 1) : ACTION_KEYS[offer.type];
}
