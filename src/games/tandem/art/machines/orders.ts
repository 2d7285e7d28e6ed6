import { box, disc, draw, hazard, lines, pair, place, poly, repeat, rivets, sym } from '../../../../ui/ink/shapes';
import type { Drawing, Tone } from '../../../../ui/ink/shapes';
import { lens } from '../../../../ui/ink/limbs';
import { WEAPONS } from './weapons';

/** A fire, standing on the origin. */
const FLAME = draw(
  poly('fire', '-12,0 -17,-12 -11,-25 -7,-18 1,-38 8,-21 13,-27 17,-11 12,0', 3),
  poly('decal', '-5,-2 -7,-9 0,-20 7,-9 5,-2', 3),
);

export const DRONE = draw(
  pair(box('iron', 8, -8, 16, 4), box('dark', 20, -14, 5, 11, 1), box('steel', 10, -18, 25, 4.5, 2)),
  pair(poly('iron', '5,8 13,14 10,23 7,21 9,15 2,11')),
  box('team', -13, -12, 26, 23, 8),
  sym('decal', '2.5,-8 2.5,-3 7.5,-3 7.5,2 2.5,2 2.5,7'),
);

/** One square of Movable Cover. */
export const BARRIER = draw(
  sym('steel', '21,-16 26,-10 26,16', 1),
  box('team', -20, -8, 40, 6),
  hazard(-26, 6, 52, 9),
  rivets('-20,2 0,2 20,2'),
  pair(box('dark', 10, 15, 12, 6, 1)),
);

export const CRATE = draw(
  poly('fire', '-19,-9 -13,-19 13,-19 19,-9', 1),
  box('warn', -19, -9, 38, 28, 2),
  pair(poly('dark', '7,-19 11,-19 14,-9 14,19 9,19 9,-9')),
  box('team', -6, -2, 12, 12, 2),
  disc('decal', 0, 4, 2.5),
);

const bomb = (tone: Tone): Drawing =>
  draw(sym('dark', '0,-14 7,-19 7,-10 0,-5'), sym(tone, '3,-11 7,-2 7,9 0,16', 4), box('ink', -6.5, 1, 13, 3));

export const ORDERS = {
  airstrike: draw(
    repeat(3, (each) => place(bomb('warn'), { at: [-22 + each * 18, 26 - each * 5], scale: 0.62, turn: -24 })),
    poly('deep', '-4,-18 -16,-32 -6,-32 14,-18', 1),
    poly('team', '-32,-16 -36,-32 -28,-32 -18,-18', 1),
    poly('steel', '-34,-19 16,-21 38,-12 16,-8 -32,-10', 3),
    poly('glow', '10,-21 18,-23 27,-17 13,-16', 2),
    poly('team', '-8,-14 12,-14 -10,4 -20,4', 1),
  ),
  'orbital-strike': draw(
    sym('glow', '3,-12 7,28'),
    sym('decal', '1,-10 2.5,26'),
    sym('fire', '0,22 8,20 17,10 15,23 28,22 20,33', 1),
    pair(
      box('iron', 6, -27, 8, 3),
      box('team', 13, -33, 22, 15, 1),
      lines('20,-33 20,-18', '28,-33 28,-18', '13,-25.5 35,-25.5'),
    ),
    sym('dark', '4,-18 7,-10'),
    box('steel', -8, -36, 16, 20, 4),
    lens(0, -26, 4.5),
  ),
  'smoke-screen': draw(
    disc('iron', 20, -12, 14),
    disc('iron', -2, -18, 16),
    disc('steel', -19, -6, 13),
    disc('steel', 24, 3, 11),
    disc('steel', 4, -3, 16),
    disc('trim', -10, 8, 9),
    place(draw(box('dark', -3, -14, 6, 5), box('team', -7, -10, 14, 22, 3), box('trim', -7, -2, 14, 5)), {
      at: [-20, 22],
      turn: 38,
    }),
  ),
  'movable-cover': draw(
    repeat(3, (panel) =>
      place(
        draw(
          sym('steel', '8,-20 12,-15 12,16', 1),
          box('team', -8, -10, 16, 5),
          hazard(-12, 6, 24, 8),
          rivets('-7,0 7,0'),
          box('dark', -8, 16, 16, 5, 1),
        ),
        { at: [-24 + panel * 24, 0] },
      ),
    ),
  ),
  turret: WEAPONS['turret-gun'].drawing,
  'fire-bomb': draw(
    place(FLAME, { at: [-21, 32], scale: 0.75 }),
    place(FLAME, { at: [21, 32], scale: 0.9 }),
    place(FLAME, { at: [0, 33] }),
    place(bomb('team'), { at: [-14, -16], turn: -32, scale: 1.1 }),
  ),
  'repair-drone': DRONE,
};
