import { ARMS, PLAIN_ARM } from './arms';
import { BACKS, PLAIN_BACK } from './backs';
import { CHASSIS, PLAIN_CHASSIS } from './chassis';
import { HEADS, PLAIN_HEAD } from './heads';
import { LEGS, PLAIN_LEGS } from './legs';
import { artFor, itemArt, reaching } from './limbs';
import { SHIELDS } from './melee';
import { bounds, draw, place, type Drawing } from '../../../../ui/ink/shapes';

export type PartSlot = 'chassis' | 'head' | 'arm' | 'legs' | 'back' | 'item';

/** A Back weapon is drawn as the Back that carries it. */
const CARRIED_BY: Record<string, string> = { rockets: 'rack', mortar: 'cradle' };

/** A weapon lies along the diagonal, more steeply the longer it is. */
function looseItem(id: string): Drawing {
  const back = artFor(CARRIED_BY, id);
  if (back) return loosePart('back', back);
  const drawing = itemArt(id);
  if (artFor(SHIELDS, id)) return drawing;
  const { left, right, top, bottom } = bounds(drawing);
  return place(drawing, { turn: right - left > 2.5 * (bottom - top) ? -42 : -25 });
}

/** A part off the mech, posed to fill a square. */
export function loosePart(slot: PartSlot, id: string): Drawing {
  switch (slot) {
    case 'chassis':
      return (artFor(CHASSIS, id) ?? PLAIN_CHASSIS).drawing;
    case 'head':
      return artFor(HEADS, id) ?? PLAIN_HEAD;
    case 'arm': {
      const { arm, held } = reaching({ art: artFor(ARMS, id) ?? PLAIN_ARM, pivot: [0, 0], bulk: 1 }, [-24, 34]);
      return draw(arm, held);
    }
    case 'legs':
      return (artFor(LEGS, id) ?? PLAIN_LEGS).drawing;
    case 'back':
      return (artFor(BACKS, id) ?? PLAIN_BACK).drawing;
    case 'item':
      return looseItem(id);
  }
}
