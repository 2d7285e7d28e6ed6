import { type Features, featuresOf } from '../../../../ui/ink/features';
import { flat, ink, line, type Sketch } from '../sketch/marks';
import { oval, rect } from '../sketch/outlines';
import { AIR, BRICK, CREAM, EARTH, OCHRE, PAPER, PEACH, PINE, ROSE, SLATE, SOOT, STEEL, STONE } from '../sketch/tints';
import { TIDEWALL } from '../props/folk';
import { AGES, GREY_HAIR, type Likeness } from './likeness';
import { COATS, GEAR, HATS } from './wardrobe';

const FAIR = ['#f3d2b6', '#e0b292'] as const;
const TAN = ['#e6b68c', '#cb9568'] as const;
const BLACK_HAIR = '#2b2a33';
const SQUARE_JAW = 'M18.5 22V44L24 51H40L45.5 44V22Q32 8 18.5 22Z';
const ROUND_JAW = 'M19 22Q11 51 32 52Q53 51 45 22Q32 8 19 22Z';
const FIRM_JAW = 'M19.5 22V39Q20 48 27 50H37Q44 48 44.5 39V22Q32 8 19.5 22Z';
const LASHES = 'M26 34.2v-1.4l-1.6-.4M38 34.2v-1.4l1.6-.4';
const BOB = ['M16 40Q9 9 32 9T48 40Z', 'M17 34Q13 11 32 11T47 34Q44 26 39 20Q31 27 21 26Z'] as const;
const CROP = ['', 'M18 31Q13 12 32 11Q51 12 46 31L43 22L38 23L35 20L29 23L26 20L21 23Z'] as const;

const face = (features: Partial<Features>): Features => ({
  ...featuresOf(0),
  skin: FAIR,
  hair: ['', ''],
  beard: '',
  extra: '',
  eyes: 'M26 32.8v1.4M38 32.8v1.4',
  nose: 'M29.5 39q2.5 2.2 5 0',
  ...features,
});
const PLAIN = { age: AGES.grown, build: 1, coat: COATS.flight, gear: GEAR.none, trim: CREAM };

/** Each has something drawn over their portrait that nobody else has. */
export const CAST: Record<string, Likeness & { keepsake: Sketch }> = {
  tuckett: {
    ...PLAIN,
    age: AGES.old,
    build: 0.86,
    cloth: '#7d8f6b',
    backdrop: PEACH,
    features: face({
      jaw: FIRM_JAW,
      hair: BOB,
      eyes: LASHES,
      hairColour: PAPER,
      brows: 'M23 29l6 1M35 29q3-2.5 6-.5',
      mouth: 'M28 45h8',
    }),
    keepsake: [
      ink(PAPER, oval(18, 40, 1.6) + oval(46, 40, 1.6)),
      ink(OCHRE, 'M44 31l10-10 2 2-10 10-3 1Z'),
      ink(
        OCHRE,
        oval(17, 56, 2) +
          oval(21, 59, 2) +
          oval(26, 61, 2) +
          oval(47, 56, 2) +
          oval(43, 59, 2) +
          oval(38, 61, 2) +
          oval(32, 61, 3.6),
      ),
    ],
  },
  loam: {
    ...PLAIN,
    build: 0.8,
    coat: COATS.tunic,
    cloth: SLATE,
    trim: TIDEWALL,
    backdrop: AIR,
    features: face({
      jaw: 'M20 22V38Q22 54 32 55Q42 54 44 38V22Q43 9 32 9T20 22Z',
      brows: 'M23 27q3-2 6 0M35 27q3-2 6 0',
      nose: 'M32 34l2.5 7h-3.5',
      mouth: 'M29.5 46.5h5',
      extra: `${oval(26, 33.5, 4.4)}${oval(38, 33.5, 4.4)}M30.4 33h3.2M27 20h10M28 17h8`,
    }),
    keepsake: [
      line('M39 54l6 3'),
      ink(EARTH, `${oval(46, 56, 2)}${rect(45, 58, 2, 2)}`),
      ink(ROSE, rect(42, 60, 8, 3)),
    ],
  },
  pardoe: {
    ...PLAIN,
    age: AGES.young,
    cloth: PAPER,
    trim: '#8fb0a5',
    backdrop: '#dde5c3',
    features: face({
      skin: ['#b9825a', '#99643e'],
      jaw: 'M19.5 22V37Q22 50 32 52Q42 50 44.5 37V22Q32 8 19.5 22Z',
      hairColour: BLACK_HAIR,
      hair: [oval(39, 10, 8, 7), 'M18 34Q13 11 32 11Q51 11 46 33Q42 24 35 19Q28 27 21 26Z'],
      eyes: 'M25 33.5h2M37 33.5h2',
      brows: 'M23 30l6-1.5M35 28.5l6 1.5',
      mouth: 'M28 45q4 1.5 8 0',
    }),
    keepsake: [
      line('M23.5 36q2.5 1.5 5 0M35.5 36q2.5 1.5 5 0M19 26q-6 8-2 16M45 26q6 6 3 14'),
      line('M30 4l20 9', 1.2, OCHRE),
      line('M23 52q-5 6-2 11M41 52q5 3 4 7', 1.8),
      ink(STEEL, oval(45, 60, 2.6)),
    ],
  },
  yeo: {
    ...PLAIN,
    age: AGES.old,
    build: 1.2,
    coat: COATS.scarf,
    hat: HATS.cap,
    cloth: EARTH,
    trim: PINE,
    backdrop: STONE,
    features: face({
      skin: TAN,
      jaw: SQUARE_JAW,
      hair: CROP,
      hairColour: GREY_HAIR,
      brows: 'M22.5 29.5h7M35 29.5h1.5',
      mouth: 'M29 45.5h6',
      beard: 'M18 35q3 8 8 6q6-2.5 12 0q5 2 8-6q4 22-14 23q-18-1-14-23Z',
    }),
    keepsake: flat(SOOT, oval(40, 30, 4, 2.6), 0.35),
  },
  pim: {
    ...PLAIN,
    age: AGES.young,
    build: 0.72,
    cloth: OCHRE,
    backdrop: '#ecd3d0',
    features: face({
      skin: ['#8a5b3d', '#6b432b'],
      jaw: 'M19 24Q15 49 32 50Q49 49 45 24Q32 10 19 24Z',
      hairColour: BLACK_HAIR,
      hair: [oval(15, 15, 9) + oval(49, 15, 9), 'M18 31Q15 13 32 13T46 31Q42 23 32 22Q22 23 18 31Z'],
      eyes: 'M26 33v2.4M38 33v2.4',
      brows: 'M23 29q3-2.5 6-1M35 28q3-1.5 6 1',
      mouth: 'M26.5 42.5h11q-1 4.5-5.5 4.5t-5.5-4.5Z',
    }),
    keepsake: [
      line('M31 43v1.6', 1.6),
      line('M20 57q12 10 24 0', 2.6),
      ink(ROSE, oval(19, 54, 6, 7) + oval(45, 54, 6, 7)),
      line('M19 19l3-4M45 19l-3-4', 2, OCHRE),
    ],
  },
  maddern: {
    ...PLAIN,
    age: AGES.young,
    coat: COATS.ring,
    gear: GEAR.earpiece,
    cloth: TIDEWALL,
    trim: STEEL,
    backdrop: '#cfe0ee',
    features: face({
      jaw: FIRM_JAW,
      hair: BOB,
      eyes: LASHES,
      hairColour: '#4d3424',
      brows: 'M23 28.5l6 1.5M35 30l6-1.5',
      mouth: 'M28 45h8',
    }),
    keepsake: line('M50 59l5 2M49 62l5 2', 1.4, OCHRE),
  },
  tare: {
    ...PLAIN,
    build: 1.25,
    coat: COATS.fleece,
    gear: GEAR.goggles,
    cloth: SOOT,
    trim: OCHRE,
    backdrop: '#f3e7b3',
    features: face({
      jaw: ROUND_JAW,
      hairColour: BRICK,
      hair: [
        'M15 44q-9-3-5-11q-7-8 1-13q-1-11 10-11q4-8 11-4q8-4 12 4q11 0 9 11q8 5 1 13q4 8-5 11Z',
        'M18 29Q16 11 32 11T46 29Q32 18 18 29Z',
      ],
      eyes: 'M24.5 34q1.5-2 3 0M36.5 34q1.5-2 3 0',
      brows: 'M23 29q3-2 6-1M35 28q3-1 6 1',
      mouth: 'M25.5 42.5h13q-1 5.5-6.5 5.5t-6.5-5.5Z',
    }),
    keepsake: [
      flat('#e0a010', rect(33, 43, 2.6, 3)),
      line('M12 24q0-4 4-5M22 11q3-3 6-2M50 22q3 3 1 6M12 36q0 3 3 4', 1.2, GREY_HAIR),
    ],
  },
  ferreira: {
    ...PLAIN,
    age: AGES.young,
    build: 1.1,
    coat: COATS.harness,
    hat: HATS.wrap,
    cloth: ROSE,
    trim: PAPER,
    backdrop: CREAM,
    features: face({
      skin: TAN,
      jaw: ROUND_JAW,
      hairColour: BLACK_HAIR,
      brows: '',
      mouth: 'M29 46q3 2.5 6 0',
      beard: 'M22 41q4 2 6 0q2-1.5 4 0q2-1.5 4 0q2 2 6 0q-2 6-10 3q-8 3-10-3Z',
    }),
    keepsake: line('M39 37.5l5-1.5M40 39.5l4-1', 1.5, PAPER),
  },
};
