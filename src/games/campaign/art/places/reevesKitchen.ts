import { cat, reeve, TIDEWALL } from '../props/folk';
import { smoke } from '../props/nature';
import { house, tower } from '../props/town';
import { casement, mug, pendant, room, table } from '../props/works';
import { at, each, flat, ink, line, type Sketch } from '../sketch/marks';
import { oval, rect, times } from '../sketch/outlines';
import { AIR, EARTH, FIRE, MOSS, PAPER, ROSE, SOOT, STEEL, WOOD } from '../sketch/tints';

export const reevesKitchen = (): Sketch => [
  at(
    300,
    100,
    1,
    at(-300, -100, 1, [
      room('#ecd6a8', WOOD, 164),
      ink('#8fb0a5', rect(-30, 122, 660, 42)),
      line(
        times(40, (i) => `M${i * 16 - 16} 126v38`),
        0.4,
      ),
      ink(EARTH, rect(-30, -20, 660, 30)),
      at(160, 100, 1.2, [
        casement(AIR),
        flat(MOSS, 'M-20-5v-10l19-3v13ZM1-5v-13l19-4v17Z'),
        ink(ROSE, 'M-28-62h16q0 26-12 36l2 22h-6ZM28-62H12q0 26 12 36l-2 22h6Z'),
      ]),
      ink(EARTH, rect(430, 36, 100, 132)),
      ink(WOOD, rect(436, 42, 88, 72) + rect(436, 124, 41, 38) + rect(483, 124, 41, 38)),
      line('M436 76h88', 3),
      each(3, (i) => [
        ink(PAPER, oval(488 + i * 12, 63, 11)),
        line(oval(488 + i * 12, 63, 6), 0.9, TIDEWALL),
        at(492 + i * 12, 114, 1.4, mug()),
      ]),
      ink(SOOT, `${rect(22, 112, 64, 56)}${rect(34, 8, 12, 104)}`),
      ink(FIRE, rect(36, 130, 26, 16)),
      ink(STEEL, 'M56 112q-2-18 11-18t11 10l8-6-6 14Z'),
      smoke(86, 96, 0.6),
      at(406, 190, -2.9, reeve('hold')),
      at(280, 192, 1.9, table(58)),
      ink(MOSS, rect(182, 138, 96, 5)),
      at(198, 138, 0.36, house(1)),
      at(228, 138, 0.42, tower()),
      at(258, 138, 0.36, house(2)),
      ink(ROSE, 'M284 143l4-20h66l4 20Z'),
      ink(PAPER, 'M288 140l4-24q16-4 29 2q13-6 29-2l4 24q-18-3-33 1q-15-4-33-1Z'),
      line(`M321 118v23${times(4, (i) => `M295 ${121 + i * 4.5}h21m10 0h21`)}`, 0.5),
      at(372, 143, 1.4, mug()),
      at(130, 186, 1.7, cat()),
    ]),
    4,
  ),
  at(286, 8, 1.3, pendant(34)),
];
