import { scatter } from '../board/scatter';

/** Each is a skin and its shadow. */
const SKINS = [
  ['#f8dcc3', '#e5b999'],
  ['#efc49f', '#d6a179'],
  ['#dca877', '#bf8655'],
  ['#c08a5c', '#a06b41'],
  ['#9c6843', '#7e4f30'],
  ['#7a5138', '#5e3b27'],
] as const;
const HAIR_COLOURS = ['#2b2a33', '#2b2a33', '#4d3424', '#7a4a26', '#b5541f', '#dfb75a', '#d9d9d4', '#2f8f87'] as const;

/** All are paths in a square of 64, with the eyes at a height of 33. */
const JAWS = [
  'M19 22V36Q19 51 32 52Q45 51 45 36V22Q32 8 19 22Z',
  'M18.5 22V43L25 51.5H39L45.5 43V22Q32 8 18.5 22Z',
  'M19.5 22V37Q22 48 32 53.5Q42 48 44.5 37V22Q32 8 19.5 22Z',
  'M19 22Q14 50 32 51.5Q50 50 45 22Q32 8 19 22Z',
] as const;

/** What lies behind the head, and what lies on it. */
const HAIR_STYLES = [
  ['', 'M18 31Q14 11 32 11Q50 11 46 31L43 23Q32 25 24 20L21 24Z'],
  ['M15 48Q9 9 32 9Q55 9 49 48Z', 'M18 30Q16 11 32 11Q48 11 46 30L44 25H20Z'],
  [
    'M14 36Q5 28 11 19Q11 7 23 7Q32 0 41 7Q53 7 53 19Q59 28 50 36Z',
    'M18 28Q17 12 32 12Q47 12 46 28Q42 19 32 20Q22 19 18 28Z',
  ],
  ['M25 12Q22 2 32 2Q42 2 39 12Z', 'M18 31Q15 11 32 11Q49 11 46 31Q38 26 32 18Q26 26 18 31Z'],
  ['', 'M18 30L14 17L20 17L20 8L27 12L33 4L37 12L46 8L45 17L50 19L46 30L42 22L36 24L31 20L23 23Z'],
  ['M13 60Q10 8 32 9Q54 8 51 60Z', 'M18 38Q13 11 32 11Q50 11 46 33Q42 25 38 19Q30 28 21 27Z'],
  ['', ''],
  ['', 'M27 21L25 8L30 9L32 3L35 9L39 7L37 21Z'],
  ['M44 16Q60 16 56 52Q47 44 46 30Z', 'M18 29Q16 11 32 11Q48 11 46 29Q43 20 32 19Q21 20 18 29Z'],
  ['', 'M18.5 29V11H45.5V29L42 20H22Z'],
] as const;

const BROWS = [
  'M23 29h6M35 29h6',
  'M23 28l6 2M35 30l6-2',
  'M23 29.5q3-2.5 6-1M35 28.5q3-1.5 6 1',
  'M23 29.5h6M35 28.5q3-3 6-.5',
] as const;
const EYES = ['M26 32.8v1.4M38 32.8v1.4', 'M24.5 33.5h3M36.5 33.5h3', 'M24 33l2.5 .8v.6M40 33l-2.5 .8v.6'] as const;
const NOSES = ['M32 34l2 5.5h-3', 'M29.5 39q2.5 2.2 5 0', 'M31 34l-1.5 5q2.5 2 5 0'] as const;
/** A closed path shows teeth. */
const MOUTHS = [
  'M28 44.5h8',
  'M27 43.5q5 4 10 0',
  'M28 45q5 1 9-2',
  'M27 43h10q-1 4.5-5 4.5t-5-4.5Z',
  'M28 45.5q4-2.5 8 0',
] as const;
const BEARDS = [
  ...Array.from({ length: 7 }, () => ''),
  'M25.5 44q2-4.5 6.5-3q4.5-1.5 6.5 3q-4-.5-6.5-1.5q-2.5 1-6.5 1.5Z',
  'M19 37q3 6 7 5q6-2.5 12 0q4 1 7-5q1 18-13 19q-14-1-13-19ZM27 43.5v4h10v-4Z',
  'M28.5 48.5h7l-3.5 7Z',
] as const;
const GLASSES = 'M21.5 30.5h8.5v6.5h-8.5ZM34 30.5h8.5v6.5H34ZM30 32.5h4';
const EXTRAS = [
  ...Array.from({ length: 4 }, () => ''),
  GLASSES,
  'M22 33.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M34 33.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M30 33h4',
  'M23 38h.1M25.5 39.5h.1M27 37.5h.1M41 38h.1M38.5 39.5h.1M37 37.5h.1',
  'M41 36l-2.5 7M38.5 38l3 1M37.7 40.5l3 1',
] as const;
/** The paint on a Pilot's helmet. */
const STRIPES = [
  'M28.5 6h7v11h-7Z',
  'M24 7.5l4-1.5v11h-4ZM36 6l4 1.5V17h-4Z',
  'M21 9l11 4l11-4l3 3l-14 5l-14-5Z',
  'M32 7l4.5 5l-4.5 5l-4.5-5Z',
  'M22 8.5l5-2l9 10.5h-7ZM32 6l5 .5l9 10.5h-5Z',
] as const;
const VISORS = ['#7df3e6', '#ffb62e', '#474f5e'] as const;

const LISTS = {
  skin: SKINS,
  hairColour: HAIR_COLOURS,
  jaw: JAWS,
  hair: HAIR_STYLES,
  brows: BROWS,
  eyes: EYES,
  nose: NOSES,
  mouth: MOUTHS,
  beard: BEARDS,
  extra: EXTRAS,
  stripe: STRIPES,
  visor: VISORS,
};

export type Features = {
  [Name in keyof typeof LISTS]: (typeof LISTS)[Name][number] extends string ? string : readonly [string, string];
};

/** Saves hold only a face's number, so these lists keep their lengths and their order. */
export const featuresOf = (face: number): Features =>
  Object.fromEntries(
    Object.entries(LISTS).map(([name, list], salt) => [name, list[Math.floor(scatter(face, salt) * list.length)]]),
  ) as Features;
