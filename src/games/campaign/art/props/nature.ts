import { at, each, flat, hatch, ink, line, shadow, type Sketch } from '../sketch/marks';
import { oval, strewn, WHOLE } from '../sketch/outlines';
import { AIR, EARTH, FIRE, INK, LAMP, NIGHT, PAPER, PINE, ROSE, STEEL } from '../sketch/tints';

export const sky = (colour: string): Sketch => flat(colour, WHOLE);

/** All that lies below a skyline drawn from left to right. */
export const land = (colour: string, skyline: string): Sketch => ink(colour, `${skyline}H610V210H-10V200Z`);

/** Land too far off to have an outline. */
export const distance = (colour: string, skyline: string): Sketch => flat(colour, `${skyline}V210H0Z`);

export const cloud = (x: number, y: number, scale: number, colour = PAPER): Sketch =>
  at(x, y, scale, flat(colour, 'M-50 0q2-8 14-7q2-11 16-9q8-14 24-6q9 2 10 10q14-3 18 6q14-1 18 6ZM-20 4h56v2h-56Z'));

export const smoke = (x: number, y: number, scale: number, colour = PAPER): Sketch =>
  at(
    x,
    y,
    scale,
    flat(
      colour,
      'M-2 0q-5-8 1-13q-2-10 9-11q3-11 15-8q9-9 19-2q12 0 10 8q-4 7-15 5q-6 7-15 4q-3 8-13 7q0 7-7 10Z',
      0.85,
    ),
  );

export const glow = (x: number, y: number, across: number, down = across): Sketch =>
  each(3, (ring) => flat(LAMP, oval(x, y, across * (1 - ring * 0.28), down * (1 - ring * 0.28)), 0.15));

export const stars = (): Sketch => [
  sky(NIGHT),
  line(strewn(90, 'h.1', [0, 0, 600, 130]), 0.9, AIR),
  line(strewn(9, 'h4m-2-2v4', [0, 6, 600, 70]), 0.6, PAPER),
];

export const ripples = (top: number, height: number, colour = PAPER): Sketch =>
  line(strewn(Math.round(height / 2), 'h14m4 0h5', [-10, top, 600, height]), 0.7, colour);

export const grass = (top: number, height: number, colour = EARTH): Sketch =>
  line(strewn(Math.round(height * 0.8), 'l-2-3m3 3v-5m1 5l3-3', [0, top, 600, height]), 0.55, colour);

export const pebbles = (top: number, height: number): Sketch =>
  line(strewn(34, 'q2-3 5 0m3 1h3', [0, top, 600, height]), 0.45);

export const birds = (x: number, y: number): Sketch => line(strewn(5, 'q3-3 5 1q2-4 5-2', [x, y, 70, 24]), 0.7);

export const tree = (colour: string): Sketch => [
  ink(colour, 'M-14-18q-13-3-8-15q-4-12 8-15q4-13 16-9q13-2 14 11q11 5 6 16q2 13-13 12Z'),
  hatch('M-4-18q20-6 20-28q11 5 6 16q2 13-13 12Z'),
  line('M0 0v-32M0-16l-8-10M0-21l8-11', 1.8),
];

export const fir = (): Sketch => [
  line('M0 0v-8', 2),
  ink(PINE, 'M-13-6l8-12h-5l7-12h-3l6-15 6 15h-3l7 12h-5l8 12Z'),
  shadow('M0-45l6 15h-3l7 12h-5l8 12H0Z'),
];

/** Bent by the wind, with a few haws left on it. */
export const thorn = (): Sketch => [
  flat(INK, 'M-6 0q5-14 2-24q2-14 18-22l1 2q-13 9-13 20q2 10 3 24Z'),
  line('M-2-24q14-10 38-10l12-5M14-45q14-6 30-4M2-35q-4-12 6-20l16-4M20-32l10-9 12-2M22-48l10-8 9-1M30-34l12 4', 1.3),
  line(strewn(36, 'l5-2', [4, -58, 42, 28]), 0.6),
  line(strewn(26, 'h.1', [4, -59, 46, 30]), 2.2, ROSE),
];

export const rock = (colour = STEEL): Sketch => [
  ink(colour, 'M-20 0l4-12 12-7 14 3 10 16Z'),
  hatch('M10-16l10 16H2l1-9Z'),
  line('M-4-19l7 10-1 9'),
];

export const reeds = (): Sketch => [
  line('M0 0q-1-20-6-34M3 0q1-24 4-42M6 0q4-16 13-27M-3 0q-4-12-13-19M9 0q5-9 13-11', 0.9),
  line('M-4-27l-2-7M6-34l1-8M15-22l4-5', 2.8, EARTH),
];

export const fire = (): Sketch => [
  flat(FIRE, 'M-10 0q-6-9 1-17q1 5 4 5q-2-10 6-17q0 9 6 13l2-5q8 12 1 21Z'),
  flat(LAMP, 'M-5 0q-3-6 2-9l2-8q2 7 6 10q2 4 0 7Z'),
  line('M-12 2l23-3M-10-1l22 4', 2.2),
];
