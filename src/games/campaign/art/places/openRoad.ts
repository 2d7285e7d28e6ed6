import { mech } from '../props/folk';
import { birds, cloud, distance, grass, land, sky } from '../props/nature';
import { crawler, house, oven, tower } from '../props/town';
import { at, dusk, each, flat, ink, line, type Sketch } from '../sketch/marks';
import { oval, rect } from '../sketch/outlines';
import { CREAM, INK, LAMP, OCHRE, PAPER, PEACH } from '../sketch/tints';

export const openRoad = (): Sketch => [
  sky(PEACH),
  flat('#dfc3c0', rect(0, 0, 600, 30)),
  each(3, (i) => flat(CREAM, oval(360, 108, 110 + i * 90, 52 + i * 18), 0.4)),
  flat(LAMP, oval(360, 106, 34)),
  cloud(170, 56, 1.4, '#e6a293'),
  cloud(490, 74, 1, '#e6a293'),
  distance('#c99a94', 'M0 92Q120 80 260 108H440Q520 90 600 96'),
  land(OCHRE, 'M-5 114Q300 102 605 116'),
  land('#b5a45e', 'M-5 130Q160 116 320 138T605 132'),
  land('#858c58', 'M-5 170Q200 150 400 176T605 160'),
  ink(
    CREAM,
    'M358 108Q410 116 340 128Q270 142 290 154Q300 176 110 205H300Q380 170 330 150Q316 140 366 130Q424 114 362 108Z',
  ),
  grass(174, 26, INK),
  dusk(
    25,
    at(384, 120, 0.14, crawler(house(3))),
    at(352, 130, 0.24, crawler(tower())),
    at(312, 148, 0.38, crawler(oven())),
    at(306, 174, 0.55, crawler(house(17))),
    at(226, 198, 0.85, crawler(house(41))),
  ),
  at(408, 184, 0.36, mech('escort')),
  at(490, 194, 1, [line('M0 0v-46', 2.4), ink(PAPER, 'M-14-44h32l7 6-7 6h-32Z')], 4),
  birds(250, 34),
];
