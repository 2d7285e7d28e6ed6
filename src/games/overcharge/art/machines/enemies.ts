import { farSide, lens, limb, spikeLeg, track } from '../../../../ui/ink/limbs';
import { box, disc, draw, hazard, joint, lines, poly, repeat, rivets, vent } from '../../../../ui/ink/shapes';
import { arm, type BodyArt, ladder, leg, piston, reactor, stack } from './parts';

const sentry: BodyArt = {
  body: draw(
    farSide(spikeLeg([100, 136], [112, 146], 116, 15), 0),
    box('iron', 88, 104, 22, 40, 3),
    spikeLeg([92, 138], [56, 142], 36, 17),
    spikeLeg([106, 138], [142, 142], 162, 17),
    disc('dark', 99, 138, 13),
    limb('dark', [68, 60], [58, 22], 4, 2, 0),
    disc('fire', 58, 22, 4),
    poly('team', '52,72 68,52 124,52 140,72 134,112 58,112', 7),
    hazard(60, 102, 72, 9),
    poly('deep', '96,50 146,56 146,66 96,62', 2),
    reactor(74, 80, 12),
    lens(118, 80, 15, 'fire'),
  ),
  gear: 1.15,
  mounts: [
    { at: [148, 100], strut: [128, 100] },
    { at: [98, 36], strut: [94, 56] },
  ],
  sockets: { flank: [94, 104], shoulder: [76, 80], hip: [99, 138], back: [42, 88], top: [78, 42], shin: [48, 166] },
};

const rotor = (x: number, y: number): BodyArt['body'] =>
  draw(
    box('steel', x - 36, y - 15, 72, 5, 2),
    box('dark', x - 3, y - 18, 6, 14),
    box('team', x - 24, y - 6, 48, 15, 6),
    box('trim', x - 24, y - 1, 48, 5),
  );

const gnat: BodyArt = {
  body: draw(
    limb('iron', [90, 112], [44, 76], 9),
    limb('iron', [110, 112], [152, 70], 9),
    rotor(42, 74),
    rotor(154, 68),
    repeat(2, (foot) =>
      draw(
        limb('iron', [86 + foot * 24, 140], [70 + foot * 56, 168], 6),
        limb('dark', [70 + foot * 56, 166], [76 + foot * 44, 193], 6, 3),
      ),
    ),
    poly('deep', '76,110 26,134 30,146 80,142', 5),
    lines('44,127 48,144', '58,120 62,143'),
    poly('team', '66,108 90,90 126,94 144,118 130,148 78,148', 14),
    reactor(88, 120, 11),
    lens(124, 118, 15, 'fire'),
  ),
  gear: 1.05,
  mounts: [
    { at: [124, 158], held: true },
    { at: [100, 78], strut: [100, 96], scale: 0.8 },
  ],
  sockets: { flank: [96, 146], shoulder: [88, 118], hip: [54, 136], back: [56, 112], top: [96, 82], shin: [72, 172] },
};

const CRAWLER_LEGS = draw(
  spikeLeg([60, 138], [24, 124], 10, 15),
  spikeLeg([88, 142], [72, 134], 62, 16),
  spikeLeg([118, 142], [140, 132], 152, 16),
);

const crawler: BodyArt = {
  body: draw(
    farSide(CRAWLER_LEGS, 26, -3),
    box('dark', 40, 122, 110, 28, 10),
    poly('iron', '158,128 190,134 194,152 182,142 160,144', 2),
    poly('deep', '18,122 26,88 54,72 64,132', 8),
    poly('team', '46,128 50,70 90,58 102,132', 8),
    poly('team', '88,132 88,58 130,66 140,132', 8),
    poly('trim', '89,60 128,67 130,79 89,73', 2),
    poly('deep', '128,76 162,88 176,118 166,136 132,134', 8),
    hazard(92, 118, 40, 9),
    rivets('58,78 70,73 80,70 32,96', 1.4),
    reactor(70, 98, 13),
    lens(158, 108, 10, 'fire'),
    lens(143, 95, 5, 'fire'),
    CRAWLER_LEGS,
  ),
  gear: 0.9,
  mounts: [
    { at: [112, 46], strut: [106, 66] },
    { at: [140, 150], held: true },
    { at: [54, 54], strut: [58, 74], turn: -35 },
  ],
  sockets: { flank: [112, 98], shoulder: [40, 106], hip: [92, 140], back: [14, 104], top: [78, 52], shin: [68, 160] },
};

const LINEHOLDER_LEG = leg([84, 124], [96, 156], 78, 19);

const lineholder: BodyArt = {
  body: draw(
    farSide(LINEHOLDER_LEG, 34),
    limb('dark', [56, 66], [52, 14], 3.5, 2, 0),
    poly('warn', '52,14 28,21 53,30'),
    box('iron', 42, 62, 26, 48, 4),
    box('dark', 76, 108, 42, 24, 4),
    poly('team', '60,58 132,56 138,92 120,116 68,116', 6),
    poly('dark', '84,34 128,34 132,64 84,64', 4),
    poly('glass', '96,39 125,39 128,60 96,60', 2),
    poly('deep', '74,44 82,20 116,16 130,28 144,38 92,38 90,52', 5),
    poly('trim', '106,68 134,66 136,76 121,86 106,78', 1),
    reactor(118, 98, 10),
    LINEHOLDER_LEG,
    arm([80, 82], [88, 114], [122, 124], 18),
    poly('deep', '60,66 98,64 100,94 80,104 60,94', 4),
    poly('trim', '66,76 80,84 94,75 94,83 80,92 66,84'),
  ),
  cab: { at: [112, 51], scale: 0.8 },
  gear: 1,
  mounts: [
    { at: [127, 126], held: true },
    { at: [152, 84], strut: [130, 76], scale: 0.85 },
    { at: [146, 158], strut: [118, 120], scale: 0.8 },
  ],
  sockets: { flank: [56, 112], shoulder: [80, 80], hip: [90, 142], back: [34, 84], top: [70, 46], shin: [120, 170] },
};

const BREAKER_LEG = leg([66, 136], [82, 162], 58, 24);

const breaker: BodyArt = {
  body: draw(
    farSide(BREAKER_LEG, 50),
    stack(44, 56, 34, -14),
    stack(60, 48, 34, -8),
    farSide(arm([140, 64], [164, 90], [172, 116], 26), 0),
    box('dark', 158, 110, 32, 26, 6),
    box('dark', 60, 116, 56, 28, 6),
    poly('team', '28,60 60,34 128,32 152,58 132,112 112,128 56,124', 10),
    hazard(84, 112, 38, 10),
    poly('dark', '106,46 140,46 148,66 140,82 106,80', 5),
    poly('glass', '110,50 137,50 143,66 137,77 110,76', 3),
    poly('trim', '100,36 138,32 156,50 102,50', 3),
    poly('iron', '104,78 146,78 136,98 108,98', 3),
    lines('114,81 114,95', '122,81 122,95', '130,81 130,95'),
    BREAKER_LEG,
    piston([48, 84], [92, 134], 9),
    arm([62, 76], [76, 120], [120, 138], 28),
    repeat(3, (spike) => limb('steel', [42 + spike * 17, 56 - spike * 3], [28 + spike * 22, 28 - spike * 3], 12, 1, 0)),
    poly('deep', '28,64 44,46 84,44 96,66 90,96 34,96', 9),
    reactor(62, 72, 14),
  ),
  cab: { at: [126, 65], scale: 0.8 },
  gear: 0.9,
  mounts: [
    { at: [128, 142], held: true },
    { at: [120, 20], strut: [112, 38], scale: 0.85 },
    { at: [148, 174], strut: [118, 134], scale: 0.8 },
  ],
  sockets: { flank: [100, 104], shoulder: [42, 100], hip: [48, 138], back: [20, 82], top: [96, 28], shin: [120, 172] },
};

const BASTILLE_LEGS = draw(leg([52, 138], [26, 156], 32, 23), leg([124, 138], [150, 156], 142, 23));
const battlements = (x: number, y: number, count: number): BodyArt['body'] =>
  repeat(count, (merlon) => box('trim', x + merlon * 19, y, 12, 14, 1));

const bastille: BodyArt = {
  body: draw(
    farSide(BASTILLE_LEGS, 22, -2),
    stack(30, 84, 40),
    box('dark', 44, 128, 96, 24, 6),
    poly('team', '52,42 132,42 138,96 46,96', 2),
    battlements(48, 24, 5),
    box('trim', 46, 34, 92, 12, 2),
    poly('dark', '98,52 134,52 136,76 98,76', 3),
    poly('glass', '101,55 131,55 133,73 101,73', 2),
    reactor(72, 64, 13),
    poly('team', '24,86 156,86 166,132 16,132', 4),
    poly('deep', '20,80 160,80 162,94 18,94', 2),
    lines('20,112 162,112', '48,94 47,112', '112,94 113,112', '140,94 142,112', '66,112 66,130', '128,112 129,130'),
    rivets('28,87 52,87 76,87 100,87 124,87 150,87', 1.2),
    hazard(68, 124, 44, 9),
    ladder(84, 96, 5),
    BASTILLE_LEGS,
  ),
  cab: { at: [117, 66], scale: 0.62 },
  gear: 0.75,
  mounts: [
    { at: [122, 108], held: true, scale: 1.15 },
    { at: [98, 14], strut: [92, 34] },
    { at: [154, 62], strut: [134, 66] },
    { at: [88, 156], strut: [88, 140] },
  ],
  sockets: { flank: [58, 108], shoulder: [32, 108], hip: [88, 138], back: [12, 92], top: [56, 20], shin: [146, 170] },
};

const dreadnought: BodyArt = {
  body: draw(
    repeat(2, (funnel) =>
      draw(
        box('iron', 24 + funnel * 22, 46 - funnel * 8, 16, 56, 2),
        box('dark', 22 + funnel * 22, 44 - funnel * 8, 20, 8, 1),
        box('trim', 24 + funnel * 22, 60 - funnel * 8, 16, 6),
      ),
    ),
    limb('dark', [84, 30], [84, 2], 3, 2, 0),
    box('steel', 73, 9, 22, 3),
    poly('team', '70,28 112,28 120,92 64,92', 3),
    poly('dark', '88,34 122,34 118,54 88,54', 2),
    poly('glass', '91,37 118,37 115,51 91,51', 1),
    box('trim', 66, 24, 60, 8, 2),
    reactor(88, 72, 13),
    poly('deep', '14,92 122,88 126,74 152,74 164,92 164,116 10,116', 4),
    repeat(6, (port) => lens(26 + port * 16, 102, 3.6, 'fire')),
    box('dark', 24, 146, 140, 22),
    poly('team', '2,114 198,106 180,156 12,156', 4),
    poly('trim', '2,114 198,106 195,116 4,123', 1),
    lines('44,122 45,156', '92,120 92,156', '140,118 138,156'),
    rivets('14,130 24,130 34,130 150,125 162,124 174,124', 1),
    vent('iron', 100, 128, 30, 12),
    ladder(64, 122, 6),
    track(4, 90, 36),
    track(96, 184, 36),
    hazard(10, 152, 74, 9),
    hazard(102, 152, 74, 9),
    poly('steel', '178,146 202,176 202,190 184,184', 2),
    joint(180, 152, 6),
  ),
  cab: { at: [104, 45], scale: 0.5 },
  gear: 0.62,
  mounts: [
    { at: [144, 64], strut: [140, 80], turn: -10, scale: 1.2 },
    { at: [146, 136], held: true },
    { at: [112, 14], strut: [106, 28] },
    { at: [170, 94], strut: [168, 110] },
    { at: [52, 138], held: true },
  ],
  sockets: { flank: [24, 140], shoulder: [116, 100], hip: [112, 138], back: [8, 92], top: [62, 28], shin: [92, 172] },
};

export const ENEMIES = { sentry, gnat, crawler, lineholder, breaker, bastille, dreadnought };
