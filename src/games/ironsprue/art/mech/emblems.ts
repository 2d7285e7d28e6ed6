import type { Emblem } from '../../../../engine/ironsprue/pack/build';
import { box, disc, draw, pair, place, placePoint, poly, repeat, sym, type Drawing } from '../../../../ui/ink/shapes';

export const DECAL_RADIUS = 10;

/** White on black inside a white rim, so that it reads on any paint and either team's colour. */
function roundel(...device: Drawing[]): Drawing {
  return draw(disc('decal', 0, 0, DECAL_RADIUS), disc('ink', 0, 0, DECAL_RADIUS - 0.9), ...device);
}

const STAR = Array.from({ length: 10 }, (_, point) => placePoint([0, point % 2 ? -3.1 : -7.8], { turn: point * 36 }));

/** Drawn about the origin. */
export const DECALS: Record<Emblem, Drawing> = {
  star: roundel([{ tone: 'decal', points: STAR, round: 0 }]),
  bolt: roundel(poly('decal', '3,-7.8 -5,1.4 -0.8,1.4 -3,7.8 5,-1.6 0.8,-1.6')),
  skull: roundel(
    box('decal', -5.8, -6.8, 11.6, 10.2, 5),
    box('decal', -3.4, 1, 6.8, 5.8, 1),
    pair(disc('ink', 2.5, -1.2, 1.8), box('ink', 0.8, 4.2, 0.8, 2.8)),
    sym('ink', '0,0.6 1,2.6'),
  ),
  chevrons: roundel(repeat(2, (rank) => place(sym('decal', '0,-7 5.6,-2.4 5.6,1 0,-3.6'), { at: [0, rank * 5] }))),
  moon: roundel(disc('decal', 0, 0, 7), disc('ink', 2.8, -1.6, 5.6)),
  tally: roundel(
    repeat(4, (mark) => box('decal', -5.3 + mark * 3, -5.2, 1.6, 10.4)),
    place(box('decal', -7.8, -0.8, 15.6, 1.6), { turn: -26 }),
  ),
};
