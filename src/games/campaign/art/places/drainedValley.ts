import { reeve } from '../props/folk';
import { birds, cloud, fir, land, rock, sky } from '../props/nature';
import { doorstep } from '../props/town';
import { mug } from '../props/works';
import { at, each, flat, haze, ink, line, type Sketch } from '../sketch/marks';
import { oval, strewn } from '../sketch/outlines';
import { AIR, EARTH, MOSS, PAPER, STEEL, STONE, WATER, WOOD } from '../sketch/tints';

export const drainedValley = (): Sketch => [
  sky('#e3dccb'),
  flat(PAPER, 'M270 0h70l60 130H220Z', 0.5),
  cloud(130, 30, 1.6, STEEL),
  cloud(480, 24, 1.4, STEEL),
  haze(
    '#e3dccb',
    30,
    ink(PAPER, 'M130 50L262 58l10 18-8 10 18 16-4 22H170ZM470 48L346 58l-4 20-14 8 4 16-14 22H440Z'),
    line('M180 54l14 68M222 57l8 66M384 56l-8 66M424 53l-14 70M264 86l-18 8-4 14'),
    ink(MOSS, 'M-5 34Q110 28 150 58L200 124H-5ZM605 30Q490 26 456 56L410 124H605Z'),
    flat(WOOD, 'M0 66H154L199 124H0ZM600 66H450L411 124H600Z'),
  ),
  land('#a58a68', 'M-5 122'),
  ink(WATER, 'M288 122q-20 16 14 28q30 16-26 55h62q34-44-16-58q-26-10-8-25Z'),
  at(272, 127, 0.6, rock(STONE)),
  at(336, 128, 0.5, rock(STONE)),
  line(strewn(30, 'l8 2 5-3m-5 3l2 5', [0, 128, 600, 66]), 0.4),
  flat(AIR, oval(80, 150, 34, 3) + oval(520, 166, 40, 4)),
  each(4, (i) => [
    at(252 - i * i * 7 - i * 16, 134 + i * i * 3 + i * 9, 0.5 + i * 0.45, doorstep()),
    at(356 + i * i * 7 + i * 16, 134 + i * i * 3 + i * 9, 0.5 + i * 0.45, doorstep()),
  ]),
  at(192, 152, 1.35, reeve()),
  at(141, 173, 1.3, mug()),
  at(520, 146, 1, [line('M0 0l4-40M2-20l-12-14M3-28l12-12M-5-28l-9 1', 2)]),
  line('M0 66H154M450 66H600', 1.2, PAPER),
  line(strewn(12, 'h22', [0, 74, 130, 44]) + strewn(13, 'h22', [456, 74, 130, 44]), 0.5, EARTH),
  each(4, (i) => [at(20 + i * 30, 46 + i * 4, 0.5, fir()), at(585 - i * 30, 44 + i * 4, 0.5, fir())]),
  birds(270, 30),
];
