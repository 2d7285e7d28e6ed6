import { box, disc, draw, hazard, joint, lines, pair, poly, rivets, sym, vent } from '../../../../ui/ink/shapes';
import type { Drawing, Vertex } from '../../../../ui/ink/shapes';

/** Drawn downwards from the hip, to the ground at `height`. */
export interface LegsArt {
  drawing: Drawing;
  height: number;
  /** A solid spot on the leg to the viewer's right. */
  spot: Vertex;
}

export const PLAIN_LEGS: LegsArt = {
  height: 88,
  spot: [16, 58],
  drawing: draw(
    pair(box('trim', 8, 6, 14, 36), box('team', 6, 38, 20, 42, 3), box('iron', 4, 78, 26, 10, 2)),
    box('team', -20, 0, 40, 13, 3),
  ),
};

export const LEGS: Record<string, LegsArt> = {
  sprinter: {
    height: 94,
    spot: [21, 58],
    drawing: draw(
      pair(
        poly('trim', '6,8 17,6 21,42 14,44'),
        poly('trim', '22,52 38,36 28,68'),
        poly('iron', '22,74 27,74 29,88 23,88'),
        poly('team', '13,46 25,43 29,57 27,80 23,81 15,60'),
        joint(18, 43, 5),
        poly('trim', '19,29 24,45 20,56 14,46'),
        poly('team', '26,82 31,88 42,94 18,94 21,87'),
        poly('team', '7,1 16,-1 28,22 12,14'),
      ),
      sym('team', '10,-1 8,8 0,20'),
      sym('trim', '4,2 0,11'),
    ),
  },
  hopper: {
    height: 92,
    spot: [24, 21],
    drawing: draw(
      pair(
        poly('trim', '32,33 42,40 21,64 15,58'),
        poly('steel', '14.5,61 21,59 28,83 23,85'),
        poly('trim', '17,57 6,52 14,65'),
        joint(18, 61, 4.4),
        poly('team', '7,5 21,2 33,19 41,36 33,40 15,24'),
        lines('17,13 33,32'),
        poly('trim', '34,31 51,25 40,41'),
        joint(37, 37, 4.8),
        poly('team', '24,80 34,84 44,92 32,90 26,88 20,90 10,92 18,84'),
        poly('trim', '25,80 29,85 26,92 22,85'),
        joint(10, 7, 5),
      ),
      sym('team', '10,-1 7,8 0,18'),
    ),
  },
  strider: {
    height: 90,
    spot: [21, 62],
    drawing: draw(
      pair(
        poly('trim', '5,10 21,8 26,42 11,43'),
        lines('9,31 24,30'),
        box('dark', 16, 72, 12, 10),
        vent('iron', 28, 52, 7, 15),
        poly('team', '10,46 28,45 31,56 33,77 12,77 10,58'),
        lines('21,55 22,70', '12,70 32,70'),
        poly('steel', '13,37 25,36 27,49 20,55 13,50'),
        poly('trim', '15,79 30,79 37,86 10,86'),
        box('iron', 9, 85, 29, 5),
        poly('team', '6,2 21,0 27,19 9,22'),
        lines('9,17 25,14.5'),
      ),
      box('iron', -18, -2, 36, 5),
      sym('deep', '7,-1 6,15 3,21'),
      box('trim', -3.5, 2, 7, 6),
    ),
  },
  pillar: {
    height: 88,
    spot: [22, 57],
    drawing: draw(
      pair(
        poly('trim', '5,10 27,8 30,40 9,40'),
        box('steel', 32, 44, 6, 30, 2),
        poly('team', '8,38 32,38 37,77 6,77', 3),
        hazard(7, 66, 29, 8),
        rivets('11,54 11,61 31,54 32,61'),
        box('steel', 11, 31, 19, 19, 5),
        rivets('15,36 26,36 15,45 26,45'),
        poly('iron', '7,77 36,77 41,83 41,88 4,88 4,82'),
        lines('16,81 15,88', '28,81 29,88'),
        poly('team', '8,0 27,-1 33,22 10,25', 3),
        rivets('14,20 20.5,19 27,18'),
      ),
      sym('deep', '10,-1 9,18 5,24', 2),
      joint(0, 8, 4.4),
    ),
  },
  treads: {
    height: 76,
    spot: [14, 36],
    drawing: draw(
      vent('iron', -13, -1, 26, 18),
      box('dark', -26, 44, 52, 22),
      pair(
        box('dark', 22, 30, 27, 46, 7),
        vent('iron', 26, 38, 19, 34),
        poly('team', '20,22 44,22 51,30 51,42 20,42', 2),
        hazard(21, 36, 30, 7),
        rivets('28,29 36,29 44,29'),
      ),
      sym('trim', '18,13 25,28 22,52 16,59', 2),
      sym('team', '17,10 20,19', 2),
      pair(disc('fire', 13, 45, 3.6), rivets('17,25 9,25')),
      vent('iron', -6, 33, 12, 18),
    ),
  },
  vault: {
    height: 90,
    spot: [21, 63],
    drawing: draw(
      pair(
        poly('trim', '5,6 22,4 25,44 12,45', 7),
        poly('glow', '34,62 43,61 41,80', 2),
        poly('iron', '33,54 41,53 45,64 33,65', 1),
        poly('trim', '28,34 40,32 44,58 30,59', 7),
        box('iron', 17, 74, 10, 10),
        poly('team', '11,41 28,40 36,80 8,80', 12),
        box('glow', 19, 57, 4.6, 16, 3),
        disc('steel', 19, 43, 7.4),
        disc('glow', 19, 43, 3.4),
        poly('team', '12,79 32,79 38,90 7,90', 5),
        poly('team', '9,-2 25,-2 30,22 13,18', 9),
      ),
      sym('trim', '13,-2 6,20', 7),
      disc('glow', 0, 6, 3),
    ),
  },
};

/** What a mech sits on when its legs are gone: torn thighs in a heap of scrap. */
export const BROKEN_LEGS: LegsArt = {
  height: 48,
  spot: [17, 20],
  drawing: draw(
    poly('dark', '-42,48 -34,38 -24,40 -14,30 0,35 13,29 24,39 35,37 43,48'),
    pair(
      poly('fire', '12,26 29,21 33,35 26,32 23,41 18,33 13,37'),
      poly('steel', '5,8 20,5 30,25 24,23 22,31 17,25 12,30'),
    ),
    poly('team', '-38,48 -33,36 -17,42 -19,48'),
    poly('iron', '14,48 20,41 36,43 37,48'),
    sym('team', '20,-1 22,10 7,13 0,20'),
  ),
};
