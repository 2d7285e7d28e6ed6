import { person } from '../props/folk';
import { distance, fir, glow, land, rock, stars } from '../props/nature';
import { at, bar, dusk, flat, hatch, ink, line, type Sketch } from '../sketch/marks';
import { arch, oval, rect } from '../sketch/outlines';
import { AIR, CREAM, LAMP, PAPER, ROSE, STEEL, STONE } from '../sketch/tints';

const dome = (): Sketch => [
  ink(STONE, rect(-30, -26, 60, 26)),
  ink(PAPER, 'M-32-26a32 32 0 0 1 64 0Z'),
  hatch('M8-57q24 8 24 31h-2V0H16v-26q2-20-8-31Z'),
  ink(LAMP, `M-16-26q0-22 12-32h8q-10 12-9 32Z${arch(2, 0, 5, 16)}`),
  bar(STEEL, 'M-9-38l-20-22', 5),
];

export const observatory = (): Sketch => [
  stars(),
  flat(AIR, 'M0 96Q260 10 600 0v34Q280 40 0 124Z', 0.1),
  line('M120 40l26-14 28 10 18-16M174 36l6 22-30 4-4-36', 0.4, AIR),
  line('M120 40h.1M146 26h.1M174 36h.1M192 20h.1M180 58h.1M150 62h.1', 2.6, PAPER),
  line('M470 18l44 18', 0.9, CREAM),
  dusk(70, distance(STEEL, 'M0 150L60 120L130 150L480 140L550 112L600 134')),
  dusk(
    40,
    at(430, 136, 1, [
      line('M-14 0L0-36L14 0M-9-12H9L-5-24H5', 1.6),
      at(
        0,
        -42,
        1,
        [
          ink(PAPER, 'M-36-14Q0 22 36-14Z'),
          ink(STEEL, oval(0, -14, 36, 6)),
          line('M-24-14L0-42L24-14', 1),
          ink(ROSE, oval(0, -42, 2.5)),
        ],
        28,
      ),
    ]),
    at(212, 142, 0.7, dome()),
    at(312, 128, 1.45, dome()),
  ),
  dusk(
    62,
    land(STEEL, 'M-5 196L110 168L170 142L250 136L268 126H366L400 136H456L520 170L605 184'),
    hatch('M366 126L400 136H456L520 170L605 184V205H420Z'),
    line('M316 128q-60 20-10 30t-110 44', 3, CREAM),
    at(90, 204, 1.2, fir()),
    at(520, 206, 1.6, rock()),
  ),
  glow(262, 178, 16),
  dusk(30, at(250, 192, 0.9, person(4, 'hold'))),
  ink(LAMP, rect(258, 176, 4, 6)),
];
