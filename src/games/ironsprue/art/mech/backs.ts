import {
  box,
  disc,
  draw,
  hazard,
  joint,
  lines,
  pair,
  place,
  poly,
  repeat,
  rivets,
  sym,
  vent,
} from '../../../../ui/ink/shapes';
import type { Drawing, Vertex } from '../../../../ui/ink/shapes';

/** Drawn about the neck, behind everything else. */
export interface BackArt {
  drawing: Drawing;
  /** A solid spot that neither the head nor a shoulder hides. */
  spot: Vertex;
}

const YOKE = sym('dark', '20,-5 22,2 14,18');

function rocket(index: number): Drawing {
  const x = 24.5 + (index % 3) * 8.5;
  const y = -27.5 + Math.floor(index / 3) * 8.5;
  return draw(disc('steel', x, y, 3.8), disc('fire', x, y, 2));
}

function fin(index: number): Drawing {
  const blade = draw(
    poly('glow', '4,-6 52,-7 62,-12 56,3 6,6', 4),
    poly('team', '0,-7 38,-9 70,-15 52,-2 0,2', 4),
    lines('30,-8 27,-1', '36,-8 33,-1', '42,-9 39,-2'),
  );
  return place(blade, { at: [13, -3 + index * 3], turn: -52 + index * 21, scaleX: 0.72 + index * 0.1 });
}

export const PLAIN_BACK: BackArt = { spot: [26.5, -19], drawing: draw(YOKE, pair(box('iron', 19, -28, 15, 36, 3))) };

export const BACKS: Record<string, BackArt> = {
  mast: {
    spot: [33, -30],
    drawing: draw(
      YOKE,
      box('steel', 29.5, -59, 3, 56),
      repeat(2, (bar) => box('iron', 25 - bar * 4, -53 + bar * 6, 12 + bar * 8, 2)),
      disc('fire', 31, -60, 3.2),
      poly('trim', '14,8 29,-16 35,-16 30,8'),
      place(
        draw(
          poly('iron', '-8,-2 0,-15 8,-2 0,-11'),
          sym('team', '0,-2 17,-5 9,6 0,8', 3),
          sym('trim', '0,-4 18,-6 0,1'),
          disc('fire', 0, -13, 2.4),
        ),
        { at: [35, -29], turn: 62 },
      ),
    ),
  },
  shroud: {
    spot: [33, -20],
    drawing: draw(
      pair(
        poly('dark', '14,0 44,-12 52,58 40,44 34,66 24,46 16,56'),
        poly('deep', '12,6 24,-18 62,-26 46,-4 30,12'),
        poly('team', '10,4 17,-22 50,-44 37,-14 24,6'),
        poly('trim', '35,-34 50,-44 43,-28'),
        lines('20,-8 23,-19 32,-25', '26,-9 28,-16 35,-21'),
      ),
      YOKE,
    ),
  },
  rack: {
    spot: [33, -23],
    drawing: draw(
      YOKE,
      pair(
        box('iron', 21, -14, 11, 22),
        poly('team', '18,-38 44,-38 49,-33 49,-11 18,-11'),
        box('trim', 18, -40, 20, 5),
        box('dark', 20, -32.5, 26, 18.5, 2),
        repeat(6, rocket),
      ),
    ),
  },
  relay: {
    spot: [28, -22],
    drawing: draw(
      YOKE,
      box('iron', 23, -48, 2, 24),
      box('iron', 32, -41, 2, 18),
      box('team', 18, -29, 22, 36, 1),
      vent('trim', 22, -25, 14, 9),
      poly('iron', '-30,-22 -24,-24 -17,4 -26,4'),
      disc('steel', -32, -27, 16),
      disc('trim', -33, -28, 10.5),
      lines('-33,-28 -33,-42', '-33,-28 -45,-19', '-33,-28 -20,-19'),
      disc('fire', -33, -28, 3.4),
    ),
  },
  cradle: {
    spot: [28, -25],
    drawing: draw(
      YOKE,
      repeat(3, (shell) =>
        place(draw(sym('steel', '0,-32 3.6,-25 3.6,0', 2), box('fire', -3.6, -24, 7.2, 3.4)), {
          at: [-20 - shell * 8, 0],
        }),
      ),
      box('team', -42, -17, 28, 22, 2),
      place(
        draw(
          box('iron', -9, -40, 18, 44, 2),
          box('trim', -10.5, -22, 21, 7),
          hazard(-10.5, -34, 21, 6),
          box('steel', -12, -46, 24, 10, 4),
          box('ink', -8.5, -44, 17, 4.6, 9),
        ),
        { at: [22, -1], turn: 17 },
      ),
      poly('team', '12,8 15,-12 36,-12 40,8', 3),
      joint(25, -5, 4),
    ),
  },
  furnace: {
    spot: [27, -21],
    drawing: draw(
      sym('dark', '30,-14 32,10 18,20', 6),
      pair(
        poly('fire', '22,-36 23,-45 27,-41 30,-50 33,-36', 2),
        box('iron', 34, -27, 8, 30),
        box('steel', 33, -30, 10, 5, 1),
        box('iron', 20, -34, 14, 38),
        box('trim', 18, -38, 18, 6, 1),
        hazard(20, -28, 14, 5),
        box('team', 17, -19, 27, 26, 4),
        rivets('22,-15 30,-15 38,-15'),
      ),
    ),
  },
  cell: {
    spot: [27, -20],
    drawing: draw(
      YOKE,
      pair(
        place(
          draw(
            box('steel', -3.5, -42, 7, 6, 2),
            box('glow', -7.5, -32, 15, 26, 3),
            lines('-7,-24 7,-24', '-7,-18 7,-18'),
            box('trim', -9, -38, 18, 9, 4),
            box('team', -9, -12, 18, 18, 4),
          ),
          { at: [23, 0], turn: 12 },
        ),
      ),
    ),
  },
  fins: { spot: [33, -27], drawing: draw(pair(repeat(3, fin), disc('steel', 16, -2, 9)), YOKE) },
};
