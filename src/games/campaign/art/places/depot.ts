import { cat, person, TIDEWALL } from '../props/folk';
import { land, stars } from '../props/nature';
import { crate, fence, sign } from '../props/works';
import { at, bar, dusk, each, flat, ink, line, type Sketch } from '../sketch/marks';
import { oval, rect, times } from '../sketch/outlines';
import { LAMP, PINE, SLATE, SOOT, STEEL, STONE } from '../sketch/tints';

export const depot = (): Sketch => [
  stars(),
  dusk(
    55,
    land(STONE, 'M-5 140'),
    ink(STEEL, 'M130 146V92L230 62L330 92V146Z'),
    line(
      times(19, (i) => `M${140 + i * 10} 96v50`),
      0.4,
    ),
    bar(SLATE, 'M124 94L230 61L336 94', 4),
    ink(SOOT, rect(196, 102, 68, 44)),
    at(230, 94, 1.2, sign('STORE 4', 46, TIDEWALL)),
    each(4, (i) => at(20 + i * 26, 150, 1.05, crate())),
    at(46, 127, 1.05, crate(PINE)),
    at(540, 150, 1.3, crate(PINE)),
    at(572, 150, 1.3, crate()),
    line(
      'M424 156l12-100M472 156L460 56M427 128l45 28M469 128l-45 28M431 96l38 32M465 96l-38 32M436 60l29 36M460 60l-29 36',
      2,
    ),
    ink(LAMP, rect(430, 28, 36, 18)),
    at(452, 60, 0.9, person(3)),
    ink(SLATE, `${rect(426, 44, 44, 16)}M420 28l28-14 28 14Z`),
  ),
  flat(LAMP, rect(228, 103, 4, 43)),
  flat(LAMP, 'M424 44L236 160L356 170Z', 0.3),
  flat(LAMP, oval(296, 166, 62, 11), 0.6),
  at(426, 44, 1, [ink(SOOT, rect(-4, -6, 14, 12)), ink(LAMP, oval(-4, 0, 3, 7))], -35),
  at(316, 166, 1, crate()),
  at(282, 169, 1.1, cat()),
  dusk(40, fence(190, 44)),
  dusk(
    48,
    at(146, 202, 1.6, person(4, 'point'), 10),
    at(116, 204, 1.6, person(1), 14),
    at(400, 172, 1.1, sign('KEEP OUT', 48), 4),
  ),
];
