import type { MechId } from '../model/terms';
import { type Location, LOCATIONS } from '../pack/build';
import type { Volley } from '../shot/plan';
import { naturalPen, type ShotRules } from '../shot/rolls';
import { blowChances } from './chances';
import { cell, EFFECTS, type Wounds } from './wounds';

/** One thing that a hit can do to a part, with its chance after an ordinary hit and after a natural 20. */
export interface Impact {
  amount: number;
  critical: boolean;
  ordinary: number;
  natural: number;
}

/** A part that takes a `share` of the hits. The shares fall short of 1 by what the wall takes. */
export interface Landing {
  body: number;
  part: Location;
  /** The part's cell, counted from `body`. */
  index: number;
  share: number;
  impacts: Impact[];
}

export type LandingsOf = (wounds: Wounds) => readonly Landing[];

function remembered<T>(known: Map<number, T>, key: number, make: () => T): T {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = make()));
  return value;
}

function impactsOf({ pen, damage }: Volley, armor: number, hasEffect: boolean, rules: ShotRules): Impact[] {
  const merged = new Map<number, Impact>();
  for (const kind of ['ordinary', 'natural'] as const) {
    const extraPen = kind === 'natural' ? naturalPen(20, rules) : 0;
    for (const { amount, critical, chance } of blowChances(pen + extraPen, armor, damage, hasEffect, rules)) {
      const blank = (): Impact => ({ amount, critical, ordinary: 0, natural: 0 });
      remembered(merged, 2 * amount + Number(critical), blank)[kind] = chance;
    }
  }
  return [...merged.values()];
}

/** F4, E6, E2. Where a volley's hits can land. It turns only on which parts are whole and which have their effect. */
export function landingsFor(volley: Volley, bodyOf: (id: MechId) => number, rules: ShotRules): LandingsOf {
  const { guard } = volley;
  const target = bodyOf(volley.target);
  const faces = volley.part ? [volley.part] : volley.hitTable;
  const unwalled = faces.filter((part) => part !== 'legs' || volley.wall === null);
  const knownImpacts = new Map<number, Impact[]>();
  const knownLandings = new Map<number, Landing[]>();

  const landing = (wounds: Wounds, body: number, part: Location, armor: number, share: number): Landing => {
    const index = LOCATIONS.indexOf(part);
    const effect = volley.steady && part === 'legs' ? 0 : (cell(wounds, body + EFFECTS) >> index) & 1;
    const impacts = remembered(knownImpacts, 2 * armor + effect, () => impactsOf(volley, armor, effect === 1, rules));
    return { body, part, index, share, impacts };
  };
  const onTarget = (wounds: Wounds): Landing[] => {
    const struck = unwalled.map((part) => (cell(wounds, target + LOCATIONS.indexOf(part)) > 0 ? part : 'core'));
    return [...new Set(struck)].map((part) =>
      landing(wounds, target, part, volley.armor[part], struck.filter((at) => at === part).length / faces.length),
    );
  };

  return (wounds) => {
    if (guard) {
      const body = bodyOf(guard.mech);
      const guarding = cell(wounds, body) > 0 && cell(wounds, body + LOCATIONS.indexOf(guard.arm)) > 0;
      if (guarding) return [landing(wounds, body, guard.arm, guard.armor, 1)];
    }
    let key = cell(wounds, target + EFFECTS);
    for (let index = target; index < target + EFFECTS; index++) key = 2 * key + Math.sign(cell(wounds, index));
    return remembered(knownLandings, key, () => onTarget(wounds));
  };
}
