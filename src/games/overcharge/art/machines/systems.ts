import { lens, limb } from '../../../../ui/ink/limbs';
import {
  box,
  disc,
  draw,
  type Drawing,
  hazard,
  joint,
  lines,
  pair,
  place,
  poly,
  repeat,
  rivets,
  sym,
} from '../../../../ui/ink/shapes';
import type { Socket } from './parts';

/** About 30 across, about the origin. It takes another socket if its own is filled. */
export interface SystemArt {
  drawing: Drawing;
  socket: Socket;
}

const on = (socket: Socket, ...layers: Drawing[]): SystemArt => ({ socket, drawing: draw(...layers) });
const CASE = draw(box('steel', -13, -12, 26, 24, 4), box('dark', -10, -9, 20, 18, 2));
const CROSS = sym('decal', '2,-7 2,-2 7,-2 7,2 2,2 2,7');
const FLAME = poly('fire', '0,-9 3,-3 6,-5 7,3 3,8 -3,8 -7,3 -4,-3', 2);
const spokes = (count: number, spoke: Drawing): Drawing =>
  repeat(count, (each) => place(spoke, { turn: (each * 360) / count }));

export const SYSTEMS = {
  'lift-jets': on(
    'back',
    pair(
      poly('glow', '3,14 13,14 8,28', 2),
      poly('dark', '4,6 12,6 15,15 1,15', 1),
      box('steel', 1, -18, 14, 27, 6),
      box('warn', 1, -7, 14, 5),
    ),
  ),
  'blink-drive': on(
    'flank',
    spokes(4, box('steel', -4, -17, 8, 8, 1)),
    disc('dark', 0, 0, 13),
    sym('glow', '0,-11 3,-3 11,0 3,3 0,11'),
  ),
  'medical-drone': on(
    'top',
    pair(limb('dark', [4, -3], [14, -10], 3), box('steel', 6, -14, 17, 3, 1)),
    pair(limb('iron', [5, 6], [9, 15], 3)),
    disc('team', 0, 0, 11),
    CROSS,
  ),
  'heat-sinks': on(
    'back',
    box('fire', -12, -13, 22, 26, 2),
    repeat(4, (fin) => box('steel', -17, -16 + fin * 8.5, 30, 5, 1)),
    box('dark', 7, -17, 7, 34, 2),
  ),
  'racing-servos': on(
    'shin',
    poly('warn', '-2,-11 -24,-15 -17,-7 -22,-5 -14,0 -17,4 -2,8', 1),
    disc('steel', 0, 0, 12),
    spokes(6, box('dark', -1.5, -10, 3, 5)),
    joint(0, 0, 4),
  ),
  'sensor-mast': on(
    'top',
    box('iron', -2, -14, 4, 24),
    box('dark', -8, 6, 16, 7, 2),
    limb('dark', [0, -16], [13, -23], 2),
    poly('trim', '-7,-31 2,-17 11,-7 -3,-8 -10,-18', 4),
    disc('glow', 13, -23, 3.5),
  ),
  'ground-spikes': on(
    'shin',
    pair(poly('steel', '4,0 12,0 12,13 8,24 4,13')),
    box('dark', -15, -10, 30, 14, 2),
    hazard(-13, -7, 26, 7),
  ),
  'sealed-hull': on(
    'flank',
    disc('steel', 0, 0, 15),
    disc('warn', 0, 0, 10),
    spokes(3, box('dark', -1.5, -10, 3, 10)),
    disc('dark', 0, 0, 3.5),
    rivets('0,-12.5 12.5,0 0,12.5 -12.5,0'),
  ),
  'sentry-link': on(
    'top',
    box('iron', -3, 0, 6, 12),
    box('steel', -15, -13, 26, 15, 3),
    box('dark', -12, -16, 28, 4, 1),
    lens(9, -5, 7.5, 'fire'),
  ),
  'reactor-spike': on('shoulder', poly('steel', '6,-4 26,0 6,4'), CASE, poly('fire', '3,-8 -6,2 -1,2 -3,8 6,-2 1,-2')),
  blackout: on(
    'shoulder',
    spokes(8, poly('steel', '-3,-11 0,-18 3,-11')),
    disc('dark', 0, 0, 13),
    disc('glow', 0, 0, 9),
    disc('ink', 2.5, -1.5, 7.5),
  ),
  'kill-switch': on(
    'hip',
    box('steel', -12, -13, 24, 26, 3),
    box('dark', -4, -9, 8, 18, 2),
    limb('steel', [0, 3], [11, -13], 4),
    disc('warn', 11, -13, 5.5),
    disc('glow', 0, 3, 3.5),
  ),
  'gyro-scrambler': on(
    'hip',
    disc('steel', 0, 0, 14),
    disc('dark', 0, 0, 10.5),
    limb('steel', [-8, 14], [8, -14], 3),
    limb('warn', [-16, -8], [16, 8], 6),
    disc('glow', 0, 0, 5),
  ),
  'signal-jammer': on(
    'top',
    repeat(3, (rod) =>
      draw(limb('dark', [rod * 7 - 7, 0], [rod * 13 - 13, -20], 2.5), disc('glow', rod * 13 - 13, -20, 3)),
    ),
    box('steel', -13, -3, 26, 15, 3),
    lines('-9,5 -5,1 -2,8 2,1 5,8 9,4'),
  ),
  'flaw-finder': on(
    'shoulder',
    limb('dark', [-14, 14], [0, 0], 7),
    disc('steel', 2, -2, 13),
    disc('glass', 2, -2, 9.5),
    lines('-1,-10 3,-5 -1,-1 5,2 3,7'),
  ),
  'tar-code': on(
    'hip',
    box('dark', -6, -17, 12, 6, 1),
    box('trim', -12, -12, 24, 27, 4),
    poly('ink', '-12,-9 12,-9 12,0 7,0 7,9 2,9 2,-1 -3,-1 -3,5 -8,5 -8,-2 -12,-2', 2),
  ),
  'furnace-worm': on(
    'flank',
    repeat(5, (ring) =>
      disc(ring % 2 ? 'dark' : 'fire', -13 + ring * 6, [8, 10, 5, -2, -7][ring] ?? 0, 5 + ring * 0.7),
    ),
    disc('ink', 13, -9, 1.8),
  ),
  'shield-caster': on(
    'shoulder',
    sym('steel', '0,-17 15,-11 13,8 0,18', 3),
    sym('glow', '0,-12 10,-8 9,5 0,12', 2),
    disc('decal', 0, -1, 3.5),
  ),
  'patch-swarm': on(
    'hip',
    spokes(3, place(draw(sym('warn', '0,-9 8,-4.5 8,4.5 0,9'), disc('dark', 0, 0, 3.5)), { at: [0, -9] })),
  ),
} satisfies Record<string, SystemArt>;

/** A directive is a patch on the pilot's sleeve. */
const patch = (...emblem: Drawing[]): Drawing =>
  draw(sym('trim', '0,-17 15,-17 15,8 0,19', 3), sym('dark', '0,-14 12,-14 12,6.5 0,15.5', 2), ...emblem);

export const DIRECTIVES = {
  brawler: patch(
    box('warn', -5, 2, 10, 7),
    box('warn', -8, -9, 16, 13, 3),
    lines('-4,-9 -4,-3', '0,-9 0,-3', '4,-9 4,-3', '-8,-1 1,-1'),
  ),
  marksman: patch(
    disc('warn', 0, -1, 8),
    disc('dark', 0, -1, 5),
    box('decal', -0.8, -12, 1.6, 22),
    box('decal', -11, -1.8, 22, 1.6),
  ),
  stalwart: patch(sym('warn', '2,-10 2,-7 4.5,-7 4.5,-10 8,-10 8,-3 5,-1 6,8'), box('ink', -1.5, 2, 3, 6)),
  daredevil: patch(sym('warn', '0,-11 3,-4 10,-4 4.5,1 6.5,8 0,4')),
  pathfinder: patch(sym('warn', '0,-12 8,8 0,3')),
  runner: patch(repeat(2, (step) => place(poly('warn', '-9,-9 -4,-9 2,-1 -4,7 -9,7 -3,-1'), { at: [step * 8, 0] }))),
  stoker: patch(place(FLAME, { at: [0, -1], scale: 1.15 })),
};
