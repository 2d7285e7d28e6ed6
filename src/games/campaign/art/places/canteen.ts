import { person } from '../props/folk';
import { glow, smoke } from '../props/nature';
import { brickwork, festoon, mug, room, sign, table } from '../props/works';
import { at, dusk, each, ink, line, type Sketch } from '../sketch/marks';
import { oval, rect, times } from '../sketch/outlines';
import { BRICK, EARTH, LAMP, OCHRE, PAPER, PINE, ROSE, SOOT, STEEL, WOOD } from '../sketch/tints';

export const canteen = (): Sketch => [
  dusk(35, room(BRICK, WOOD, 128), brickwork(6, 100)),
  ink(ROSE, rect(216, 42, 168, 74)),
  line(
    times(13, (i) => `M${228 + i * 12} 42v74`),
    0.4,
  ),
  glow(300, 92, 110, 60),
  at(300, 62, 1.1, sign('WORKS BAND', 70, SOOT)),
  each(4, (i) =>
    at(246 + i * 34, 114, 1.35, [
      person(i * 3, 'hold', SOOT),
      i === 3
        ? ink(PAPER, oval(7, -9, 8))
        : ink(LAMP, i === 1 ? 'M2-14q10 4 8-14l-4-8h16l-6 8q2 22-14 18Z' : 'M3-27l10-1 5-4v11l-5-4Z'),
    ]),
  ),
  ink(EARTH, rect(206, 114, 188, 16)),
  at(470, 80, 1.3, sign('HIRING', 44), 3),
  at(478, 138, -1.4, person(9, 'hold')),
  ink(PINE, rect(440, 116, 60, 26)),
  ink(PAPER, rect(446, 110, 16, 6)),
  at(420, 144, 1.3, person(4)),
  at(60, 130, 1, [
    ink(STEEL, `${rect(-11, -56, 22, 30)}M-13-56q13-12 26 0Z`),
    smoke(0, -64, 0.5),
    line('M11-36h7v4M-11-50q-7 4 0 10M-11-32h22', 1.4),
    at(22, -26, 0.8, mug()),
    table(36),
  ]),
  at(130, 140, 1.3, person(5, 'hold')),
  each(3, (i) => at(i * 200, 6, 1, festoon())),
  each(2, (side) =>
    at(300, 0, side ? -1 : 1, [
      each(6, (i) => at(-290 + i * 46, 206, i % 2 ? -2 : 2, person(i + side * 9 + 30, i % 3 === 1 ? 'wave' : 'hold'))),
      ink(OCHRE, 'M-310 178H-40l10 14H-310Z'),
      ink(WOOD, rect(-310, 192, 280, 12)),
      each(5, (i) => [at(-268 + i * 48, 185, 1.3, mug()), ink(PAPER, oval(-246 + i * 48, 186, 9, 2.5))]),
    ]),
  ),
];
