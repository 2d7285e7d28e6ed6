import { crowd, mech, person } from '../props/folk';
import { birds, cloud, distance, fir, grass, land, rock, sky } from '../props/nature';
import { crawler, house, oven, tower, washing } from '../props/town';
import { at, each, flat, haze, ink, type Sketch } from '../sketch/marks';
import { oval } from '../sketch/outlines';
import { CREAM, MOSS, OCHRE, PEACH, PINE, STONE } from '../sketch/tints';

export const convoy = (): Sketch => [
  sky(CREAM),
  flat(PEACH, oval(470, 48, 30)),
  cloud(440, 62, 1),
  cloud(130, 36, 1.3),
  distance('#c9d0c0', 'M0 96L90 60L170 88L260 54L380 100L600 70'),
  distance('#b3bd95', 'M0 112Q120 92 260 120T600 100'),
  haze(
    CREAM,
    45,
    each(4, (i) => at(14 + i * 30, 111 - i * 2 + i * i * 0.3, 0.26, crawler(house(50 + i)))),
  ),
  land(OCHRE, 'M-5 168L605 126'),
  ink(STONE, 'M-5 172L605 130v16L-5 190Z'),
  at(
    0,
    180,
    1,
    [
      at(60, 0, 1.1, crawler(oven())),
      at(200, 0, 1.2, crawler(house(41))),
      at(350, 0, 1.2, crawler(tower())),
      at(575, 0, 1.1, crawler(house(7))),
      at(240, -56, 1.42, washing()),
      at(272, 5, 0.8, crowd(2, 1)),
      at(128, 5, 0.8, person(3)),
    ],
    -4,
  ),
  at(462, 172, 0.7, mech('escort')),
  land(MOSS, 'M-5 196Q200 180 380 186T605 168'),
  grass(190, 14, PINE),
  at(560, 204, 1.5, rock()),
  at(22, 216, 1.4, fir()),
  birds(230, 22),
];
