import { placePoint } from '../../../../ui/ink/shapes';
import { at, bar, each, flat, hatch, ink, lettering, line, type Sketch } from '../sketch/marks';
import { oval, rect, strewn, times } from '../sketch/outlines';
import { BRICK, EARTH, FIRE, LAMP, PAPER, PINE, ROSE, SOOT, STEEL, WOOD } from '../sketch/tints';
import { glow, smoke } from './nature';

/** A lattice girder, 10 deep, that runs to the right. */
export const girder = (bays: number, colour: string): Sketch => [
  line(`M0 0${times(bays, () => 'l6 10 6-10')}`, 1),
  bar(colour, `M0 0h${bays * 12}M0 10h${bays * 12}`, 1.6),
];

export const chain = (d: string): Sketch => [line(d, 2.4), line(d, 0.7, STEEL)];

export const stack = (): Sketch => [
  smoke(0, -80, 1.3, STEEL),
  ink(BRICK, 'M-7 0l3-80h8L7 0Z'),
  ink(SOOT, rect(-5, -82, 10, 5)),
  hatch('M1 0v-78h3L7 0Z'),
];

export const crate = (colour = WOOD): Sketch => [
  ink(colour, rect(-12, -22, 24, 22)),
  line(`${rect(-9, -19, 18, 16)}M-9-3L9-19M-9-19L9-3`),
];

/** A wire fence across the whole picture. */
export const fence = (foot: number, height: number): Sketch => [
  line(
    times(80, (i) => `M${i * 9 - 60} ${foot}l${height} ${-height}m${-height} 0l${height} ${height}`),
    0.3,
  ),
  line(`M0 ${foot - height}h600${times(10, (i) => `M${i * 64 + 12} ${foot}v${-height - 3}l5-6`)}`, 1.5),
];

export const sign = (text: string, width: number, colour = PAPER): Sketch => [
  ink(colour, rect(-width / 2, -14, width, 14)),
  lettering(colour === PAPER ? ROSE : PAPER, text, 0, -3.4, 10),
];

export const barrier = (): Sketch => [
  bar(PAPER, 'M0-12h56', 3),
  line(
    times(5, (i) => `M${i * 11 + 6}-12h3`),
    3,
    ROSE,
  ),
  ink(SOOT, rect(-4, -16, 7, 16)),
];

export function wheel(radius: number, colour: string): Sketch {
  const spokes = (count: number, from: number, to: number): string =>
    times(count, (i) => {
      const turn = (360 * i) / count;
      return `M${placePoint([from, 0], { turn }).join(' ')}L${placePoint([to, 0], { turn }).join(' ')}`;
    });
  return [
    bar(colour, spokes(28, radius, radius * 1.12) + spokes(6, 0, radius) + oval(0, 0, radius), radius / 8),
    ink(STEEL, oval(0, 0, radius / 4)),
    ink(SOOT, oval(0, 0, radius / 10)),
  ];
}

export const wagon = (): Sketch => [
  ink(BRICK, 'M-34-22H34L29-5H-29Z'),
  line('M-17-22v17M0-22v17M17-22v17'),
  ink(SOOT, oval(-19, -4, 5) + oval(19, -4, 5)),
];

/** A lamp on a flex, which hangs from the origin. */
export const pendant = (drop: number): Sketch => [
  glow(0, drop + 10, 30),
  line(`M0 0v${drop}`, 1),
  ink(LAMP, oval(0, drop + 9, 4)),
  ink(PINE, `M-13 ${drop + 9}q3-9 13-10q10 1 13 10Z`),
];

/** A string of bulbs, 200 long. */
export const festoon = (): Sketch => [
  line('M0 0Q100 50 200 0'),
  each(9, (i) =>
    at(20 * (i + 1), (i + 1) * (9 - i) + 3, 1, [
      flat(LAMP, oval(0, 0, 7), 0.25),
      ink(i % 3 === 1 ? FIRE : LAMP, oval(0, 0, 2.5)),
    ]),
  ),
];

export const table = (half: number): Sketch => [
  ink(EARTH, `${rect(6 - half, -22, 5, 22)}${rect(half - 11, -22, 5, 22)}`),
  ink(WOOD, rect(-half, -26, 2 * half, 5)),
];

export const mug = (): Sketch => [line('M3-6q5 2 0 4', 0.9), ink(PAPER, rect(-3, -7, 6, 7))];

export const casement = (view: string): Sketch => [
  ink(PAPER, rect(-25, -60, 50, 60) + rect(-29, 0, 58, 4)),
  ink(view, rect(-21, -56, 42, 52)),
  bar(PAPER, 'M0-55v50M-20-32h40', 1.4),
];

/** A back wall, and floorboards that begin at `floor`. */
export const room = (wall: string, boards: string, floor: number): Sketch => [
  flat(wall, rect(-30, -40, 660, 280)),
  ink(boards, rect(-30, floor, 660, 110)),
  line(
    times(21, (i) => `M${i * 36 - 60} ${floor}l${(i - 10) * 26} 80`),
    0.4,
  ),
];

export const brickwork = (top: number, height: number): Sketch =>
  line(strewn(22, 'h18m-12 0v5m-9 0h22m-6 0v5', [0, top, 590, height]), 0.35);

export const heap = (colour: string): Sketch => [ink(colour, 'M-90 0L-10-62H6L90 0Z'), hatch('M6-62L90 0H20Z')];
