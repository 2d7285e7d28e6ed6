import { cat, person } from '../props/folk';
import { cloud, glow, land, sky } from '../props/nature';
import { house, oven } from '../props/town';
import { chain } from '../props/works';
import { at, bar, each, haze, ink, line, type Sketch } from '../sketch/marks';
import { oval, rect, times } from '../sketch/outlines';
import { CREAM, MOSS, OCHRE, PAPER, PEACH, SOOT, STEEL, WOOD } from '../sketch/tints';

const loaf = (): Sketch => [ink(OCHRE, 'M-9 0q0-9 9-9t9 9Z'), line('M-4-6l2 3M0-7l2 3M4-6l1 2')];

export const bakehouse = (): Sketch => [
  sky(PEACH),
  cloud(110, 50, 1.3, CREAM),
  cloud(520, 70, 1, CREAM),
  haze(PEACH, 55, at(50, 160, 1.4, house(12)), at(550, 160, 1.5, house(33)), land(MOSS, 'M-5 150')),
  at(290, 168, 2.9, oven()),
  glow(276, 134, 60, 46),
  chain('M184 170Q226 70 262 58M394 170Q364 84 322 59'),
  ink(WOOD, rect(400, 78, 5, 90) + rect(484, 78, 5, 90)),
  each(3, (row) => [
    each(row === 1 ? 3 : 4, (i) => at(416 + i * 19, 100 + row * 28, 1, loaf())),
    ink(WOOD, rect(397, 100 + row * 28, 95, 4)),
  ]),
  ink(SOOT, rect(110, 178, 380, 30)),
  each(9, (i) => ink(STEEL, oval(132 + i * 42, 202, 16) + oval(132 + i * 42, 202, 5))),
  ink(OCHRE, rect(84, 168, 432, 12)),
  line(
    times(26, (i) => `M${92 + i * 16} 178l6-8`),
    2.4,
  ),
  at(164, 168, 2.3, person(5, 'hold', PAPER)),
  bar(WOOD, 'M140 122L246 138h28', 2),
  at(262, 136, 1, loaf()),
  ink(CREAM, 'M98 168q-5-20 6-28l-3-6h16l-3 6q12 8 7 28Z'),
  at(446, 78, 1.3, cat()),
  ink(WOOD, rect(397, 77, 95, 4)),
];
