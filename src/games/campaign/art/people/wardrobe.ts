/** A piece of clothing: its cloth, its trim and its seams. All are paths in a square of 64, as a face's features are. */
export type Garment = readonly [cloth: string, trim: string, seams: string];

const SHOULDERS = 'M4 68Q5 56 23 52L32 59L41 52Q59 56 60 68Z';
const BARE: Garment = ['', '', ''];

export const COATS = {
  flight: [SHOULDERS, 'M23 49L31 60L24 64L16 54ZM41 49L33 60L40 64L48 54Z', 'M32 60v8M47 61h6M11 61h6'],
  harness: [SHOULDERS, 'M14 55l6-2 3 15h-7ZM50 55l-6-2-3 15h7Z', 'M15 60l6-1v3l-6 1ZM49 60l-6-1v3l6 1ZM32 59v9'],
  scarf: [SHOULDERS, 'M22 49Q32 58 42 49L45 56Q40 60 41 67H34L35 61Q25 62 19 56Z', 'M24 55q7 5 16 0'],
  ring: [SHOULDERS, 'M20 50Q32 60 44 50L47 56Q32 68 17 56Z', 'M24 55.5v4M32 57.5v4M40 55.5v4'],
  tunic: [SHOULDERS, 'M24 50l8 5 8-5 1 6-9 5-9-5ZM7 58l12-5 2 4-12 5ZM57 58l-12-5-2 4 12 5Z', 'M32 55v13'],
  fleece: [SHOULDERS, 'M24 49q-8-2-8 4q-4 4 1 6q0 6 6 4q5 4 9-3q4 7 9 3q6 2 6-4q5-2 1-6q0-6-8-4L32 59Z', ''],
} as const satisfies Record<string, Garment>;

/** Each of these takes the place of the hair on top of the head. */
export const HATS = {
  cap: ['M17 24Q16 8 32 8T47 24Z', 'M17 22Q32 17 47 22L52 27Q32 22 15 27Z', 'M32 8v3M29 13h6v4h-6Z'],
  beanie: ['M17 22Q17 5 32 5T47 22Z', 'M16 20Q32 15 48 20V27Q32 22 16 27Z', 'M21 19v6M27 18v6M32 18v5M37 18v6M43 19v6'],
  beret: ['M18 22Q10 10 28 7Q52 5 54 20Q52 26 45 24Z', 'M18 21Q32 17 46 22V26Q32 21 18 25Z', 'M24 11l3 3-3 3-3-3Z'],
  wrap: ['M17 30Q10 6 32 6T47 30Q42 22 32 21Q22 22 17 30Z', 'M17 30Q20 15 42 8L46 13Q26 18 17 30Z', 'M36 18q7 2 11 7'],
} as const satisfies Record<string, Garment>;

/** These are worn with the hair. */
export const GEAR = {
  none: BARE,
  goggles: ['M17 19Q32 14 47 19V23H17Z', 'M21 15h10v6l-3 3h-7ZM43 15H33v6l3 3h7Z', 'M24 21l3-3M37 21l3-3'],
  band: ['M18 23Q32 18 46 23V27Q32 22 18 27ZM46 25l8 3-4 3 2 6-6-8Z', '', ''],
  earpiece: ['', 'M14 29h5v10h-5ZM22 45h4v3h-4Z', 'M16 39q0 7 6 7.5M15 29V20'],
  rings: ['', 'M15 41a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0M44.6 41a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0', ''],
  patch: ['M34.5 30.5h7.5v4q-3.7 5-7.5 0Z', '', 'M21 24l14 7M42 32l3 1'],
} as const satisfies Record<string, Garment>;
