import { person } from '../props/folk';
import { cloud } from '../props/nature';
import { chain, crate, pendant, room, wheel } from '../props/works';
import { at, bar, dusk, flat, hatch, ink, line, type Sketch } from '../sketch/marks';
import { oval, rect, strewn, times } from '../sketch/outlines';
import { AIR, EARTH, FIRE, OCHRE, PAPER, PINE, ROSE, SLATE, SOOT, STEEL, STONE, WOOD } from '../sketch/tints';

export const windingHouse = (): Sketch => [
  dusk(
    22,
    room(WOOD, STONE, 166),
    line(
      times(30, (i) => `M${i * 21} 0v166`),
      0.4,
    ),
    bar(EARTH, 'M0 14H600M150 14L90 60V166M470 14l60 46v106', 7),
  ),
  ink(AIR, rect(-5, 56, 84, 110)),
  flat('#b7c8c8', 'M0 140l30-22 48 26v21H0Z'),
  cloud(30, 84, 0.7),
  flat(PAPER, 'M79 166l110 39H0v-39Z', 0.3),
  ink(SOOT, 'M160 184l22-84h16l22 84Z'),
  ink(SLATE, rect(196, 58, 130, 92)),
  line(
    times(25, (i) => `M${202 + i * 5} 58q7 46 0 92`),
    0.8,
  ),
  flat(PAPER, rect(198, 72, 128, 7), 0.3),
  hatch(rect(196, 124, 130, 26)),
  ink(ROSE, oval(194, 104, 13, 60)),
  chain('M236 60L-5 128'),
  at(336, 104, 1, wheel(60, ROSE)),
  ink(SOOT, 'M304 184l24-82h16l24 82Z'),
  ink(OCHRE, oval(336, 104, 9)),
  ink(STONE, rect(146, 180, 240, 12)),
  line(strewn(12, 'l6-3', [392, 132, 22, 26]), 1.2, FIRE),
  bar(STEEL, 'M388 146l34 36L446 104', 3.5),
  bar(ROSE, 'M446 104l5-16', 5),
  ink(SOOT, 'M402 190a21 21 0 0 1 42 0Z'),
  at(462, 190, -2.5, person(6, 'point', PINE), 9),
  at(500, 14, 1, pendant(24)),
  ink(PAPER, oval(128, 62, 13)),
  line('M128 62l9-6', 1.6, ROSE),
  at(566, 190, 1.4, crate()),
];
