import { person, reeve } from '../props/folk';
import { distance, land, sky, smoke } from '../props/nature';
import { doorstep, house, lampPost, tower } from '../props/town';
import { at, each, flat, ink, line, type Sketch } from '../sketch/marks';
import { oval, rect, strewn, times } from '../sketch/outlines';
import { PAPER, ROSE, STEEL } from '../sketch/tints';

export const townInSnow = (): Sketch => [
  sky('#b9c3d8'),
  flat('#ecd0c8', rect(0, 76, 600, 60)),
  distance('#dfe4ee', 'M0 100L100 70L220 104L420 84L520 64L600 92'),
  land(PAPER, 'M-5 128Q300 108 605 128'),
  flat('#dbe2ee', 'M290 130Q270 170 190 205H420Q340 170 322 130Z'),
  at(306, 128, 1.1, tower()),
  flat(PAPER, 'M291 50l16-14 16 14-9-2-7 4-7-4Z'),
  each(3, (i) =>
    each(2, (side) =>
      at(304 + (side ? 1 : -1) * (62 + i * i * 18 + i * 62), 134 + i * 17, 0.8 + i * 0.42, [
        smoke(11, -60, 0.6),
        flat('#dbe2ee', oval(4, 1, 42, 4)),
        house([8, 23, 41, 17, 12, 34][i * 2 + side] ?? 0, { lit: true, snow: true }),
        at(-23, 4, 0.55, doorstep()),
      ]),
    ),
  ),
  at(376, 176, 1, lampPost()),
  at(282, 168, 1, reeve()),
  at(298, 169, -1.05, person(8, 'hold')),
  at(240, 188, 0.85, person(2, 'wave')),
  ink(PAPER, oval(216, 182, 8) + oval(216, 170, 5.5)),
  line('M215 169h.1M218 169h.1', 1.2),
  line('M211 175h10l2 5', 1.8, ROSE),
  line(
    times(7, (i) => `M${300 + i * 3 + (i % 2) * 5} ${175 + i * 4}h2`),
    1.3,
    STEEL,
  ),
  line(strewn(170, 'h.1', [0, 0, 600, 200]), 2, PAPER),
];
