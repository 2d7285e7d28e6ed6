import { box, disc, draw, hazard, joint, lines, pair, place, poly, rivets, sym } from '../../../../ui/ink/shapes';
import type { Drawing } from '../../../../ui/ink/shapes';

/** Pointing right, with the grip at the origin. A two-handed weapon is also held 46 further along. */
export const MELEE: Record<string, Drawing> = {
  knife: draw(
    box('dark', -9, -2.4, 18, 4.8, 1),
    poly('steel', '8,-4 26,-4 42,-7 30,4 8,5'),
    lines('10,1 28,0.5 38,-4.6'),
    poly('trim', '6,-7 10,-6 10,6 3,11'),
  ),
  sword: draw(
    box('dark', -11, -2.5, 20, 5),
    box('iron', -15, -4, 6, 8, 1),
    poly('steel', '10,-5.5 68,-5.5 80,0 68,5.5 10,5.5'),
    lines('20,0 70,0'),
    box('iron', 10, -3, 11, 6),
    box('trim', 7, -11, 6, 22, 1),
  ),
  axe: draw(
    box('dark', -18, -2.6, 86, 5.2, 1),
    box('trim', -21, -4, 6, 8, 1),
    poly('iron', '48,-4 54,-11 60,-4'),
    poly('steel', '45,4 40,11 28,13 38,23 55,26 73,21 68,12 62,4'),
    poly('iron', '45,3 40,11 35,12 41,17.5 55,20 70,16 68,12 62,3'),
    hazard(42, -5, 23, 9),
    rivets('49,10 58,10 54,15'),
  ),
  maul: draw(
    box('dark', -30, -3, 120, 6, 1),
    box('trim', -34, -5, 8, 10, 2),
    box('iron', 62, -6, 38, 12, 2),
    place(
      draw(
        box('iron', -13, -20, 26, 40, 2),
        box('steel', -16, -27, 32, 10, 3),
        box('steel', -16, 17, 32, 10, 3),
        hazard(-13, -15, 26, 7),
        hazard(-13, 8, 26, 7),
        joint(0, 0, 4.6),
      ),
      { at: [82, 0] },
    ),
  ),
  glaive: draw(
    box('steel', -44, -2.4, 120, 4.8, 2),
    disc('glow', -44, 0, 4),
    box('dark', 12, -3.2, 22, 6.4, 2),
    poly('glow', '72,-4 94,-5 122,-20 108,7 84,13 72,5', 6),
    poly('steel', '70,-5 92,-7 108,-13 94,1 70,3', 4),
    box('trim', 63, -9, 11, 18, 5),
  ),
};

/** Upright and facing the viewer, over the hand. */
export const SHIELDS: Record<string, Drawing> = {
  buckler: draw(
    disc('steel', 2, -6, 20),
    disc('team', 2, -6, 16),
    lines('2,-22 2,10', '-14,-6 18,-6'),
    disc('trim', 2, -6, 9),
    disc('glow', 2, -6, 5.4),
  ),
  tower: place(
    draw(
      sym('steel', '16,-42 23,-35 23,36 12,48'),
      sym('team', '14,-38 19,-33 19,34 10,44'),
      box('ink', -11, -31, 22, 4),
      sym('trim', '0,-5 19,-18 19,-8 0,5'),
      sym('trim', '0,11 19,-2 19,4 0,17'),
      pair(lines('19,26 9,26 6,30 6,44')),
    ),
    { at: [3, 2] },
  ),
};
