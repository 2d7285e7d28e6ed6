import { box, disc, draw, hazard, lines, pair, poly, repeat, rivets, sym, vent } from '../../../../ui/ink/shapes';
import type { Drawing, Placement, Vertex } from '../../../../ui/ink/shapes';

/** Drawn upwards from the hip. */
export interface ChassisArt {
  drawing: Drawing;
  neck: number;
  /** The socket on the viewer's right. */
  shoulder: Vertex;
  /** The scale of the arms and the back. */
  bulk: number;
  /** The scale of the legs: across, then in height. */
  stance: Vertex;
  /** Where an emblem goes: clear of the head, the shoulders and an item slung across the body. */
  decal: Placement;
}

export const PLAIN_CHASSIS: ChassisArt = {
  neck: -52,
  shoulder: [28, -42],
  bulk: 1,
  stance: [1, 1],
  decal: { at: [15, -40], scale: 0.8 },
  drawing: draw(
    vent('iron', -12, -18, 24, 20),
    sym('team', '28,-52 28,-30 16,-14', 3),
    box('trim', -8, -42, 16, 12, 2),
  ),
};

export const CHASSIS: Record<string, ChassisArt> = {
  skiff: {
    neck: -46,
    shoulder: [19, -38],
    bulk: 0.86,
    stance: [0.9, 1],
    decal: { at: [0, -34], scale: 0.8 },
    drawing: draw(
      vent('iron', -4.5, -18, 9, 20),
      pair(poly('trim', '6,-44 17,-55 15,-41')),
      sym('deep', '13,-32 9,-17 0,-12'),
      sym('team', '6,-47 22,-43 18,-31 0,-20'),
      pair(poly('dark', '10,-39 18,-40 15,-34 9,-31')),
      sym('trim', '0,-46 7,-39 4,-23 0,-9'),
      sym('fire', '0,-40 3.4,-36 0,-25'),
    ),
  },
  mote: {
    neck: -46,
    shoulder: [21, -33],
    bulk: 0.88,
    stance: [0.9, 0.94],
    decal: { at: [0, -29], scale: 0.9 },
    drawing: draw(
      vent('iron', -6, -12, 12, 14),
      box('trim', -12, -14, 24, 8, 4),
      sym('team', '24,-48 21,-9', 22),
      sym('trim', '13,-48 9,-40', 5),
      lines('-22,-27 -10,-27', '22,-27 10,-27', '0,-17 0,-10'),
      disc('trim', 0, -27, 10),
      disc('glow', 0, -27, 6.4),
    ),
  },
  lancer: {
    neck: -53,
    shoulder: [27, -43],
    bulk: 1,
    stance: [1, 0.98],
    decal: { at: [15, -40], scale: 0.9 },
    drawing: draw(
      vent('iron', -11, -14, 22, 16),
      sym('deep', '21,-30 18,-14 12,-9'),
      sym('iron', '13,-57 16,-49'),
      sym('team', '22,-53 28,-48 28,-31 21,-24'),
      pair(vent('trim', 12, -40, 12, 9), lines('13,-52 13,-46 27,-46')),
      sym('trim', '8,-51 10,-32 7,-15'),
      box('dark', -5, -45, 10, 6, 1),
      sym('steel', '0,-30 6,-34 5.6,-29 0,-25'),
    ),
  },
  prism: {
    neck: -55,
    shoulder: [30, -45],
    bulk: 1.04,
    stance: [1.04, 0.92],
    decal: { at: [18, -43], scale: 0.9 },
    drawing: draw(
      box('iron', -10, -10, 20, 12, 3),
      sym('steel', '17,-22 13,-5', 5),
      sym('trim', '27,-36 18,-12', 8),
      sym('team', '0,-54 34,-60 32,-32 0,-16', 11),
      pair(poly('pale', '12,-53 29,-55 28,-47 17,-46', 4), box('glow', 18, -41, 10, 4, 2)),
      sym('trim', '0,-57 17,-38 0,-13', 5),
      sym('glow', '0,-50 10,-38 0,-22', 2),
      lines('-9,-38 9,-38', '0,-49 0,-23'),
    ),
  },
  keep: {
    neck: -57,
    shoulder: [38, -47],
    bulk: 1.16,
    stance: [1.2, 0.88],
    decal: { at: [21, -44], scale: 1.05 },
    drawing: draw(
      vent('iron', -20, -12, 40, 14),
      sym('trim', '33,-30 30,-12 22,-6'),
      box('dark', -18, -62, 36, 10),
      pair(
        poly('team', '16,-68 23,-68 23,-63 29,-63 29,-68 36,-68 39,-56 39,-30 32,-22 16,-22'),
        box('trim', 16, -56, 23, 6),
        vent('iron', 22, -43, 12, 12),
      ),
      sym('team', '17,-56 20,-50 19,-24 11,-9'),
      box('ink', -12, -48, 24, 4),
      sym('trim', '10,-39 10,-27 0,-18'),
      lines('0,-39 0,-19'),
    ),
  },
  kiln: {
    neck: -60,
    shoulder: [40, -45],
    bulk: 1.18,
    stance: [1.25, 0.85],
    decal: { at: [23, -48], scale: 1.05 },
    drawing: draw(
      box('iron', -22, -8, 44, 10),
      sym('team', '30,-65 44,-48 42,-20 28,-4', 9),
      sym('trim', '24,-66 21,-55', 3),
      hazard(-27, -13, 54, 8),
      pair(lines('27,-62 30,-46 29,-16'), rivets('25,-50 25.5,-42 25.5,-34 25,-26 24.5,-18 35,-26 15,-59 5,-59', 1.2)),
      box('trim', -20, -51, 40, 34, 11),
      box('fire', -14, -45, 28, 22, 7),
      repeat(4, (bar) => box('ink', -10 + bar * 5.8, -45, 2.6, 22)),
    ),
  },
};
