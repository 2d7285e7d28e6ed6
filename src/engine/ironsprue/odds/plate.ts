import type { DiceSum } from '../../core/dice';
import { byLocation } from '../pack/build';
import type { Volley } from '../shot/plan';
import type { ShotRules } from '../shot/rolls';
import { anyHitChance } from './hitOdds';
import { exactOddsOn } from './exact';
import { meanDamage } from './figures';
import { MOST_DURABILITY } from './wounds';

export interface PlateVolley {
  accuracy: number;
  evasion: number;
  /** Net condition dice. */
  dice: number;
  shots: number;
  pen: number;
  armor: number;
  damage: DiceSum;
  enraged: boolean;
}

export interface PlateOdds {
  anyHit: number;
  anyCritical: number;
  meanDamage: number;
  damage: number[];
}

/** Exact odds against a test plate, which never breaks and suffers nothing from the critical hits that it counts. */
export function plateOdds({ dice, armor, enraged, ...numbers }: PlateVolley, rules: ShotRules): PlateOdds {
  const volley: Volley = {
    ...numbers,
    name: 'Plate test',
    weapon: 'rightHand',
    ammo: 'standard',
    target: 0,
    part: 'core',
    heat: 0,
    onHitHeat: 0,
    conditions: [{ source: 'ability', dice }],
    wall: null,
    leglessEvasion: numbers.evasion,
    hitTable: [],
    armor: byLocation(() => armor),
    guard: null,
  };
  const plate = { durability: byLocation(() => MOST_DURABILITY), criticals: [] };
  const { anyCritical, damage } = exactOddsOn(plate, volley, enraged, { ...rules, repeatCriticalDamage: 0 });
  return { anyHit: anyHitChance(volley, volley.evasion, enraged), anyCritical, meanDamage: meanDamage(damage), damage };
}
