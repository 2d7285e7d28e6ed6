import { box, draw, hazard, joint, lines, place, poly, repeat, rivets, vent } from '../../../../ui/ink/shapes';
import { farSide, fist, hockedLeg, lens, limb, pillarLeg } from '../../../../ui/ink/limbs';
import { WEAPONS } from './weapons';

const warden = draw(
  poly('deep', '60,50 30,74 12,160 30,148 38,166 54,146 70,120', 3),
  farSide(hockedLeg([88, 112], [120, 136], [102, 164], 122, 28), 0),
  place(WEAPONS['plasma-cannon'].drawing, { at: [54, 46], scale: 0.95, turn: -24 }),
  box('dark', 68, 92, 38, 28, 5),
  poly('team', '54,54 112,48 130,68 114,102 64,100', 8),
  poly('warn', '110,62 128,68 116,96 106,90', 2),
  poly('warn', '96,30 94,6 106,20 114,4 119,20 130,10 126,32'),
  poly('steel', '94,26 126,26 134,44 124,58 98,54', 5),
  poly('dark', '108,34 130,34 133,43 122,43 121,53 115,53 115,43 108,42'),
  box('fire', 113, 36.5, 16, 4),
  hockedLeg([78, 114], [90, 144], [58, 162], 66, 29),
  poly('trim', '60,104 104,104 98,128 82,134 62,126', 3),
  lines('74,106 74,130', '90,106 90,130'),
  place(WEAPONS['beam-sword'].drawing, { at: [132, 106], scale: 1.15, turn: -46 }),
  limb('iron', [80, 74], [92, 100], 16),
  limb('team', [90, 99], [126, 106], 17, 22, 5),
  fist(132, 106, 1.15),
  poly('team', '52,66 62,50 94,52 102,72 88,86 58,84', 6),
  poly('warn', '55,76 98,70 94,80 58,85', 1),
);

const colossus = draw(
  farSide(draw(pillarLeg(30), pillarLeg(122)), 26),
  repeat(2, (stack) =>
    draw(
      box('iron', 14 + stack * 16, 30 - stack * 10, 11, 60),
      box('dark', 12 + stack * 16, 26 - stack * 10, 15, 8, 2),
    ),
  ),
  repeat(2, (gun) => draw(box('iron', 110, 22 + gun * 15, 72, 10), box('dark', 174, 19 + gun * 15, 18, 15, 2))),
  poly('team', '52,60 56,18 112,12 130,28 130,60', 6),
  poly('trim', '68,17 82,15 82,58 68,58'),
  vent('dark', 92, 26, 24, 18),
  box('dark', 20, 120, 132, 24, 6),
  poly('team', '6,76 26,56 150,56 172,84 160,128 14,130', 8),
  hazard(16, 114, 142, 11),
  place(WEAPONS['rocket-launcher'].drawing, { at: [46, 104], scale: 1.15 }),
  rivets('26,64 46,63 66,63 86,63 106,63', 1.7),
  poly('steel', '150,112 186,112 196,96 194,124 152,130', 3),
  poly('deep', '122,68 168,64 190,84 186,106 126,112', 7),
  poly('dark', '142,78 182,80 184,98 144,98', 4),
  lens(154, 88, 7, 'fire'),
  lens(172, 89, 9, 'fire'),
  pillarLeg(30),
  pillarLeg(122),
  joint(30, 136, 12),
  joint(122, 136, 12),
);

export const ELITES = { warden, colossus };
