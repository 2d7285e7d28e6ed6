import { lens, limb } from '../../../../ui/ink/limbs';
import {
  box,
  disc,
  draw,
  type Drawing,
  hazard,
  joint,
  lines,
  poly,
  repeat,
  rivets,
  vent,
} from '../../../../ui/ink/shapes';

/** It points right, and is gripped at the origin. A hand holds it `raised` by so many degrees. */
export interface WeaponArt {
  drawing: Drawing;
  raised?: number;
}

const GRIP = box('dark', -4, -4, 8, 14, 2);
const gun = (...layers: Drawing[]): WeaponArt => ({ drawing: draw(GRIP, ...layers) });
const swung = (raised: number, ...layers: Drawing[]): WeaponArt => ({ drawing: draw(...layers), raised });
const coils = (count: number, x: number, step: number, y: number, height: number): Drawing =>
  repeat(count, (coil) => box('glow', x + coil * step, y, step * 0.55, height, 1.5));

export const WEAPONS = {
  'improvised-weapon': swung(
    30,
    poly('iron', '-12,-6 44,-6 39,-2 47,1 42,6 -12,6'),
    box('dark', -12, -8, 50, 3),
    box('dark', -12, 5, 46, 3),
    rivets('12,0 22,0 32,0', 1.6),
  ),
  'trench-knife': swung(
    25,
    poly('steel', '10,-6 38,-6 50,-9 42,4 10,5', 1),
    lines('14,-2 36,-2'),
    box('dark', -10, -4, 20, 8, 2),
    box('warn', 8, -10, 4, 20, 1),
  ),
  'shock-prod': swung(
    15,
    box('dark', -10, -3, 42, 6, 2),
    coils(3, 12, 6, -6, 12),
    poly('steel', '30,-9 50,-9 50,-5 35,-4 35,4 50,5 50,9 30,9', 1),
    poly('glow', '41,-2 48,-3 47,-1 56,0 46,3 47,1'),
  ),
  'rivet-gun': gun(
    box('iron', 18, -10, 20, 7),
    box('dark', 34, -12, 6, 11, 1),
    box('warn', -10, -15, 32, 15, 4),
    disc('steel', 14, 2, 8),
    rivets('14,2 10,-1 18,-1 14,7', 1.2),
  ),
  'needle-laser': gun(
    poly('steel', '16,-10 54,-7 16,-4'),
    poly('trim', '-10,-13 14,-14 22,-7 14,0 -10,-1', 3),
    coils(2, 24, 7, -12, 10),
    box('glow', -4, -9, 14, 4, 2),
  ),
  'flare-pistol': gun(
    box('iron', -8, -12, 14, 11, 2),
    poly('fire', '4,-14 26,-14 33,-18 33,4 26,0 4,0', 2),
    box('trim', 12, -14, 6, 14),
    box('dark', 31, -18, 4, 22, 1),
  ),
  'dart-pod': gun(
    repeat(3, (dart) => poly('fire', `24,${-21 + dart * 7} 37,${-18 + dart * 7} 24,${-15 + dart * 7}`)),
    box('steel', -10, -23, 36, 24, 4),
    box('team', -2, -23, 9, 24),
    lines('10,-15 26,-15', '10,-8 26,-8'),
  ),
  'scatter-charge': gun(
    repeat(3, (tube) =>
      draw(limb('iron', [4, -6], [28, -22 + tube * 13], 9, 10, 1), disc('warn', 29, -22 + tube * 13, 5)),
    ),
    disc('team', 3, -6, 11),
    joint(3, -6, 4),
  ),
  'pile-driver': swung(
    0,
    poly('steel', '30,-5 58,-5 74,0 58,5 30,5'),
    box('iron', -22, -4, 14, 8),
    box('dark', -26, -8, 6, 16, 1),
    box('warn', -10, -13, 46, 26, 4),
    hazard(8, -13, 26, 8),
    box('dark', 34, -10, 8, 20, 1),
    vent('iron', 12, 0, 18, 9),
  ),
  'heat-axe': swung(
    40,
    box('dark', -16, -3, 78, 6, 2),
    poly('fire', '34,10 66,10 74,26 50,32 28,26', 3),
    poly('steel', '42,-8 58,-8 60,6 68,20 50,24 34,20 41,6', 2),
    poly('iron', '44,-8 50,-20 56,-8'),
    joint(50, 0, 4),
  ),
  'boarding-pike': swung(
    22,
    box('iron', -34, -2.5, 96, 5, 1),
    poly('steel', '56,-3 64,-8 88,0 64,8 56,3', 1),
    poly('steel', '50,2 56,2 56,14 44,18 50,11'),
    poly('team', '34,-2 50,-2 44,-15 28,-17 34,-9'),
    box('warn', -36, -4, 7, 8, 1),
  ),
  'field-rifle': gun(
    box('iron', 30, -10, 36, 5),
    box('dark', 62, -12, 9, 9, 1),
    poly('dark', '12,-2 22,-2 26,13 17,15', 1),
    poly('steel', '-22,-12 40,-14 40,-2 -8,-1 -22,4', 2),
    box('team', 18, -14, 22, 12, 1),
    box('dark', -2, -21, 20, 6, 2),
  ),
  'pulse-laser': gun(
    box('dark', 24, -12, 34, 9),
    coils(4, 28, 7, -15, 15),
    poly('steel', '56,-15 66,-11 66,-4 56,0', 1),
    poly('trim', '-16,-16 22,-18 28,-8 22,1 -16,0', 4),
    lens(6, -8, 6),
  ),
  'flame-lance': gun(
    box('iron', 10, -10, 40, 6),
    poly('fire', '58,-12 68,-16 66,-10 78,-8 66,-3 58,-2', 2),
    poly('dark', '44,-11 58,-15 58,1 44,-3', 1),
    box('steel', -14, -14, 34, 13, 3),
    box('fire', 8, -1, 28, 12, 6),
    box('trim', 18, -1, 6, 12),
    rivets('26,-7 32,-7 38,-7'),
  ),
  'slug-thrower': gun(
    box('iron', 16, -17, 38, 8, 1),
    box('iron', 16, -9, 38, 8, 1),
    poly('dark', '50,-18 60,-22 60,4 50,0', 1),
    poly('dark', '-18,-14 22,-19 22,1 -18,2', 3),
    box('trim', 24, -2, 20, 7, 2),
    repeat(3, (shell) => box('warn', -8 + shell * 8, -13, 5, 10, 1)),
  ),
  'hound-missile': gun(
    box('dark', -12, -7, 52, 6, 1),
    poly('team', '-22,-29 -6,-20 -6,-10 -22,-2', 1),
    box('trim', -16, -22, 62, 15, 3),
    poly('fire', '45,-22 56,-20 66,-14 56,-9 45,-7', 3),
    box('team', 24, -22, 8, 15),
    disc('ink', 51, -16, 1.6),
  ),
  'arc-caster': gun(
    box('iron', 16, -10, 34, 6),
    repeat(3, (plate) => box('trim', 22 + plate * 8, -20 + plate * 2, 4, 26 - plate * 4, 2)),
    poly('glow', '56,-10 66,-20 65,-11 76,-13 64,1 66,-7'),
    disc('glow', 52, -7, 7),
    box('dark', -16, -17, 36, 18, 5),
    coils(3, -9, 8, -13, 10),
  ),
  'wrecking-maul': swung(
    42,
    box('iron', -24, -3.5, 84, 7, 2),
    box('dark', -26, -5, 8, 10, 2),
    box('steel', 48, -24, 30, 48, 3),
    box('dark', 45, -30, 36, 9, 2),
    box('dark', 45, 21, 36, 9, 2),
    hazard(48, -6, 30, 12),
    rivets('54,-15 72,-15 54,14 72,14', 1.4),
  ),
  'siege-cannon': gun(
    box('iron', 26, -16, 54, 12),
    box('steel', 24, -23, 30, 6, 2),
    box('dark', 74, -20, 15, 20, 2),
    box('steel', 79, -17, 4, 14),
    box('trim', 46, -18, 10, 16, 1),
    poly('trim', '-24,-20 -16,-26 26,-26 32,-16 32,2 -24,2', 4),
    hazard(-20, -6, 26, 7),
    joint(16, -12, 6),
  ),
  'rail-gun': gun(
    box('glow', 20, -12, 62, 6),
    poly('steel', '14,-19 84,-17 92,-12 14,-12'),
    poly('steel', '14,-6 92,-6 84,-1 14,1'),
    repeat(3, (clamp) => box('dark', 32 + clamp * 16, -21, 5, 24, 1)),
    poly('dark', '-26,-18 18,-23 22,3 -26,1', 3),
    coils(4, -19, 9, -15, 12),
  ),
  'sun-lance': gun(
    poly('trim', '18,-19 70,-14 70,-4 18,1', 2),
    box('fire', 26, -11, 38, 4, 2),
    poly('steel', '64,-9 74,-28 79,-26 74,-9 79,8 74,10', 1),
    poly('fire', '75,-14 92,-9 75,-4'),
    box('steel', -24, -20, 40, 21, 5),
    disc('steel', 12, -9, 14),
    lens(12, -9, 10, 'fire'),
  ),
  howitzer: gun(
    limb('iron', [4, -10], [58, -28], 22, 20, 1),
    limb('dark', [54, -27], [65, -30.5], 26, 26, 2),
    limb('trim', [34, -20], [41, -22.5], 24, 24, 1),
    limb('steel', [12, 2], [44, -9], 6),
    poly('warn', '-22,-14 -8,-28 18,-28 24,4 -22,4', 5),
    joint(2, -11, 8),
    rivets('-15,-2 17,-2'),
  ),
  sidearm: gun(box('steel', -6, -11, 30, 9, 2), box('dark', 20, -13, 3, 3), lines('-2,-10 -2,-4', '2,-10 2,-4')),
  'cutting-torch': swung(
    20,
    box('warn', -9, -5, 22, 10, 4),
    limb('steel', [12, 0], [26, -4], 5),
    poly('glow', '25,-8 32,-11 44,-9 33,-1 26,0', 3),
  ),
  'hand-grenade': swung(
    50,
    box('trim', -8, -2.5, 20, 5, 2),
    box('iron', 10, -8, 18, 16, 4),
    box('warn', 16, -8, 5, 16),
  ),
  carbine: gun(
    box('iron', 24, -9, 20, 4),
    box('dark', 10, -3, 7, 14, 1),
    poly('steel', '-20,-10 30,-12 30,-2 -8,-2 -20,3', 2),
    box('dark', 2, -16, 13, 4, 1),
  ),
} satisfies Record<string, WeaponArt>;
