import { cat, person, reeve } from '../props/folk';
import { birds, cloud, distance, grass, land, sky, tree } from '../props/nature';
import { crawler, doorstep, house, jacked, tower } from '../props/town';
import { at, haze, ink, line, type Sketch } from '../sketch/marks';
import { rect, times } from '../sketch/outlines';
import { BRICK, CREAM, MOSS, OCHRE, PAPER, STONE, WOOD } from '../sketch/tints';

export const townOnJacks = (): Sketch => [
  sky(CREAM),
  cloud(120, 36, 1.2),
  cloud(470, 28, 0.9),
  distance('#c5cfc4', 'M0 70Q90 40 190 70L290 104H370L450 62Q540 36 600 58'),
  haze(
    CREAM,
    45,
    ink(PAPER, 'M262 84Q330 92 408 82L372 124H296Z'),
    line(times(7, (i) => `M${284 + i * 17} 89l${7 - i * 2} 34`)),
    ink(STONE, rect(326, 74, 8, 14)),
  ),
  land(MOSS, 'M-5 104Q150 92 290 122H380Q500 96 605 100'),
  land(OCHRE, 'M-5 144Q300 116 605 142'),
  ink(CREAM, 'M320 130Q300 160 190 205H440Q360 160 346 130Z'),
  line('M328 136Q316 170 270 204M338 136Q346 170 372 204', 0.5, WOOD),
  haze(CREAM, 22, at(282, 134, 0.5, jacked(house(8))), at(392, 136, 0.68, crawler(tower()))),
  at(40, 148, 1.6, tree(BRICK)),
  at(578, 146, 1.4, tree(OCHRE)),
  grass(152, 46),
  at(165, 172, 1.75, jacked(house(41))),
  at(484, 172, 1.4, crawler(house(17))),
  at(126, 192, 1.4, doorstep()),
  at(126, 181, 1.1, cat()),
  at(440, 194, 1.3, doorstep()),
  at(246, 180, -1.2, person(3, 'hold')),
  at(326, 172, 1.05, reeve('point')),
  at(308, 174, 0.75, person(2)),
  birds(290, 34),
];
