import { disc, draw, place, poly, repeat } from '../../../../ui/ink/shapes';

/** A torn plate, and the smoke that trails from it. */
export const WOUND = draw(
  disc('iron', -34, -50, 13),
  disc('dark', -20, -34, 10),
  disc('iron', -10, -19, 7),
  poly('ink', '-13,-6 -4,-7 0,-14 5,-6 14,-7 9,1 13,10 3,7 -3,14 -6,6 -14,5 -9,0'),
  poly('fire', '-5,-2 0,-6 6,-2 3,4 -3,4'),
);

/** On a system that a harpoon has disabled. */
export const SPARK = poly('warn', '5,-17 -10,3 -1,3 -5,17 10,-4 1,-4');

/** Under a mech in the air. */
export const EXHAUST = repeat(2, (jet) =>
  place(draw(poly('glow', '-11,0 11,0 7,20 0,42 -7,20', 3), poly('decal', '-4,2 4,2 0,24')), {
    at: [72 + jet * 42, 190],
  }),
);
