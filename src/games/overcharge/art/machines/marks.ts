import { limb } from '../../../../ui/ink/limbs';
import { box, disc, draw, type Drawing, hazard, place, poly, repeat } from '../../../../ui/ink/shapes';

const FLAME = draw(
  poly('fire', '0,-34 7,-18 13,-24 15,-6 8,4 -8,4 -15,-7 -10,-20 -6,-15', 4),
  poly('decal', '0,-16 6,-4 0,2 -6,-4', 3),
);

/** On a machine whose Heat is over its Cap. */
export const BLAZE = draw(
  place(FLAME, { at: [42, 78], turn: -24, scale: 1.3 }),
  place(FLAME, { at: [134, 62], turn: 16, scale: 1.2 }),
  place(FLAME, { at: [88, 56], scale: 1.75 }),
);

/** Under a machine in the air. */
export const THRUST = repeat(2, (jet) =>
  place(draw(poly('glow', '-10,0 10,0 6,18 0,36 -6,18', 3), poly('decal', '-4,2 4,2 0,20')), {
    at: [76 + jet * 40, 192],
  }),
);

/** The blade that a Braced machine drops in front of it. */
export const BULWARK = draw(
  limb('dark', [140, 194], [176, 146], 8),
  poly('steel', '166,104 186,98 196,140 196,194 168,194 172,146', 4),
  hazard(170, 172, 26, 12),
  hazard(171, 122, 21, 10),
);

/** Let down from an empty cab. */
export const ropeLadder = (x: number, top: number): Drawing =>
  draw(
    repeat(Math.floor((190 - top) / 13), (rung) => box('warn', x - 7, top + 8 + rung * 13, 14, 3.5)),
    box('warn', x - 9, top, 3, 192 - top),
    box('warn', x + 6, top, 3, 192 - top),
  );

export const SMOKE = draw(disc('iron', 72, 48, 15), disc('dark', 88, 68, 12), disc('iron', 98, 88, 8));
