import { box, disc, draw, hazard, joint, lines, place, poly, repeat, rivets, vent } from '../../../../ui/ink/shapes';
import type { Drawing } from '../../../../ui/ink/shapes';
import { farSide, fist, hockedLeg, lens, limb, pillarLeg, spikeLeg, track } from '../../../../ui/ink/limbs';
import { WEAPONS } from './weapons';

const SCYTHE = draw(
  limb('iron', [122, 132], [146, 100], 9),
  poly('steel', '140,94 168,96 188,120 190,146 174,120 146,108', 4),
  joint(146, 101, 7),
);

const skitter = draw(
  farSide(draw(spikeLeg([84, 146], [56, 128], 44), spikeLeg([104, 146], [128, 142], 148)), 10),
  farSide(SCYTHE, -10, -16),
  poly('dark', '60,122 30,92 74,108', 2),
  poly('team', '52,126 72,102 112,102 140,126 134,148 70,152', 12),
  poly('trim', '76,102 90,102 84,128 68,128'),
  poly('dark', '112,120 140,124 136,142 114,140', 4),
  lens(130, 131, 7, 'fire'),
  lens(118, 128, 4.5, 'fire'),
  spikeLeg([76, 144], [38, 132], 16, 15),
  spikeLeg([96, 146], [102, 152], 112, 15),
  place(SCYTHE, { at: [-6, 16] }),
);

const picket = draw(
  farSide(hockedLeg([92, 112], [120, 136], [98, 164], 118, 20), 0),
  box('iron', 66, 20, 3, 44),
  poly('warn', '66,20 46,27 66,34'),
  box('dark', 74, 94, 34, 22, 5),
  vent('iron', 46, 66, 16, 27),
  poly('team', '58,58 112,52 134,72 128,98 62,100', 7),
  poly('trim', '70,57 82,56 82,99 70,99'),
  poly('dark', '100,64 124,64 132,78 100,80', 2),
  lens(118, 72, 7, 'fire'),
  hockedLeg([84, 112], [96, 142], [64, 162], 74, 21),
  place(WEAPONS['light-machine-gun'].drawing, { at: [122, 114], scale: 1.25 }),
);

const mortar = draw(
  place(
    draw(
      box('iron', 0, -12, 84, 24, 2),
      box('steel', -14, -18, 58, 36, 8),
      hazard(22, -18, 16, 36),
      box('dark', 78, -17, 14, 34, 3),
    ),
    { at: [86, 116], turn: -56 },
  ),
  repeat(3, (shell) =>
    poly(
      'warn',
      `${24 + shell * 11},140 ${24 + shell * 11},114 ${29 + shell * 11},104 ${34 + shell * 11},114 ${34 + shell * 11},140`,
      2,
    ),
  ),
  poly('deep', '62,140 70,108 100,108 114,140', 8),
  joint(86, 122, 9),
  poly('team', '16,132 140,132 180,150 178,168 16,168', 5),
  poly('trim', '30,132 44,132 44,160 30,160'),
  lens(150, 147, 7, 'fire'),
  vent('iron', 100, 139, 26, 12),
  track(14, 184, 36),
);

const bulwark = draw(
  farSide(pillarLeg(56), 42),
  box('dark', 44, 118, 60, 24, 6),
  box('iron', 30, 40, 12, 40, 2),
  poly('deep', '76,56 80,36 112,38 120,62', 6),
  box('dark', 94, 44, 24, 10, 2),
  box('fire', 100, 47, 16, 4),
  poly('team', '24,72 44,54 118,56 124,124 36,130', 9),
  pillarLeg(56),
  limb('iron', [66, 90], [78, 118], 20),
  limb('steel', [76, 116], [126, 112], 20, 24),
  box('team', 42, 64, 48, 38, 9),
  box('trim', 42, 84, 48, 8),
  poly('steel', '116,36 160,28 178,48 178,168 160,190 116,182', 5),
  poly('team', '124,46 156,40 168,54 168,162 156,178 124,173', 3),
  box('dark', 132, 60, 30, 8, 2),
  poly('trim', '124,92 146,108 168,92 168,110 146,126 124,110'),
  hazard(124, 150, 44, 12),
  rivets('130,52 160,52 130,80 162,80 130,138 162,138', 1.8),
);

const lancer = draw(
  farSide(hockedLeg([66, 112], [104, 130], [90, 162], 114, 24), 0),
  poly('fire', '34,68 4,72 32,86', 3),
  poly('dark', '54,68 30,64 28,90 52,86', 2),
  poly('trim', '98,36 78,14 50,18 72,26 84,48', 6),
  poly('team', '46,70 72,54 108,62 112,88 76,120 52,112', 9),
  poly('steel', '84,40 104,30 120,42 134,60 92,66', 5),
  poly('dark', '100,44 121,45 127,53 102,52'),
  poly('fire', '106,46.5 120,47 123,51 107,50.5'),
  hockedLeg([60, 112], [70, 144], [32, 156], 34, 25),
  box('dark', 48, 96, 60, 9, 3),
  poly('steel', '108,88 198,100 108,113'),
  poly('team', '130,91 144,93 144,108 130,110'),
  poly('team', '160,95 172,96.5 172,104 160,105.5'),
  poly('trim', '98,76 118,90 118,111 98,125', 3),
  limb('iron', [78, 76], [84, 100], 14),
  fist(88, 101, 1.1),
  poly('team', '60,62 94,62 96,82 76,92 60,82', 5),
  disc('trim', 78, 75, 6),
);

const stalker = draw(
  farSide(draw(spikeLeg([70, 116], [52, 132], 52, 10), spikeLeg([92, 116], [128, 124], 146, 10)), 6),
  place(WEAPONS['sniper-rifle'].drawing, { at: [92, 104], scale: 1.45 }),
  spikeLeg([62, 116], [28, 118], 14, 12),
  spikeLeg([84, 118], [104, 140], 108, 12),
  poly('deep', '30,92 56,60 92,62 96,104 90,134 78,118 68,140 56,120 42,136 38,114 24,120', 2),
  poly('pale', '42,90 56,80 64,90 52,100', 4),
  poly('dark', '66,104 80,96 86,108 74,114', 4),
  poly('team', '54,68 62,34 100,42 122,68 96,80 68,80', 8),
  poly('dark', '86,52 104,52 118,68 92,74', 4),
  lens(103, 63, 7.5, 'fire'),
);

const sapper = draw(
  farSide(hockedLeg([104, 146], [126, 160], [112, 176], 124, 17), 0),
  limb('dark', [88, 62], [76, 44], 4),
  poly('fire', '76,26 80,37 91,34 84,44 90,53 78,50 71,59 70,48 59,43 70,39'),
  repeat(6, (horn) => place(box('iron', -5, -56, 10, 14, 3), { at: [98, 110], turn: -140 + horn * 46 })),
  limb('steel', [92, 74], [87, 58], 20),
  disc('team', 98, 110, 45),
  hazard(54, 112, 88, 14),
  lens(120, 94, 12, 'fire'),
  rivets('70,98 80,84 96,78', 1.8),
  hockedLeg([86, 146], [94, 166], [70, 176], 76, 18),
);

const torch = draw(
  farSide(pillarLeg(66), 36),
  repeat(2, (tank) =>
    draw(
      box('iron', 23 + tank * 20, 40 - tank * 6, 10, 10, 1),
      box('warn', 16 + tank * 20, 48 - tank * 6, 24, 76, 11),
      box('dark', 16 + tank * 20, 66, 24, 6),
    ),
  ),
  box('dark', 56, 120, 50, 22, 6),
  poly('team', '52,74 72,52 106,54 122,80 112,130 56,130', 14),
  box('dark', 90, 64, 30, 24, 6),
  repeat(3, (slot) => box('fire', 96 + slot * 7.5, 69, 4.5, 14, 2)),
  pillarLeg(66),
  limb('dark', [30, 122], [52, 138], 7),
  limb('dark', [50, 138], [90, 122], 7),
  poly('fire', '156,110 168,94 172,100 188,76 188,96 198,92 194,118 176,128 156,122', 4),
  poly('decal', '160,114 178,106 184,112 174,121'),
  limb('iron', [76, 90], [84, 116], 17),
  box('steel', 78, 105, 54, 22, 6),
  poly('dark', '130,109 158,104 158,128 130,123', 2),
  rivets('108,116 116,116 124,116', 2),
  disc('team', 73, 86, 17),
  lines('60,90 86,90'),
  disc('trim', 73, 83, 5),
);

/** The GM's ordinary machines. Each is drawn whole, so that a drawing gives no stat block away. */
export const RAIDERS: Record<string, Drawing> & { picket: Drawing } = {
  skitter,
  picket,
  mortar,
  bulwark,
  lancer,
  stalker,
  sapper,
  torch,
};
