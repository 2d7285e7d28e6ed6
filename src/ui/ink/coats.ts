import { litFaceOf, pathOf } from './paths';
import { bounds, type Drawing, type Tone } from './shapes';
import { memoByIdentity } from '../../engine/core/memo';

const SHADED: readonly Tone[] = ['team', 'deep', 'trim', 'steel', 'iron'];
const ARMOR: readonly Tone[] = ['team', 'deep', 'pale'];
/** Two shapes nearer than a line's width share pixels. */
const TOUCHING = 1.1;

/** One path of a drawing. A plate is `flat`, or else a `shade` with its lit `face` over it. */
export interface Coat {
  tone: Tone;
  finish: 'flat' | 'shade' | 'face' | 'hatch';
  d: string;
}

type Box = ReturnType<typeof bounds>;

const touch = (a: Box, b: Box): boolean =>
  a.left < b.right + TOUCHING &&
  b.left < a.right + TOUCHING &&
  a.top < b.bottom + TOUCHING &&
  b.top < a.bottom + TOUCHING;

/**
 * A drawing in as few paths as keep its look, since a page's cost goes by their number. A shape joins an earlier coat of
 * its paint unless it would then lie under something that it should cover.
 */
function merged(drawing: Drawing, hatched: boolean): Coat[] {
  const coats: (Coat & { boxes: Box[] })[] = [];
  for (const shape of drawing) {
    const box = bounds([shape]);
    let floor = coats.findLastIndex(({ boxes }) => boxes.some((other) => touch(box, other)));
    const lay = (tone: Tone, finish: Coat['finish'], d: string): void => {
      floor = coats.findIndex((coat, at) => at > floor && coat.tone === tone && coat.finish === finish);
      const coat = coats[floor];
      if (!coat) return void (floor = coats.push({ tone, finish, d, boxes: [box] }) - 1);
      coat.d += d;
      coat.boxes.push(box);
    };
    const { tone } = shape;
    const face = SHADED.includes(tone) ? litFaceOf(shape) : null;
    lay(tone, face ? 'shade' : 'flat', pathOf(shape));
    if (face) lay(tone, 'face', face);
    if (hatched && ARMOR.includes(tone)) lay('team', 'hatch', pathOf(shape));
  }
  return coats.map(({ tone, finish, d }) => ({ tone, finish, d }));
}

const plainCoats = memoByIdentity((drawing: Drawing) => merged(drawing, false));
const hatchedCoats = memoByIdentity((drawing: Drawing) => merged(drawing, true));

export const coatsOf = (drawing: Drawing, hatched: boolean): Coat[] => (hatched ? hatchedCoats : plainCoats)(drawing);
