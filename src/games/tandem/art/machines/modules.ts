import { box, disc, draw, hazard, lines, pair, poly, repeat, rivets, sym } from '../../../../ui/ink/shapes';
import type { Drawing } from '../../../../ui/ink/shapes';
import type { Socket } from './chassis';
import { lens } from '../../../../ui/ink/limbs';

/** A module is drawn about its middle, and goes in its own socket if that is free. */
export interface ModuleArt {
  drawing: Drawing;
  socket: Socket;
}

export const MODULES = {
  'extra-plating': {
    socket: 'shoulder',
    drawing: draw(
      sym('iron', '14,4 13,16 0,19', 2),
      sym('steel', '17,-4 16,8 0,12', 2),
      sym('steel', '11,-16 19,-10 18,0 0,4', 3),
      rivets('-12,-7 0,-10 12,-7 -11,5 11,5', 1.4),
    ),
  },
  'smoke-scanner': {
    socket: 'head',
    drawing: draw(
      box('iron', -8, -23, 3, 17),
      disc('fire', -6.5, -23, 3),
      box('steel', -12, -9, 22, 18, 4),
      lens(5, 0, 9),
      lines('-9,-3 -6,-3', '-9,2 -6,2'),
    ),
  },
  thrusters: {
    socket: 'back',
    drawing: draw(
      repeat(2, (jet) =>
        draw(
          poly('fire', `-12,${-12 + jet * 14} -28,${-4 + jet * 14} -12,${-2 + jet * 14}`, 2),
          poly('dark', `-2,${-11 + jet * 14} -14,${-13 + jet * 14} -14,${-1 + jet * 14} -2,${-3 + jet * 14}`, 1),
        ),
      ),
      box('steel', -5, -16, 15, 32, 5),
      box('warn', -5, -3, 15, 6),
    ),
  },
  'magnetic-shield': {
    socket: 'forearm',
    drawing: draw(
      sym('glow', '0,-16 14,-8 14,8 0,16', 2),
      poly('dark', '-9,-8 -3,-8 -3,3 3,3 3,-8 9,-8 9,5 4,10 -4,10 -9,5', 1.5),
      pair(box('decal', 3.6, -7.4, 4.8, 4)),
    ),
  },
  'self-destruct': {
    socket: 'flank',
    drawing: draw(
      box('dark', -12, -12, 24, 24, 3),
      hazard(-12, 6, 24, 6),
      disc('steel', 0, -3, 8.5),
      disc('fire', 0, -3, 6.5),
      box('ink', -1, -7.5, 2, 5.5),
      disc('ink', 0, 0.6, 1.2),
    ),
  },
  firebomb: {
    socket: 'thigh',
    drawing: draw(
      box('iron', -4, -17, 8, 6, 1),
      box('fire', -10, -13, 20, 27, 7),
      poly('ink', '0,-8 5,0 5.5,5 0,9 -5.5,5 -4,-2 -2,1', 2),
      box('dark', -10, 11, 20, 4, 1),
    ),
  },
  'boost-jump': {
    socket: 'shin',
    drawing: draw(
      sym('glow', '6,10 0,24', 2),
      pair(poly('warn', '6,-6 15,6 15,12 6,7', 1)),
      sym('dark', '5,4 8,12'),
      sym('steel', '0,-19 8,-9 8,6', 4),
      sym('ink', '0,-9 5,-3 5,0 0,-5'),
    ),
  },
  'emergency-repair': {
    socket: 'flank',
    drawing: draw(
      box('dark', -6, -15, 12, 6, 2),
      box('trim', -13, -11, 26, 22, 4),
      sym('glow', '3,-8 3,-3 8,-3 8,3 3,3 3,8'),
    ),
  },
} satisfies Record<string, ModuleArt>;
