import { box, disc, draw, hazard, lines, pair, poly, rivets, sym, vent, type Drawing } from '../../../../ui/ink/shapes';

const NECK = box('dark', -4, -6, 8, 8);

export const PLAIN_HEAD = draw(NECK, box('team', -10, -21, 20, 18, 3), box('fire', -6, -15, 12, 4));

/** Drawn upwards from the neck. */
export const HEADS: Record<string, Drawing> = {
  dart: draw(
    NECK,
    pair(poly('trim', '6,-16 20,-29 9,-8')),
    sym('team', '0,-24 8,-19 10,-10 0,2'),
    sym('fire', '0,-11 8,-16 7,-10 0,-5.5'),
    sym('trim', '0,-32 2.8,-19 0,-11'),
  ),
  scope: draw(
    NECK,
    poly('trim', '-7,-15 -17,-33 -2,-21'),
    sym('steel', '8,-12 6,-4 0,1'),
    sym('team', '0,-25 9,-20 11,-11 0,-7'),
    poly('fire', '-9,-16 -1,-14 -1,-10.5 -8,-12'),
    box('iron', 9, -18, 10, 7, 1),
    disc('steel', 6, -14, 7.4),
    disc('fire', 6, -14, 4.4),
    lines('6,-20 6,-8', '0,-14 12,-14'),
  ),
  visor: draw(
    NECK,
    box('iron', -13.5, -32, 2, 18),
    pair(box('iron', 9, -17, 5, 11, 1)),
    sym('team', '7,-24 11,-20 11,-5 7,-1'),
    box('fire', -9, -16, 18, 5.5, 1),
    box('trim', -3, -26, 6, 8),
    sym('steel', '4,-8 6,0'),
    lines('-1.5,-6 -1.8,-2', '1.5,-6 1.8,-2'),
  ),
  bunker: draw(
    sym('team', '11,-22 17,-11 18,1', 4),
    box('trim', -6, -25, 12, 5, 1),
    box('ink', -13, -14, 26, 6, 1),
    pair(box('fire', 2, -13, 9, 4), rivets('8,-17.5 2.7,-17.5')),
    hazard(-17, -4, 34, 5.5),
  ),
  halo: draw(
    NECK,
    pair(poly('iron', '6,-15 15,-28 17,-27 9,-11')),
    box('glow', -22, -36, 44, 13, 22),
    box('dark', -14, -32.6, 28, 5.6, 14),
    sym('team', '11,-23 9,0', 11),
    sym('trim', '8,-17 5,-2', 5),
    pair(disc('glow', 3.6, -12, 2.6)),
  ),
  cyclops: draw(
    NECK,
    pair(vent('trim', 11, -17, 5, 10)),
    box('team', -13, -26, 26, 26, 12),
    disc('dark', 0, -13, 9),
    disc('glow', 0, -13, 6),
    disc('ink', 0, -13, 2),
  ),
};
