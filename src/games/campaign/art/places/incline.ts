import { person } from '../props/folk';
import { birds, cloud, distance, fir, rock, sky } from '../props/nature';
import { crawler, house, tower } from '../props/town';
import { girder, wheel } from '../props/works';
import { at, each, hatch, ink, line, type Sketch } from '../sketch/marks';
import { arch, oval, rect, strewn } from '../sketch/outlines';
import { AIR, BRICK, MOSS, OCHRE, ROSE, SOOT, STEEL, STONE } from '../sketch/tints';

export const incline = (): Sketch => [
  sky(AIR),
  cloud(110, 50, 1.3),
  distance('#b7c8c8', 'M0 130L70 104L150 128L240 110L400 150'),
  distance(MOSS, 'M0 176Q120 160 300 180'),
  cloud(90, 150, 1.5),
  birds(130, 70),
  ink('#b7a488', 'M150 205L440 26H605V205Z'),
  hatch('M260 205L380 110L420 124L470 60L520 90L500 150L540 205Z'),
  line('M380 110l40 14 50-64 50 30-20 60 40 55M420 124l-12 50 20 30M520 90l50-20 30 14M330 180l40-10M550 130l40 6'),
  ink(MOSS, 'M436 26H605v10q-90 10-169-10Z'),
  at(136, 205, 1, girder(30, STEEL), -31.7),
  line('M330 78L452 10', 1.3),
  at(456, 20, 1, wheel(13, ROSE)),
  ink(BRICK, rect(474, 4, 50, 24)),
  ink(SOOT, arch(490, 28, 5, 16)),
  ink(OCHRE, 'M232 100H304L232 144Z'),
  line('M232 100l30 25v-25l22 12', 1),
  ink(SOOT, oval(240, 137, 5) + oval(292, 105, 5)),
  line('M300 98l34-22', 1.3),
  ink(OCHRE, rect(218, 95, 96, 5)),
  at(262, 95, 1.15, house(41)),
  at(308, 95, 0.7, person(2, 'wave')),
  each(4, (i) =>
    at([330, 392, 480, 548][i] ?? 0, [170, 108, 150, 92][i] ?? 0, 1, [
      ink(MOSS, 'M-22 0q20-7 46 0l-8 4h-28Z'),
      at(4, -2, 0.45 + (i % 2) * 0.15, fir()),
    ]),
  ),
  line(strewn(26, 'l12-2 4 3', [400, 70, 190, 126]), 0.45),
  at(250, 204, 1.3, rock(STONE)),
  at(286, 205, 0.8, rock(STONE)),
  at(104, 200, 0.55, crawler(tower())),
  at(40, 200, 0.55, crawler(house(9))),
  at(560, 200, 1.3, fir()),
  at(584, 204, 1.7, fir()),
  at(570, 28, 0.55, fir()),
];
