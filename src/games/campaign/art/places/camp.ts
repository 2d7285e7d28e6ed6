import { cat, crowd, mech, person } from '../props/folk';
import { distance, fire, glow, grass, land, smoke, stars } from '../props/nature';
import { crawler, house, oven, tower } from '../props/town';
import { at, dusk, flat, line, type Sketch } from '../sketch/marks';
import { strewn } from '../sketch/outlines';
import { CREAM, LAMP, MOSS, SLATE } from '../sketch/tints';

export const camp = (): Sketch => [
  stars(),
  flat(CREAM, 'M430 16a15 15 0 1 0 14 22a14 14 0 0 1-14-22Z'),
  dusk(
    62,
    distance(SLATE, 'M0 84Q120 54 260 90T600 72'),
    land(MOSS, 'M-5 120'),
    at(222, 126, 0.72, crawler(house(8, { lit: true }))),
    at(300, 124, 0.75, crawler(tower())),
    at(380, 126, -0.72, crawler(oven())),
    grass(140, 58),
  ),
  glow(300, 166, 150, 34),
  dusk(
    45,
    at(130, 150, 1.1, crawler(house(41, { lit: true }))),
    at(452, 160, 0.64, mech('heavy')),
    at(20, 196, 1.6, crawler(house(12, { lit: true }))),
    at(580, 194, 1.6, crawler(house(33, { lit: true }))),
  ),
  smoke(300, 132, 1, SLATE),
  glow(300, 152, 44),
  at(300, 170, 1.35, fire()),
  line(strewn(9, 'h.1', [286, 104, 34, 28]), 1.3, LAMP),
  dusk(15, at(240, 168, 1.15, crowd(3, 1, 'hold')), at(362, 168, -1.15, crowd(3, 11, 'wave'))),
  dusk(70, at(222, 196, 1.5, person(6, 'point')), at(384, 197, -1.5, person(5))),
  at(330, 188, 1, cat()),
];
