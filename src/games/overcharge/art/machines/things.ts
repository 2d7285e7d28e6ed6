import { box, disc, draw, hazard, lines, pair, poly, repeat, rivets, sym, vent } from '../../../../ui/ink/shapes';

/** Each is about 50 across, about the middle of its hex. */
const JAMBS = pair(box('dark', 16, -25, 9, 43, 1), rivets('20.5,-10 20.5,10'));
const LINTEL = hazard(-25, -29, 50, 8);

export const DOORS = {
  shut: draw(
    pair(box('steel', 0, -23, 17, 40), box('iron', 5, -15, 7, 10, 1)),
    hazard(-17, 4, 34, 7),
    JAMBS,
    LINTEL,
    disc('fire', 0, -25, 3.5),
  ),
  open: draw(pair(box('steel', 12, -23, 5, 40)), JAMBS, LINTEL, disc('glow', 0, -25, 3.5)),
};

/** Its screen and its flag have its holder's colour. */
export const TERMINAL = draw(
  box('dark', 13, -36, 3, 30),
  poly('team', '16,-36 32,-30 16,-23'),
  sym('dark', '7,2 7,12 15,19'),
  box('steel', -18, -23, 36, 26, 4),
  box('team', -14, -19, 28, 17, 2),
  repeat(2, (row) => box('decal', -10, -15 + row * 6, 19 - row * 8, 2.5)),
  sym('iron', '17,1 21,9'),
  lines('-13,5 13,5'),
);

export const WORKS = draw(
  box('iron', 10, -34, 9, 30),
  box('dark', 8, -37, 13, 5, 1),
  box('steel', -23, -24, 27, 40, 10),
  box('team', -23, -12, 27, 8),
  box('team', 0, -8, 25, 24, 2),
  vent('iron', 6, -3, 13, 12),
  disc('dark', -10, 4, 6.5),
  disc('glow', -10, 4, 4),
  hazard(-25, 14, 52, 7),
);

export const RUINED_WORKS = draw(
  poly('iron', '10,2 14,-18 23,-15 20,4'),
  poly('steel', '-23,16 -23,-6 -16,1 -10,-10 -4,0 4,-3 4,16'),
  poly('team', '0,16 2,4 12,8 25,2 25,16'),
  hazard(-25, 14, 52, 7),
);

export const CARGO = draw(
  sym('trim', '13,-17 19,-9'),
  box('warn', -19, -9, 38, 25, 2),
  pair(box('dark', 11, -9, 4, 25)),
  disc('steel', 0, 3, 7),
  sym('ink', '1.2,-1.5 1.2,1.8 4.5,1.8 4.5,4.2 1.2,4.2 1.2,7.5'),
);
