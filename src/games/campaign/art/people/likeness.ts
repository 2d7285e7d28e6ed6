import { scatter } from '../../../../ui/board/scatter';
import { type Features, featuresOf } from '../../../../ui/ink/features';
import { COATS, type Garment, GEAR, HATS } from './wardrobe';

export interface Likeness {
  features: Features;
  /** The lines of the face. */
  age: string;
  /** How wide the shoulders are, where 1 is average. */
  build: number;
  coat: Garment;
  hat?: Garment;
  gear: Garment;
  cloth: string;
  trim: string;
  backdrop: string;
}

export const AGES = {
  young: '',
  grown: 'M27 40.5l-1.5 3M37 40.5l1.5 3',
  old: 'M27 40l-2 5M37 40l2 5M23.5 36q2 1.5 4.5 .5M40.5 36q-2 1.5-4.5 .5M26 26q6-1.5 12 0',
};
export const GREY_HAIR = '#d9d9d4';

const CLOTHS = ['#b8482a', '#3f6f8f', '#5d7a4a', '#474f5e', '#8a5a3c', '#2f7f7a', '#8c3b52', '#c98f2e'] as const;
const TRIMS = ['#f1e6c8', '#f2c230', '#d5d9dd', '#e9a45e'] as const;
const BACKDROPS = ['#f6dfc2', '#cfe6df', '#cfe0ee', '#f3e7b3', '#ecd3d0', '#dde5c3'] as const;

/** Saves hold only a face's number, so these lists keep their lengths and their order. */
export function likenessOf(face: number): Likeness {
  const pick = <T>(salt: number, list: readonly [T, ...T[]]): T =>
    list[Math.floor(scatter(face, 20 + salt) * list.length)] ?? list[0];
  const age = pick(0, [AGES.young, AGES.young, AGES.young, AGES.grown, AGES.grown, AGES.old]);
  const hatted = scatter(face, 19) < 0.3;
  return {
    features: { ...featuresOf(face), ...(age === AGES.old && { hairColour: GREY_HAIR }) },
    age,
    build: pick(1, [0.86, 1, 1.16]),
    coat: pick<Garment>(2, [COATS.flight, ...Object.values(COATS)]),
    hat: hatted ? pick<Garment>(3, [HATS.cap, HATS.beanie, HATS.beret, HATS.wrap]) : undefined,
    gear: hatted
      ? pick<Garment>(4, [GEAR.none, GEAR.earpiece, GEAR.rings])
      : pick<Garment>(4, [GEAR.none, GEAR.goggles, GEAR.earpiece, ...Object.values(GEAR)]),
    cloth: pick(5, CLOTHS),
    trim: pick(6, TRIMS),
    backdrop: pick(7, BACKDROPS),
  };
}
