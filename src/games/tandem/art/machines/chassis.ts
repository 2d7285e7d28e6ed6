import { box, disc, draw, hazard, joint, lines, place, poly, repeat, rivets, vent } from '../../../../ui/ink/shapes';
import type { Drawing, Placement, Vertex } from '../../../../ui/ink/shapes';
import { farSide, hockedLeg, lens, limb, pillarLeg } from '../../../../ui/ink/limbs';

/** Where a weapon may go. The `racks` are on the back. */
export type Mount = 'hand' | 'offHand' | 'top' | 'mast' | 'brow' | 'rack1' | 'rack2' | 'rack3' | 'rack4';
/** Where a module may go. */
export type Socket = 'shoulder' | 'head' | 'back' | 'forearm' | 'flank' | 'thigh' | 'shin';

export interface ChassisArt {
  body: Drawing;
  /** The near arm, which is drawn over the body. */
  arm: Drawing;
  /** `strut` is where an arm that carries the weapon leaves the body. */
  mounts: Record<Mount, Placement & { at: Vertex; strut?: Vertex }>;
  sockets: Record<Socket, Vertex>;
  /** Where damage shows. */
  wound: Vertex;
}

const BEAR: ChassisArt = {
  body: draw(
    farSide(pillarLeg(62), 44),
    vent('iron', 24, 84, 16, 36),
    box('dark', 52, 122, 62, 22, 6),
    poly('team', '32,84 52,58 104,54 128,70 132,108 116,132 54,134 32,118', 12),
    poly('trim', '108,96 132,92 132,112 117,132 100,132', 5),
    poly('deep', '30,100 33,78 46,64 54,74 46,102', 4),
    poly('deep', '46,66 58,53 80,50 80,62 56,74', 4),
    poly('deep', '78,50 106,50 120,62 112,68 78,62', 4),
    rivets('39,94 41,80 58,63 72,57 88,56 104,57', 1.3),
    pillarLeg(62),
    poly('team', '42,124 82,124 80,146 46,148', 4),
    hazard(47, 139, 32, 7),
    disc('deep', 142, 64, 8),
    poly('iron', '124,92 162,94 158,106 130,108', 4),
    poly('team', '114,70 128,62 150,66 158,80 156,98 118,102', 7),
    poly('trim', '146,82 170,84 172,98 144,100', 5),
    box('ink', 164, 83, 9, 7, 3),
    lines('152,94 170,94'),
    poly('dark', '132,72 154,74 156,82 135,83', 2),
    poly('glow', '138,75 152,76.5 153,80 140,80.5'),
    disc('team', 122, 63, 10),
    disc('trim', 122, 63, 5),
  ),
  arm: draw(
    limb('iron', [80, 96], [84, 124], 22, 20),
    joint(85, 124, 10),
    limb('team', [90, 125], [122, 130], 23, 28, 5),
    limb('trim', [113, 129], [122, 130], 29, 30, 2),
    poly('deep', '58,96 104,96 101,113 62,113', 5),
    poly('team', '56,84 66,70 96,70 106,84 105,103 57,103', 7),
    poly('trim', '57,90 105,90 105,97 57,97'),
    rivets('67,80 81,77 95,80', 1.5),
  ),
  mounts: {
    hand: { at: [130, 134] },
    offHand: { at: [142, 158], scale: 0.8, strut: [110, 126] },
    top: { at: [88, 50] },
    mast: { at: [72, 23], scale: 0.8, strut: [62, 60] },
    brow: { at: [150, 62], scale: 0.68, strut: [140, 72] },
    rack1: { at: [52, 66], scale: 0.8, scaleX: -0.8, turn: 66 },
    rack2: { at: [40, 84], scale: 0.7, scaleX: -0.7, turn: 48 },
    rack3: { at: [40, 118], scale: 0.66, scaleX: -0.66, turn: 22 },
    rack4: { at: [44, 146], scale: 0.66, scaleX: -0.66, turn: -28 },
  },
  sockets: {
    shoulder: [81, 86],
    head: [124, 84],
    back: [34, 100],
    forearm: [102, 127],
    flank: [52, 116],
    thigh: [63, 142],
    shin: [60, 170],
  },
  wound: [116, 108],
};

const CHEETAH_LEG = hockedLeg([70, 108], [92, 138], [56, 160], 68, 24);

const CHEETAH: ChassisArt = {
  body: draw(
    farSide(hockedLeg([78, 108], [116, 130], [98, 162], 122, 24), 0),
    limb('iron', [60, 102], [30, 108], 8, 6),
    limb('team', [32, 108], [12, 92], 9, 7),
    poly('trim', '15,98 4,92 3,68 15,86', 2),
    poly('dark', '4,80 3,68 10,78'),
    joint(31, 108, 5),
    limb('dark', [66, 106], [98, 78], 15, 19),
    lines('72,92 82,103', '77,88 87,99'),
    poly('team', '52,98 72,90 86,104 74,120 56,114', 6),
    poly('trim', '96,46 62,36 78,58', 2),
    limb('iron', [118, 62], [136, 48], 14, 12),
    poly('team', '74,66 90,48 118,50 134,70 122,94 94,94', 8),
    poly('trim', '120,62 135,70 123,95 108,95', 4),
    rivets('84,66 90,58 88,76 96,86', 2.2),
    CHEETAH_LEG,
    rivets('80,117 75,123 85,126 82,108', 2.1),
    disc('deep', 142, 32, 6),
    poly('steel', '138,54 166,54 160,62 142,63', 2),
    poly('team', '126,38 146,31 162,39 174,49 170,56 134,58', 5),
    poly('trim', '156,47 167,44 175,49 171,57 152,57', 3),
    poly('ink', '170,45 176,49 173,53 169,50'),
    poly('dark', '142,39 160,41 158,48 147,47'),
    poly('glow', '146,41 157,42.5 156,46 149,45'),
    poly('ink', '155,48 158,48 156,57 153,57'),
    disc('team', 128, 36, 7),
    disc('dark', 128, 36, 3.5),
    rivets('133,50 139,54 140,47', 1.6),
  ),
  arm: draw(
    limb('iron', [104, 72], [104, 100], 12, 10),
    joint(104, 100, 7),
    limb('team', [108, 101], [134, 106], 13, 18, 4),
    poly('trim', '112,107 94,116 126,113', 1),
    poly('team', '86,60 112,56 120,70 110,84 96,80', 6),
    poly('trim', '93,73 116,66 118,73 97,80'),
  ),
  mounts: {
    hand: { at: [138, 107], scale: 0.94 },
    offHand: { at: [144, 136], scale: 0.78, strut: [116, 90] },
    top: { at: [80, 40], scale: 0.88, turn: -20, strut: [92, 56] },
    mast: { at: [42, 36], scale: 0.7, turn: -26, strut: [80, 68] },
    brow: { at: [156, 24], scale: 0.6, strut: [150, 38] },
    rack1: { at: [76, 68], scale: 0.8, scaleX: -0.8, turn: 36 },
    rack2: { at: [70, 88], scale: 0.72, scaleX: -0.72, turn: 16 },
    rack3: { at: [56, 126], scale: 0.7, scaleX: -0.7, turn: -10, strut: [68, 110] },
    rack4: { at: [52, 148], scale: 0.64, scaleX: -0.64, turn: -26, strut: [70, 118] },
  },
  sockets: {
    shoulder: [103, 68],
    head: [133, 48],
    back: [72, 72],
    forearm: [118, 103],
    flank: [60, 102],
    thigh: [82, 124],
    shin: [58, 166],
  },
  wound: [88, 84],
};

/** The tail's plates, each smaller than the last, wound inward. */
const COIL = repeat(13, (index) => {
  const along = (step: number): Vertex => {
    const [angle, radius] = [-0.75 - step * 0.66, 33 - step * 2.15];
    return [36 + radius * Math.cos(angle), 138 + radius * Math.sin(angle)];
  };
  const link = 12 - index;
  return limb(link % 3 === 2 ? 'trim' : 'team', along(link - 0.12), along(link + 1.12), 17 - link, 16 - link, 3);
});

const crouchedLeg = (x: number): Drawing =>
  place(
    draw(
      limb('steel', [22, 146], [4, 180], 13, 10),
      poly('dark', '-16,194 -12,183 4,177 22,183 27,194 14,194 5,187 -4,194', 3),
      joint(4, 180, 6),
      limb('team', [-4, 124], [24, 148], 27, 17, 8),
      disc('trim', 23, 148, 8.5),
      joint(-1, 126, 7),
    ),
    { at: [x, 0] },
  );

const CHAMELEON: ChassisArt = {
  body: draw(
    farSide(crouchedLeg(76), 34),
    COIL,
    repeat(6, (spine) => place(poly('trim', '-7,-36 0,-53 7,-36', 1), { at: [92, 104], turn: -84 + spine * 18.5 })),
    poly('team', '52,112 56,80 84,60 116,66 128,96 110,126 72,132', 16),
    poly('pale', '62,80 71,71 74,118 64,122', 3),
    poly('trim', '84,120 122,100 112,127 82,133', 5),
    crouchedLeg(76),
    disc('deep', 156, 60, 9),
    poly('steel', '128,88 178,86 168,100 136,102', 5),
    poly('trim', '118,68 112,34 146,56', 4),
    lines('118,46 124,62', '127,50 131,60'),
    poly('team', '116,66 138,52 164,62 182,82 178,90 124,94', 7),
    lines('146,89 178,85'),
    disc('deep', 146, 72, 16),
    disc('trim', 148, 72, 12),
    lens(151, 72, 8, 'fire'),
    disc('ink', 152, 72, 2.4),
  ),
  arm: draw(
    limb('iron', [98, 90], [100, 118], 12, 10),
    joint(100, 118, 7),
    limb('team', [104, 119], [132, 123], 13, 19, 5),
    limb('pale', [116, 121], [122, 122], 16, 17, 1),
    disc('team', 97, 88, 16),
    disc('trim', 97, 88, 8),
    disc('ink', 97, 88, 2.5),
  ),
  mounts: {
    hand: { at: [138, 124], scale: 0.94 },
    offHand: { at: [146, 156], scale: 0.78, strut: [112, 118] },
    top: { at: [84, 48], scale: 0.9, turn: -12, strut: [86, 66] },
    mast: { at: [60, 26], scale: 0.72, turn: -12, strut: [70, 74] },
    brow: { at: [152, 52], scale: 0.66, strut: [142, 60] },
    rack1: { at: [62, 72], scale: 0.78, scaleX: -0.78, turn: 52 },
    rack2: { at: [52, 92], scale: 0.72, scaleX: -0.72, turn: 24 },
    rack3: { at: [44, 108], scale: 0.64, scaleX: -0.64, turn: 4 },
    rack4: { at: [52, 180], scale: 0.64, scaleX: -0.64, turn: -4, strut: [42, 158] },
  },
  sockets: {
    shoulder: [97, 87],
    head: [124, 72],
    back: [52, 96],
    forearm: [116, 121],
    flank: [72, 98],
    thigh: [82, 134],
    shin: [86, 168],
  },
  wound: [76, 76],
};

export const CHASSIS = { bear: BEAR, cheetah: CHEETAH, chameleon: CHAMELEON };
