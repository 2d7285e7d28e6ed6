import { box, disc, draw, hazard, joint, lines, pair, poly, rivets, sym, vent } from '../../../../ui/ink/shapes';
import type { Drawing } from '../../../../ui/ink/shapes';

export const UPPER_ARM = 24;
/** From the elbow to the middle of the hand. */
export const FOREARM = 30;

/** The arm on the viewer's right, each piece hanging straight down from its own pivot. */
export interface ArmArt {
  shoulder: Drawing;
  upper: Drawing;
  fore: Drawing;
  hand: Drawing;
}

function fist(size: number, round: number): Drawing {
  const knuckle = (y: number): string => `${-size * 0.2},${y} ${size},${y}`;
  return draw(box('iron', -size, -size, size * 2, size * 2, round), lines(knuckle(-size / 3), knuckle(size / 3)));
}

function strut(halfWidth: number): Drawing {
  return box('trim', -halfWidth, 0, halfWidth * 2, UPPER_ARM);
}

export const PLAIN_ARM: ArmArt = {
  shoulder: box('team', -8, -10, 20, 20, 4),
  upper: strut(4),
  fore: draw(joint(0, 0, 5), box('team', -6, 3, 12, 22, 2)),
  hand: fist(5, 2),
};

export const ARMS: Record<string, ArmArt> = {
  reed: {
    shoulder: draw(joint(0, 1, 6), poly('team', '-7,-7 21,-15 9,1 -4,3'), poly('trim', '11,-12 21,-15 14,-5.6')),
    upper: strut(2.4),
    fore: draw(box('iron', -2, 0, 4, 27), poly('team', '-4,4 3,3 10,-6 5,15 3,24 -3,24'), joint(0, 0, 4)),
    hand: fist(4.2, 2),
  },
  duelist: {
    shoulder: draw(
      poly('deep', '-3,2 17,0 20,17 4,11'),
      poly('trim', '2,-8 21,-27 14,-3'),
      poly('team', '-8,-9 4,-12 24,-5 12,6 -6,6'),
      lines('-3,-4 5,-6 16,-3'),
    ),
    upper: strut(3.2),
    fore: draw(
      poly('trim', '3,5 15,-9 10,14 4,22'),
      joint(0, 0, 4.6),
      sym('team', '0,1 6.5,7 4,21'),
      sym('steel', '4,19 8,26'),
    ),
    hand: fist(4.6, 2),
  },
  trooper: {
    shoulder: draw(
      poly('team', '-8,-13 12,-13 17,-8 17,10 -8,10'),
      box('trim', -8, -2, 25, 5.5),
      lines('-3,-13 -3,-7 6,-7'),
    ),
    upper: draw(strut(5), lines('-5,15 5,15')),
    fore: draw(joint(0, 0, 5.6), sym('team', '6,3 8,6 7,22'), box('iron', -6, 22, 12, 4), vent('deep', -3, 8, 6, 9)),
    hand: fist(5.4, 1.5),
  },
  trunnion: {
    shoulder: draw(
      box('iron', 15, -9, 7, 17, 1),
      poly('team', '-8,-16 12,-16 18,-10 18,9 13,14 -8,14'),
      disc('trim', 5, -1, 9.5),
      joint(5, -1, 5.4),
    ),
    upper: draw(box('iron', 4, 4, 4, 22), strut(5)),
    fore: draw(
      vent('iron', 7, 4, 6, 17),
      box('iron', -7, -4, 14, 8, 2),
      sym('team', '9,2 9,20 7,25'),
      box('trim', -9, 14, 18, 4.5),
    ),
    hand: fist(6, 1.5),
  },
  pavise: {
    shoulder: draw(
      poly('deep', '2,8 25,6 25,22 7,22', 2),
      poly('team', '-8,-19 14,-19 26,-8 27,13 -6,13', 4),
      poly('trim', '-8,-19 14,-19 21,-12.5 -7.6,-12.5', 1),
      hazard(-6, 6, 33, 7),
      rivets('-2,-7 6,-7 14,-7 21,-4 -2,1 21,2'),
    ),
    upper: strut(6),
    fore: draw(joint(0, 0, 6), sym('team', '11,1 12,19 8,26', 3), pair(rivets('7,6 7.4,13 6,20')), lines('0,2 0,25')),
    hand: fist(6.4, 2),
  },
  hauler: {
    shoulder: draw(
      box('iron', -1, -20, 12, 12, 4),
      box('ink', 2.5, -16.5, 5, 5, 2),
      box('team', -8, -12, 27, 23, 8),
      box('trim', -8, 5, 27, 6, 2),
      rivets('-2,0 5.5,0 13,0 0,-7 11,-7'),
    ),
    upper: draw(pair(box('steel', 1.5, 0, 4, 24), box('iron', 0.5, 6, 6, 10))),
    fore: draw(joint(0, 0, 7), sym('team', '7,4 11,11 11,24', 2), hazard(-11, 17, 22, 6), rivets('-5,11 0,11 5,11')),
    hand: draw(box('dark', -5, -6, 10, 8), pair(poly('iron', '3,-6 10,-3 10,6 3,12 4.5,3 1,0'))),
  },
  filament: {
    shoulder: draw(disc('team', 2, -1, 10), disc('trim', 2, -1, 6.2), disc('glow', 2, -1, 3.6)),
    upper: draw(box('dark', -2, 0, 4, 24), box('glow', -4, 11, 8, 3.4, 2), box('glow', -4, 16, 8, 3.4, 2)),
    fore: draw(disc('steel', 0, 0, 4), sym('team', '4,3 7,27', 7), box('glow', -1.8, 10, 3.6, 11, 2)),
    hand: fist(4.4, 4),
  },
  aegis: {
    shoulder: draw(
      poly('trim', '0,0 24,-2 24,19 6,15', 8),
      poly('team', '-10,-19 22,-17 25,10 -8,8', 16),
      poly('glow', '0,-11 12,-11 19,0 15,1 10,-7 0,-7', 3),
    ),
    upper: strut(4.4),
    fore: draw(
      disc('iron', 0, 0, 5),
      sym('team', '10,1 7,26', 9),
      box('trim', -7, 21, 14, 5, 2),
      box('glow', -2.5, 7, 5, 10, 3),
    ),
    hand: fist(5.2, 4),
  },
};
