import { mech, person, reeve, TIDEWALL } from '../props/folk';
import { cloud, distance, land, reeds, ripples, rock, sky, tree } from '../props/nature';
import { crawler, house, tower } from '../props/town';
import { barrier } from '../props/works';
import { at, each, hatch, haze, ink, line, type Sketch } from '../sketch/marks';
import { strewn } from '../sketch/outlines';
import { AIR, BRICK, MOSS, OCHRE, STONE, WATER } from '../sketch/tints';

export const bridge = (): Sketch => [
  sky(AIR),
  cloud(150, 34, 1.2),
  cloud(340, 52, 0.7),
  distance('#b9c7ae', 'M0 80Q130 50 280 92Q420 56 600 70'),
  haze(
    AIR,
    35,
    each(7, (i) => at(20 + i * 44, 122, 0.8 + (i % 3) * 0.15, tree(i % 2 ? OCHRE : BRICK))),
    land(MOSS, 'M-5 118'),
  ),
  land(WATER, 'M-5 146'),
  ripples(152, 48),
  at(498, 110, 0.46, mech('heavy', TIDEWALL)),
  at(432, 108, 0.5, mech('escort', TIDEWALL)),
  at(112, 104, 0.85, crawler(house(1)), -3),
  at(14, 110, 0.85, crawler(tower()), -3),
  at(246, 98, 0.8, reeve('point')),
  at(356, 98, -0.8, person(9, 'hold', TIDEWALL)),
  at(336, 96, -1, barrier()),
  each(3, (i) =>
    at(190 + i * 110, 176, i === 1 ? 1.15 : 1, [
      ink('#a39b88', 'M-42 0v-62h64v14q-46-8-48 42Z'),
      hatch('M-42 0v-62h64v14q-46-8-48 42Z'),
    ]),
  ),
  ink(
    STONE,
    'M-5 110Q300 84 605 110V176H450V160a40 40 0 0 0-80 0v16H346V158a46 46 0 0 0-92 0v18H230V160a40 40 0 0 0-80 0v16H-5Z',
  ),
  line('M-5 116Q300 90 605 116M144 160a46 46 0 0 1 92 0M248 158a52 52 0 0 1 104 0M364 160a46 46 0 0 1 92 0'),
  line(strewn(12, 'h12v5h8', [0, 118, 125, 36]) + strewn(13, 'h12v5h8', [460, 118, 125, 36]), 0.4),
  ink(STONE, 'M226 180v-24l16-10 16 10v24ZM342 180v-24l16-10 16 10v24Z'),
  hatch('M242 146l16 10v24h-16ZM358 146l16 10v24h-16Z'),
  ink(MOSS, 'M-5 140Q100 146 170 205H-5ZM605 136Q490 150 440 205H605Z'),
  at(128, 200, 1, reeds()),
  at(480, 202, -1.1, reeds()),
  at(60, 186, 1, rock()),
];
