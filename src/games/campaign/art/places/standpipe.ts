import { person, TIDEWALL } from '../props/folk';
import { birds, cloud, land, pebbles, sky } from '../props/nature';
import { sign } from '../props/works';
import { at, bar, each, flat, hatch, ink, lettering, line, type Sketch } from '../sketch/marks';
import { oval, times } from '../sketch/outlines';
import { AIR, PINE, ROSE, SLATE, STEEL, STONE, WATER } from '../sketch/tints';

const can = (colour: string): Sketch => [line('M-3-8q3-6 6 0'), ink(colour, 'M-4.5-8h9L3.5 0h-7Z')];

export const standpipe = (): Sketch => [
  sky(AIR),
  cloud(90, 24, 1),
  ink('#bfc0b6', 'M-5 78L605-12V170H-5Z'),
  line(
    times(10, (i) => `M${i * i * 4 + i * 28} ${78 - (i * i * 4 + i * 28) * 0.148}V170`) +
      'M-5 104L605 52M-5 128L605 112',
    0.5,
  ),
  hatch('M-5 78L605-12V4L-5 86Z'),
  flat(PINE, 'M300 38l4 50 5-30 4 16 4-39ZM510 8l6 70 5-40 6 20 3-53Z', 0.25),
  birds(110, 14),
  lettering(TIDEWALL, 'TIDEWALL', 410, 76, 34),
  land(STONE, 'M-5 146L605 164'),
  pebbles(168, 30),
  each(17, (i) =>
    at(6 + i * 12 + i * i * 0.75, 150 + i * 2.2, (0.62 + i * 0.072) * (i % 5 === 3 ? 0.72 : 1), [
      person(i + 20, i === 16 ? 'hold' : 'idle'),
      i < 16 && at(4, -2, 0.8, can(i % 3 ? STEEL : ROSE)),
    ]),
  ),
  flat(WATER, oval(446, 189, 40, 5)),
  bar(SLATE, 'M462 188V130q0-8-8-8h-10q-6 0-6 8', 4.5),
  bar(ROSE, 'M452 118v-5m-6 0h12', 1.8),
  ink(WATER, 'M438 138q5 8 0 8t0-8ZM438 153q4 6 0 6t0-6Z'),
  at(438, 188, 2.2, can(STEEL)),
  at(510, 136, 1.2, sign('ONE CAN EACH', 66), 2),
];
