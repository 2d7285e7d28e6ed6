import { farSide, limb } from '../../../../ui/ink/limbs';
import { box, disc, draw, type Drawing, hazard, lines, poly, type Tone, type Vertex } from '../../../../ui/ink/shapes';
import type { BodyArt } from './parts';

const trouser = (tone: Tone, hip: Vertex, knee: Vertex, toe: number): Drawing =>
  draw(
    limb(tone, knee, [toe, 180], 21, 18, 6),
    limb(tone, hip, knee, 25, 22, 8),
    poly('dark', `${toe - 12},194 ${toe - 11},172 ${toe + 10},172 ${toe + 11},182 ${toe + 23},186 ${toe + 23},194`, 4),
  );

const FACE = draw(
  box('skin', 84, 28, 42, 42, 15),
  disc('ink', 106, 48, 2.6),
  disc('ink', 119, 48, 2.6),
  lines('108,60 117,60'),
);

const sleeve = (tone: Tone): Drawing =>
  draw(limb(tone, [88, 82], [94, 110], 19, 17, 7), limb(tone, [90, 110], [122, 112], 17, 15, 6));

/** Someone standing, in a `suit`, with a pack `behind` them and a `hat`. */
const person = (suit: Tone, behind: Drawing, hat: Drawing, front = sleeve(suit)): BodyArt => ({
  body: draw(
    behind,
    farSide(trouser(suit, [106, 124], [120, 150], 118), 0),
    trouser(suit, [90, 124], [86, 152], 76),
    poly(suit, '74,72 120,70 122,128 76,128', 10),
    poly('trim', '102,74 120,74 121,104 104,104', 4),
    box('dark', 75, 118, 48, 10, 2),
    FACE,
    hat,
    front,
  ),
  gear: 1.35,
  mounts: [
    { at: [126, 114], held: true },
    { at: [68, 132], turn: 100, scale: 0.75 },
  ],
  sockets: { flank: [98, 100], shoulder: [88, 82], hip: [88, 136], back: [60, 96], top: [98, 10], shin: [80, 166] },
});

export const PILOT = person(
  'team',
  box('steel', 58, 76, 22, 38, 6),
  draw(
    poly('team', '72,60 70,20 98,4 126,14 130,38 98,38 96,68', 14),
    poly('trim', '82,14 96,6 104,8 88,20 82,40 74,40', 2),
    poly('glass', '100,22 130,22 133,37 100,37', 4),
    disc('steel', 86, 50, 10),
  ),
);

const trooper = person(
  'deep',
  draw(limb('dark', [62, 80], [56, 20], 4, 2, 0), box('iron', 52, 74, 28, 42, 4)),
  draw(
    poly('dark', '98,40 130,40 128,54 98,54', 3),
    box('fire', 106, 44, 21, 6, 2),
    poly('team', '68,56 76,14 112,8 128,26 140,40 96,40 92,58', 8),
  ),
);

const sapper = person(
  'team',
  draw(box('iron', 38, 66, 18, 60, 8), box('warn', 54, 60, 22, 66, 9), hazard(38, 96, 38, 11)),
  draw(
    poly('warn', '76,38 82,10 118,8 128,32 140,38', 8),
    disc('dark', 106, 48, 8),
    disc('glow', 106, 48, 5),
    disc('dark', 122, 48, 7),
    disc('glow', 122, 48, 4),
    box('iron', 104, 57, 24, 15, 5),
  ),
);

const captive = person(
  'trim',
  [],
  draw(
    poly('dark', '78,56 78,24 100,14 126,22 128,36 98,36 92,56', 9),
    poly('team', '84,66 122,66 116,80 104,92 98,78', 3),
  ),
  draw(
    limb('trim', [88, 82], [92, 108], 19, 17, 7),
    limb('trim', [90, 106], [112, 126], 17, 15, 6),
    disc('skin', 117, 130, 9),
  ),
);

export const INFANTRY = { trooper, sapper, captive };

/** A pilot behind glass, about their head. */
export const IN_CAB = draw(
  poly('deep', '-13,12 -9,4 9,4 12,12', 2),
  disc('trim', 0, -4, 10),
  box('skin', -2, -6, 11, 11, 4),
  box('dark', -3, -8, 13, 5, 2),
);
