import type { Side } from '../../../../engine/core/sides';
import { sum } from '../../../../engine/core/sum';
import { SPEEDS, type Speed } from '../../../../engine/tandem/pack/terms';
import { counted, listed } from '../../../../saves/words';
import { howMany } from '../../../../sim/arithmetic';
import type { Attack, Declared, Harm, Played } from './played';

export const declarationsIn = ({ fights }: Pick<Played, 'fights'>): Declared[] =>
  fights.flatMap(({ declared }) => declared);

export const damageOf = (harms: readonly { amount: number }[]): number => sum(harms.map(({ amount }) => amount));

export const isToEnemy = ({ by, to }: Harm): boolean => by !== null && by.side !== to.side;

/** What a side did to its enemies. */
export const harmsBy = ({ harms }: Pick<Played, 'harms'>, side: Side): Harm[] =>
  harms.filter((harm) => isToEnemy(harm) && harm.by?.side === side);

/** What one speed bought. */
export interface SpeedSums {
  speed: Speed;
  declared: number;
  turns: number;
  moved: number;
  acted: number;
  dealt: number;
}

export const speedSums = (all: readonly Declared[]): SpeedSums[] =>
  SPEEDS.map((speed) => {
    const own = all.filter((each) => each.speed === speed);
    return {
      speed,
      declared: own.length,
      turns: howMany(own, ({ at }) => at !== null),
      moved: howMany(own, ({ moved }) => moved !== null),
      acted: howMany(own, ({ action }) => action !== null),
      dealt: sum(own.map(({ dealt }) => dealt)),
    };
  });

export const outcomes = (attacks: readonly Attack[], outcome: Attack['outcome']): number =>
  howMany(attacks, (attack) => attack.outcome === outcome);

/** A side's attacks that had odds, against those odds. */
export interface Luck {
  attacks: number;
  leftOut: number;
  directHits: { shown: number; rolled: number };
  damage: { shown: number; rolled: number };
}

export function luckOf({ attacks }: Played, side: Side): Luck {
  const all = attacks.filter((attack) => attack.side === side);
  const judged = all.filter(({ odds }) => odds);
  const total = (figure: (attack: Attack) => number): number => sum(judged.map(figure));
  return {
    attacks: judged.length,
    leftOut: all.length - judged.length,
    directHits: { shown: total(({ odds }) => odds?.directHit ?? 0), rolled: outcomes(judged, 'directHit') },
    damage: { shown: total(({ odds }) => odds?.meanDamage ?? 0), rolled: total(({ rolled }) => rolled) },
  };
}

/** The Orders that a crew set out with and never called. */
export function uncalled({ fielded, calls }: Pick<Played, 'fielded' | 'calls'>, crew: number): string[] {
  const left = [...(fielded[crew]?.orders ?? [])];
  for (const { order } of calls.filter((call) => call.crew === crew))
    if (left.includes(order)) left.splice(left.indexOf(order), 1);
  return left;
}

/** The mechs that these blows destroyed: by name while they are few and distinct. Empty if there are none. */
export function victimsText(harms: readonly Harm[]): string {
  const names = harms.flatMap(({ destroyed }) => destroyed ?? []);
  return names.length > 3 || new Set(names).size < names.length ? counted(names.length, 'mech') : listed(names);
}
