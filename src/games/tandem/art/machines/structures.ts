import { box, disc, draw, hazard, joint, lines, place, poly, repeat, rivets, vent } from '../../../../ui/ink/shapes';
import { lens, limb, track } from '../../../../ui/ink/limbs';

const relay = draw(
  repeat(4, (bay) => {
    const [low, high, wide] = [156 - bay * 28, 128 - bay * 28, 27 - bay * 5];
    return draw(
      limb('iron', [96 - wide, low], [91 + wide, high], 4),
      limb('iron', [101 - wide, high], [91 + wide, high], 4),
    );
  }),
  limb('steel', [66, 164], [91, 34], 8, 6),
  limb('steel', [126, 164], [101, 34], 8, 6),
  box('iron', 94, 12, 4, 22),
  lens(96, 12, 8, 'fire'),
  box('team', 82, 30, 28, 14, 3),
  box('team', 56, 50, 14, 38, 4),
  limb('dark', [68, 68], [86, 68], 5),
  place(
    draw(
      limb('dark', [0, 0], [36, 0], 4),
      disc('fire', 36, 0, 5),
      poly('trim', '18,-36 0,-24 -8,0 0,24 18,36', 6),
      box('team', 14, -37, 7, 74, 3),
    ),
    { at: [116, 70], turn: -22 },
  ),
  poly('team', '46,152 146,152 156,186 36,186', 5),
  vent('iron', 56, 160, 28, 18),
  box('dark', 108, 160, 24, 26, 2),
  hazard(30, 184, 132, 10),
);

const hauler = draw(
  box('iron', 126, 62, 8, 60, 2),
  box('trim', 12, 88, 110, 58, 3),
  repeat(7, (rib) => lines(`${25 + rib * 14},92 ${25 + rib * 14},142`)),
  box('team', 12, 108, 110, 16),
  box('warn', 22, 66, 40, 22, 2),
  box('steel', 66, 72, 36, 16, 7),
  lines('42,66 42,88', '76,72 76,88', '92,72 92,88'),
  box('fire', 146, 82, 12, 10, 4),
  poly('team', '130,90 172,90 190,122 190,156 130,156', 6),
  poly('glow', '146,99 168,99 180,122 146,122', 2),
  lens(182, 138, 5.5, 'warn'),
  box('iron', 8, 144, 184, 14, 3),
  hazard(140, 146, 50, 10),
  track(10, 106, 36),
  track(112, 192, 36),
);

const pump = draw(
  limb('steel', [104, 150], [122, 56], 9),
  limb('steel', [146, 150], [126, 56], 9),
  box('dark', 174, 56, 4, 100),
  limb('iron', [84, 66], [92, 140], 6),
  limb('team', [76, 66], [168, 42], 15, 13),
  poly('warn', '162,22 180,28 188,50 182,74 168,62', 6),
  joint(124, 54, 8),
  box('iron', 34, 68, 20, 12, 2),
  box('trim', 12, 76, 64, 108, 16),
  box('team', 12, 104, 64, 36),
  poly('glow', '44,108 54,125 50,135 38,135 34,125', 4),
  rivets('22,94 36,92 52,92 66,94', 1.6),
  box('steel', 164, 146, 24, 40, 3),
  box('iron', 70, 160, 98, 14),
  box('team', 86, 138, 64, 48, 5),
  disc('warn', 118, 160, 15),
  lines('104,160 132,160', '118,146 118,174'),
  disc('dark', 118, 160, 5),
  hazard(6, 184, 188, 10),
);

export const STRUCTURES = { relay, hauler, pump };
