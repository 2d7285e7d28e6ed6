import { person } from '../props/folk';
import { glow } from '../props/nature';
import { bell } from '../props/town';
import { brickwork, chain, crate, girder, room } from '../props/works';
import { at, dusk, each, flat, ink, line, type Sketch } from '../sketch/marks';
import { arch, oval, rect, strewn } from '../sketch/outlines';
import { AIR, BRICK, EARTH, FIRE, LAMP, OCHRE, SOOT, STEEL, STONE } from '../sketch/tints';

export const foundry = (): Sketch => [
  dusk(
    50,
    room(BRICK, STONE, 160),
    brickwork(10, 130),
    each(5, (i) =>
      at(60 + i * 120, 110, 1, [ink(AIR, arch(0, 0, 20, 76)), line('M-7 0v-74M7 0v-74M-20-20h40M-20-40h40M-20-58h40')]),
    ),
    at(60, 172, 1.2, bell()),
    at(540, 176, 1.6, crate()),
    at(505, 178, 1, crate()),
  ),
  glow(300, 140, 190, 120),
  at(-6, 12, 1.3, girder(40, OCHRE)),
  ink(SOOT, rect(278, 8, 44, 22)),
  ink(STEEL, oval(288, 13, 5) + oval(312, 13, 5)),
  chain('M297 30v18M303 30v18'),
  at(300, 116, 2.7, bell()),
  line('M267 116h66', 2, FIRE),
  ink(SOOT, 'M246 146q2 40 24 44h60q22-4 24-44Z'),
  line('M250 164q50 12 100 0', 1, STEEL),
  ink(SOOT, oval(300, 146, 58, 11)),
  flat(FIRE, oval(300, 146, 51, 8)),
  flat(LAMP, oval(300, 146, 34, 4.5)),
  line(strewn(26, 'l1-3', [236, 100, 130, 42]), 1.2, LAMP),
  line('M346 186q60 0 80 8t180 0', 4, FIRE),
  line('M346 186q60 0 80 8t180 0', 1.3, LAMP),
  at(186, 190, 1.8, person(6, 'hold', EARTH)),
  line('M180 164l84-18', 1.8),
  at(412, 180, -1.7, person(4, 'wave')),
  chain('M395 126Q380 60 322 28'),
  at(446, 180, -1.15, person(2)),
];
