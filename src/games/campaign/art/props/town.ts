import { scatter } from '../../../../ui/board/scatter';
import { at, bar, each, flat, hatch, ink, lettering, line, shadow, type Sketch } from '../sketch/marks';
import { arch, oval, rect, strewn, times } from '../sketch/outlines';
import {
  AIR,
  BRICK,
  CREAM,
  EARTH,
  INK,
  LAMP,
  OCHRE,
  PAPER,
  PINE,
  ROSE,
  SLATE,
  SOOT,
  STEEL,
  STONE,
  WOOD,
} from '../sketch/tints';
import { fire, glow, smoke } from './nature';

const PAINTS = [
  [CREAM, BRICK],
  [BRICK, SLATE],
  ['#8fb0a5', EARTH],
  [OCHRE, SLATE],
  ['#d79a94', SOOT],
] as const;

/** A house of Longstay, with the number that was painted on it for the move. */
export function house(number: number, { lit = false, snow = false } = {}): Sketch {
  const [wall, roof] = PAINTS[number % PAINTS.length] ?? PAINTS[0];
  const side = 'M0 0V-28H33V0Z';
  return [
    ink(wall, `M-32 0V-28L-16-49L0-28V0Z${side}`),
    shadow(side),
    ink(snow ? PAPER : roof, 'M-16-50H20L37-26H2Z'),
    !snow && line('M-9-42H25M-3-34H31M0-50l5 8M12-42l5 8M9-34l5 8M22-34l5 8', 0.4),
    ink(BRICK, `${rect(8, -58, 7, 11)}${rect(7, -60, 9, 3)}`),
    bar(snow ? PAPER : roof, 'M-35-26L-16-50L2-26', 1.4),
    ink(number % 2 ? PINE : ROSE, arch(-23, 0, 4.5, 19)),
    ink(lit ? LAMP : SOOT, `${rect(-13, -19, 9, 10)}${rect(-19.5, -37, 7, 8)}${rect(4, -19, 8, 10)}`),
    line('M-8.5-19v10M-13-14h9M-16-37v8M8-19v10M4-14h8', 0.6, lit ? INK : CREAM),
    lettering(PAPER, String(number), 23, -8, 16),
  ];
}

export const bell = (): Sketch => [
  ink(SOOT, oval(0, 1, 2.5)),
  ink(OCHRE, `${oval(0, -25, 2.5)}M-13 0q5-5 5-14q0-10 8-10t8 10q0 9 5 14Z`),
  shadow('M3 0q2-14 0-23q5 1 5 9q0 9 5 14Z'),
  line('M-11-3H11M-7.6-17H7.6'),
  line('M-5-14q0 5-2 8', 0.9, PAPER),
];

export const tower = (): Sketch => [
  ink(STONE, 'M-19 0l2-62H19L21 0Z'),
  hatch('M10 0V-62h9L21 0Z'),
  line(`M10 0V-62M-18-32H20${strewn(9, 'h5v-3', [-16, -27, 20, 25])}`, 0.5),
  ink(SOOT, arch(-3, -36, 9, 22)),
  at(-3, -40, 0.55, bell()),
  ink(ROSE, `M-22-62L1-84L24-62Z${arch(-3, 0, 5, 17)}`),
  line('M1-84v-10m-5 3h11l-3-2', 0.9),
];

export const oven = (): Sketch => [
  smoke(16, -52, 0.8),
  ink(BRICK, `${rect(11, -50, 10, 26)}${rect(9, -53, 14, 4)}`),
  ink(BRICK, 'M-30-6a30 34 0 0 1 60 0Z'),
  line(
    `M-29-14H29M-26-22H26M-21-30H21${times(7, (i) => `M${i * 8 - 24}-6v-8`)}${times(6, (i) => `M${i * 8 - 20}-14v-8`)}${times(5, (i) => `M${i * 8 - 16}-22v-8`)}M-10-30v-7M0-30v-9M10-30v-7`,
    0.35,
  ),
  shadow('M8-39q22 8 22 33H18q2-20-10-33Z'),
  ink(STONE, `${arch(-5, -6, 14, 21)}${rect(-33, -6, 66, 6)}`),
  ink(SOOT, arch(-5, -6, 10, 17)),
  at(-5, -8, 0.48, fire()),
];

const track = (x: number): Sketch => [
  ink(SOOT, `M${x - 13}-12h26a6 6 0 0 1 0 12h-26a6 6 0 0 1 0-12Z`),
  ink(
    STEEL,
    times(4, (i) => oval(x - 13 + i * 8.7, -6, 3.5)),
  ),
  line(
    times(4, (i) => `M${x - 13 + i * 8.7}-6h.1`),
    1.6,
  ),
];

/** A tracked flatbed with its load, driving to the right. */
export const crawler = (load: Sketch): Sketch => [
  shadow(oval(3, 0, 50, 2.5)),
  flat(SOOT, rect(-30, -14, 64, 6)),
  track(-22),
  track(28),
  at(-2, -18, 1, load),
  ink(OCHRE, `${rect(-42, -18, 92, 5)}M38-18v-15h8l4 8v7Z`),
  ink(AIR, 'M40.5-30.5h4l3 6h-7Z'),
  line(
    times(6, (i) => `M${i * 5 - 39}-14l2-3`),
    1.2,
  ),
  ink(LAMP, oval(51, -20, 1.6)),
];

/** A house that has been lifted off its footings. */
export const jacked = (load: Sketch): Sketch => [
  shadow(oval(0, 0, 40, 3)),
  each(3, (i) =>
    at(i * 26 - 26, 0, 1, [ink(STEEL, rect(-1.5, -18, 3, 10)), ink(ROSE, 'M-6 0l3-10h6l3 10Z'), line('M3-6l8-5', 1)]),
  ),
  ink(WOOD, rect(-38, -21, 76, 4)),
  at(0, -21, 1, load),
];

export const doorstep = (): Sketch => [
  ink(STONE, `${rect(-12, -4, 24, 4)}${rect(-9, -8, 18, 4)}`),
  hatch('M5 0v-8h4v4h3v4Z'),
];

/** A line of washing, 60 long. */
export const washing = (): Sketch => [
  line('M0 0Q30 12 60 0'),
  ink(PAPER, 'M7 2l13 3-1 15-14-2ZM43 5l9-2 2 13-4 1-2-8-1 9h-4Z'),
  ink(ROSE, 'M26 6h11l3 5-3 1v8H26v-8l-3-1Z'),
];

/** A block of flats, with a lamp in some share of its windows. */
export function flats(lit: number): Sketch {
  const pane = (i: number): string => rect((i % 4) * 14 - 26, Math.floor(i / 4) * 16 - 82, 9, 9);
  return [
    ink(PAPER, `${rect(-32, -88, 64, 88)}${rect(-34, -91, 68, 3)}`),
    ink(STEEL, 'M32 0V-88l14 5V0Z'),
    ink(SLATE, times(16, pane) + rect(-6, -15, 12, 15)),
    ink(
      LAMP,
      times(16, (i) => (scatter(i, lit * 100) < lit ? pane(i) : '')),
    ),
    line(
      times(4, (i) => `M-32 ${i * 16 - 70}h64`),
      0.4,
    ),
  ];
}

export const lampPost = (): Sketch => [
  glow(0, -53, 16),
  line('M0 0v-48M-5-44H5', 1.6),
  ink(LAMP, 'M-3-48l-2-9H5l-2 9Z'),
  ink(SOOT, 'M-6-57l6-5 6 5ZM-2.5 0v-12h5V0Z'),
];

/** Numbered boxes in a pile, so many along the bottom. */
export const boxes = (base: number, first: number): Sketch =>
  each(base, (row) =>
    each(base - row, (i) =>
      at((i - (base - row - 1) / 2) * 21, row * -12, 1, [
        ink((i + row) % 2 ? OCHRE : '#ead3a2', rect(-10, -12, 20, 12)),
        line('M-10-9.5h20', 0.4),
        lettering(INK, String(first + row * base + i), 0, -2, 7.5),
      ]),
    ),
  );
