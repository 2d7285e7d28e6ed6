import { box, disc, draw, hazard, lines, poly, repeat, rivets, vent } from '../../../../ui/ink/shapes';
import type { Drawing } from '../../../../ui/ink/shapes';
import { fist, lens, limb } from '../../../../ui/ink/limbs';

/** A weapon points right, from its grip or its foot at the origin. */
export interface WeaponArt {
  drawing: Drawing;
  /** The degrees by which a hand raises it. */
  raised?: number;
}

const GRIP = box('dark', -4, -6, 8, 12, 1);
const FOOT = poly('dark', '-9,4 -5,-6 5,-6 9,4');

const LASH = [
  [14, 0],
  [30, -5],
  [44, -2],
  [55, 8],
  [56, 22],
  [46, 30],
  [38, 25],
] as const;

export const WEAPONS = {
  punch: {
    drawing: draw(box('team', -26, -11, 22, 22, 4), box('trim', -9, -13, 8, 26, 2), fist(10, 0, 1.6)),
  },
  'bladed-knuckles': {
    drawing: draw(
      poly('steel', '10,-13 30,-17 44,-12 12,-5', 1),
      poly('steel', '10,5 30,6 42,14 12,12', 1),
      poly('steel', '10,-4 34,-6 50,1 12,4', 1),
      box('warn', 6, -14, 9, 28, 3),
      rivets('10.5,-8 10.5,0 10.5,8'),
      box('dark', -6, -4, 13, 8),
    ),
  },
  'beam-sword': {
    raised: 22,
    drawing: draw(
      poly('glow', '14,-6 60,-6 76,0 60,6 14,6', 3),
      poly('decal', '16,-2 58,-2 67,0 58,2 16,2'),
      box('iron', -14, -4, 26, 8, 2),
      poly('trim', '9,-8 18,-13 17,0 18,13 9,8', 1),
    ),
  },
  warhammer: {
    raised: 24,
    drawing: draw(
      box('iron', -16, -3, 60, 6, 2),
      box('warn', 16, -10, 17, 8, 4),
      poly('dark', '41,-16 38,-27 56,-27 53,-16'),
      box('steel', 35, -17, 24, 33, 3),
      hazard(35, -4, 24, 8),
      box('dark', 33, 14, 28, 9, 2),
    ),
  },
  'electric-whip': {
    raised: 14,
    drawing: draw(
      ...LASH.slice(1).map((to, link) => limb('dark', LASH[link] ?? to, to, 6 - link * 0.5)),
      ...LASH.slice(1).map(([x, y]) => disc('glow', x, y, 4)),
      poly('warn', '40,-8 45,-22 48,-15 57,-21 50,-7 47,-12'),
      box('iron', -12, -4, 24, 8, 2),
      box('warn', 10, -6, 7, 12, 2),
    ),
  },
  'plasma-cutter': {
    drawing: draw(
      GRIP,
      poly('fire', '36,-17 52,-15 68,-9 52,-3 36,-1', 5),
      poly('decal', '38,-12 55,-9 38,-6'),
      poly('steel', '22,-21 42,-25 52,-19 26,-14', 1),
      poly('steel', '22,3 42,7 52,1 26,-4', 1),
      box('iron', 20, -15, 18, 12),
      box('warn', -12, -21, 37, 21, 5),
      vent('dark', 6, -17, 13, 12),
      disc('steel', -3, -11, 4.5),
    ),
  },
  'light-machine-gun': {
    drawing: draw(
      GRIP,
      box('dark', 30, -13, 24, 5),
      box('iron', 49, -15, 6, 9, 1),
      poly('warn', '11,-5 20,-5 24,12 15,14', 1),
      poly('steel', '-16,-16 22,-17 38,-15 38,-6 -6,-4 -16,-1', 2),
      box('dark', 2, -21, 12, 4, 1),
      rivets('24,-10.5 29,-10.5 34,-10.5', 1.3),
    ),
  },
  'heavy-machine-gun': {
    drawing: draw(
      GRIP,
      repeat(3, (barrel) => box('iron', 24, -21 + barrel * 6, 38, 5)),
      box('dark', 52, -23, 6, 21, 1),
      box('dark', 36, -23, 4, 21, 1),
      box('steel', -16, -24, 44, 22, 4),
      box('team', -10, -20, 16, 7, 1),
      disc('warn', 17, 0, 11),
      disc('dark', 17, 0, 4),
    ),
  },
  'quickfire-machine-gun': {
    drawing: draw(
      FOOT,
      box('dark', 14, -19, 22, 4),
      box('dark', 14, -12, 26, 4),
      box('iron', 31, -20, 5, 6),
      box('iron', 35, -13, 5, 6),
      poly('steel', '-12,-22 12,-23 20,-18 20,-5 -12,-4', 4),
      disc('warn', -3, -14, 7),
      disc('ink', -3, -14, 2),
    ),
  },
  'precision-laser': {
    drawing: draw(
      FOOT,
      box('iron', 18, -14, 30, 6),
      repeat(3, (ring) => box('trim', 25 + ring * 6, -18 + ring, 3.5, 14 - 2 * ring, 1)),
      poly('glow', '46,-16 57,-11 46,-6'),
      poly('steel', '-16,-14 -10,-20 16,-19 23,-14 23,-7 -14,-4', 3),
      box('glow', -6, -14, 20, 4, 2),
    ),
  },
  'plasma-cannon': {
    drawing: draw(
      FOOT,
      box('glow', 12, -22, 26, 15),
      repeat(3, (coil) => box('dark', 16 + coil * 7, -24, 3.5, 19, 1)),
      poly('steel', '36,-23 50,-27 50,-2 36,-6', 2),
      box('dark', 47, -24, 5, 19, 2),
      box('steel', -18, -26, 32, 23, 8),
      lens(-3, -14.5, 7.5),
    ),
  },
  'net-launcher': {
    drawing: draw(
      FOOT,
      box('steel', -14, -20, 30, 15, 4),
      box('warn', -6, -20, 7, 15),
      poly('glow', '14,-18 40,-29 40,4 14,-7', 1),
      lines('20,-20 40,-3', '30,-24 40,-15', '16,-12 33,1', '20,-5 40,-22', '30,0 40,-10', '16,-13 33,-26'),
      repeat(3, (weight) => disc('dark', 41, -28 + weight * 15.5, 4)),
    ),
  },
  'rocket-launcher': {
    drawing: draw(
      FOOT,
      repeat(3, (tube) =>
        poly(
          'fire',
          `24,${-29 + tube * 8} 33,${-29 + tube * 8} 42,${-25 + tube * 8} 33,${-21 + tube * 8} 24,${-21 + tube * 8}`,
          2,
        ),
      ),
      poly('dark', '-24,-28 -16,-25 -16,-9 -24,-6'),
      box('steel', -18, -31, 46, 27, 3),
      box('team', 14, -31, 9, 27),
      hazard(-14, -13, 24, 6),
      lines('-14,-25 8,-25', '-14,-19 8,-19'),
    ),
  },
  'sniper-rifle': {
    drawing: draw(
      FOOT,
      box('dark', 24, -12.5, 44, 4.5),
      box('iron', 62, -15, 11, 9.5, 1),
      lines('66,-15 66,-6', '69,-15 69,-6'),
      box('iron', 3, -19, 8, 5),
      poly('steel', '-22,-15 22,-16 34,-13 34,-7 -8,-4 -22,0', 2),
      poly('dark', '-6,-24 12,-24 20,-27 20,-17 -6,-18', 1),
      box('glow', 19, -27, 4, 10, 2),
      box('team', -18, -13, 12, 6, 1),
    ),
  },
  'turret-gun': {
    drawing: draw(
      limb('iron', [0, -4], [-20, 24], 7, 5),
      limb('iron', [0, -4], [20, 24], 7, 5),
      limb('dark', [0, -4], [0, 24], 7, 6),
      box('dark', 30, -17, 18, 5),
      box('iron', 12, -20, 25, 11, 2),
      rivets('20,-14.5 26,-14.5 32,-14.5', 1.4),
      box('dark', -26, -20, 6, 14, 2),
      box('steel', -21, -22, 34, 16, 3),
      poly('team', '4,-34 14,-32 18,-14 14,4 4,6', 3),
      box('warn', -15, -12, 15, 13, 2),
    ),
  },
  'harpoon-gun': {
    drawing: draw(
      FOOT,
      box('iron', 20, -16, 24, 4),
      poly('glow', '42,-14 35,-25 60,-14 35,-3', 1),
      box('steel', -16, -20, 42, 12, 3),
      box('team', 16, -22, 7, 16, 1),
      disc('warn', -3, -13, 10),
      disc('dark', -3, -13, 6),
      disc('steel', -3, -13, 2.5),
    ),
  },
} satisfies Record<string, WeaponArt>;
