import { person } from '../props/folk';
import { cloud, land, sky } from '../props/nature';
import { crawler, house, tower } from '../props/town';
import { at, dusk, each, flat, hatch, haze, ink, line, type Sketch } from '../sketch/marks';
import { oval, strewn } from '../sketch/outlines';
import { LAMP, PAPER, ROSE, SLATE, SOOT, STEEL } from '../sketch/tints';

export const pass = (): Sketch => [
  sky('#8f9bae'),
  haze(
    '#8f9bae',
    55,
    land(SLATE, 'M-5 110L120 30L210 90L330 14L430 84L520 36L605 90'),
    flat(PAPER, 'M330 14l44 31-24-4-12 14-14-16-32 4ZM520 36l36 24-26-4-14 10-24-15Z'),
  ),
  cloud(470, 170, 1.6, '#aab4c2'),
  ink(SOOT, 'M605 96L540 120L500 160L478 205H605Z'),
  ink(SLATE, 'M-5-5H130L160 40L150 80L196 140H-5Z'),
  hatch('M130-5L160 40L150 80L196 140H110L96 60Z'),
  flat('#e8edf0', 'M0 30l40-8 30 6 14 12-22-4-10 6-14-8-38 6ZM130 0l30 40-12-8-6 4-8-18-14-4-4-14Z'),
  ink(SLATE, 'M-5 150L420 136L440 152L410 176L416 205H-5Z'),
  hatch('M200 170L440 152L410 176L416 205H180Z'),
  ink('#e8edf0', 'M-5 144L250 132L420 134l20 16-70 12-50-4-110 16-80-4L-5 184Z'),
  each(3, (i) => flat(LAMP, `M296 130l${100 + i * 34} ${-18 - i * 6}q14 ${18 + i * 6} 0 ${36 + i * 12}Z`, 0.18)),
  flat(LAMP, 'M150 140L230 126v32Z', 0.3),
  dusk(22, at(98, 162, 1, crawler(tower()), -3), at(238, 154, 1.15, crawler(house(41, { lit: true, snow: true })), -3)),
  at(400, 146, 1, [
    ink(STEEL, oval(-8, -5, 10, 5) + oval(9, -5, 9, 5) + oval(0, -14, 12, 5) + oval(1, -22, 8, 4) + oval(0, -29, 5, 3)),
    line('M0-32v-20', 1.2),
    ink(ROSE, 'M0-52q-10-3-20 3q10 3 20 4Z'),
  ]),
  at(346, 150, 1, person(3, 'point', ROSE), 8),
  line(strewn(150, 'l-11 8', [0, -4, 620, 204]), 0.7, PAPER),
];
