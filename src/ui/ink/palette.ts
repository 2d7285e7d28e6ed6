import type { CSSProperties } from 'react';
import type { Tone } from './shapes';

export const INK = '#1d2330';
export const PAPER = '#fffdf6';
export const HIGHLIGHT = '#ffd84d';
const PLAIN_PAINT = '#e8e2d0';

export type Palette = Record<Exclude<Tone, 'line' | 'ink' | 'decal'>, string>;

export function mix(colour: string, percent: number, other: string): string {
  return `color-mix(in srgb,${colour} ${percent}%,${other})`;
}

/** The attributes of a group that holds drawings. */
export const PEN = { stroke: INK, strokeWidth: 1.1, strokeLinejoin: 'round', strokeLinecap: 'round' } as const;

export function livery(colour: string, paint = PLAIN_PAINT): CSSProperties {
  return { '--livery-team': colour, '--livery-trim': paint } as CSSProperties;
}

/** Reads the two custom properties that `livery` sets. */
export const PAINTED: Palette = {
  team: 'var(--livery-team)',
  deep: mix('var(--livery-team)', 70, INK),
  pale: mix('var(--livery-team)', 60, PAPER),
  trim: 'var(--livery-trim)',
  steel: '#d5d9dd',
  iron: '#8d96a3',
  dark: '#474f5e',
  glow: '#7df3e6',
  fire: '#ffb62e',
  warn: '#f2c230',
  glass: '#cfeef2',
  skin: '#dca877',
};

export const HIGHLIGHTED: Palette = {
  ...PAINTED,
  team: HIGHLIGHT,
  deep: '#e0ac1c',
  pale: '#fff0b0',
  trim: '#fff6d0',
  steel: '#ffeb9e',
  iron: '#eec236',
  dark: '#a87d10',
};

export const WRECKED: Palette = {
  team: '#93969b',
  deep: '#6c7077',
  pale: '#adb0b3',
  trim: '#b4b5b5',
  steel: '#bcbec0',
  iron: '#83878d',
  dark: '#565a62',
  glow: '#41464f',
  fire: '#41464f',
  warn: '#a5a6a6',
  glass: '#41464f',
  skin: '#b4b5b5',
};
