import type { Side } from '../../../../engine/core/sides';
import { sum } from '../../../../engine/core/sum';
import { counted, listed } from '../../../../saves/words';
import { howMany, totalOf } from '../../../../sim/arithmetic';
import type { Harm, Party, Played } from './played';

export type IsOwn = (party: Party | null) => boolean;

export const ofSide =
  (side: Side): IsOwn =>
  (party) =>
    party?.side === side;
export const ofMember =
  (member: number): IsOwn =>
  (party) =>
    party?.member === member;

export const damageOf = (items: readonly { amount: number }[]): number => totalOf(items, 'amount');

export const isToEnemy = ({ by, to }: Harm): boolean => by !== null && by.side !== to.side;

/** What some party did to its enemies. */
export const dealtBy = ({ harms }: Played, isOwn: IsOwn): Harm[] =>
  harms.filter((harm) => isOwn(harm.by) && isToEnemy(harm));
export const harmsBy = (game: Played, side: Side): Harm[] => dealtBy(game, ofSide(side));
export const harmsTo = ({ harms }: Played, isOwn: IsOwn): Harm[] => harms.filter(({ to }) => isOwn(to));

/** The damage that never reached some party, by what stopped it. `braced` includes shields. */
export function stoppedBy(game: Played, isOwn: IsOwn): Record<'dodges' | 'dodged' | 'hull' | 'braced' | 'all', number> {
  const [dodges, harms] = [game.shots.filter(({ to, dodged }) => dodged && isOwn(to)), harmsTo(game, isOwn)];
  const [dodged, hull] = [totalOf(dodges, 'total'), totalOf(harms, 'hull')];
  const braced = totalOf(harms, 'brace') + totalOf(harms, 'shield');
  return { dodges: dodges.length, dodged, hull, braced, all: dodged + hull + braced };
}

/** The AP that turns were ended with: by those who were Stunned, or by the rest. */
export const unspentIn = ({ turns }: Played, isOwn: IsOwn, stunned = false): number =>
  totalOf(
    turns.filter((turn) => isOwn(turn) && turn.stunned === stunned),
    'unspent',
  );

/** A side's rolls against enemies, beside their odds. */
export interface Luck {
  shots: number;
  dodged: { shown: number; rolled: number };
  damage: { shown: number; rolled: number };
}

export function luckOf({ shots }: Played, side: Side): Luck {
  const own = shots.filter(ofSide(side));
  return {
    shots: own.length,
    dodged: { shown: sum(own.map(({ odds }) => odds.dodged)), rolled: howMany(own, ({ dodged }) => dodged) },
    damage: { shown: sum(own.map(({ odds }) => odds.meanDamage)), rolled: damageOf(own) },
  };
}

/** The mechs that this harm destroyed: by name while they are few. Empty if there are none. */
export function victimsText(harms: readonly Harm[]): string {
  const names = harms.flatMap(({ felled }) => felled ?? []);
  return names.length > 3 ? counted(names.length, 'mech') : listed(names);
}
