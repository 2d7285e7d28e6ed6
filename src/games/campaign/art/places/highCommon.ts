import { person, reeve } from '../props/folk';
import { birds, cloud, distance, grass, land, rock, sky, thorn } from '../props/nature';
import { at, each, flat, line, shadow, type Sketch } from '../sketch/marks';
import { oval } from '../sketch/outlines';
import { AIR, MOSS, PAPER, ROSE, WATER } from '../sketch/tints';

export const highCommon = (): Sketch => [
  sky(AIR),
  cloud(170, 44, 1.9),
  cloud(480, 30, 1.1),
  distance('#b7c6cb', 'M0 92L90 74L200 94L330 80L600 100'),
  flat(PAPER, 'M20 110q90-14 220-6q-80 18-220 6Z'),
  flat(WATER, 'M24 111q90-12 206-6q-80 16-206 6Z'),
  land('#cdbd7c', 'M-5 136Q200 128 330 108T605 112'),
  flat(MOSS, 'M0 176Q200 150 330 178T600 160V205H0Z', 0.6),
  grass(132, 68),
  shadow(oval(420, 121, 44, 3)),
  at(392, 120, 1.7, thorn()),
  each(3, (row) =>
    each(4, (i) =>
      at(300 + (i - 1.7) * (66 + row * 36), 140 + row * row * 4 + row * 17, 0.7 + row * 0.38, [
        line('M-30-3L-22-13H26L30-3Z', 0.9, PAPER),
        line('M-30 0v-6M30 0v-6M-22-10v-6M26-10v-6', 1.2),
        flat(ROSE, 'M-30-7l6 2-6 2Z'),
      ]),
    ),
  ),
  at(192, 146, 1.2, reeve('point')),
  at(166, 148, 1.25, person(6, 'hold')),
  at(540, 134, 0.9, rock()),
  birds(270, 46),
];
