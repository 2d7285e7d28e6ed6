import type { Hex } from '../../../../engine/core/hex';
import { memo } from '../../../../engine/core/memo';
import { defenceOf, type Strike } from '../../../../engine/overcharge/attack/damage';
import { knockOf } from '../../../../engine/overcharge/attack/knockback';
import type { AttackPlan } from '../../../../engine/overcharge/attack/plan';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { hpLeft, isEmpty, isMech, type Unit } from '../../../../engine/overcharge/model/unit';
import { fallDamage } from '../../../../engine/overcharge/movement/falling';
import { hazardAmong, hexesEntered } from '../../../../engine/overcharge/movement/hazards';
import { type HitOdds, hitOdds } from '../../../../engine/overcharge/odds/bare';
import { damageSum } from '../../../../engine/overcharge/pack/terms';
import { chanceToPass, engineeringCheck } from '../../../../engine/overcharge/unit/checks';
import { hullOf } from '../../../../engine/overcharge/unit/stats';
import { type Gun, meanOf } from './kit';
import { apWorth, type Figure, type Outlook, turnsLeft } from './outlook';
import { WEIGHTS } from './weights';

const knownOdds = new WeakMap<Strike, Map<number, HitOdds>>();

function oddsOn(strike: Strike, unit: Unit, traumaAt: number): HitOdds {
  const defence = defenceOf(unit);
  const key = ((traumaAt * 32 + defence.hull) * 32 + (defence.processing ?? 31)) * 256 + defence.brace + defence.shield;
  let known = knownOdds.get(strike);
  if (!known) knownOdds.set(strike, (known = new Map<number, HitOdds>()));
  return known.get(key) ?? memo(known, key, () => hitOdds(strike, defence, traumaAt));
}

/** What its side loses when a unit takes so much damage in one hit. Wounds count for more, so that it finishes them. */
export function damageWorth({ scene }: Outlook, { unit, kit, life }: Figure, damage: number): number {
  if (damage <= 0) return 0;
  const left = hpLeft(unit);
  const isTrauma = damage >= scene.pack.numbers.trauma.damage;
  if (!isMech(unit)) return damage >= left || isTrauma ? life : (life * damage) / (2 * left);
  const each = ((WEIGHTS.wear * life) / unit.spec.hp) * (1 + unit.damage / unit.spec.hp / 2);
  if (damage >= left || (isTrauma && kit.pieces === 0)) return each * left + (1 - WEIGHTS.wear) * life;
  return each * damage + (isTrauma ? (0.4 * life) / (kit.pieces + 1) : 0);
}

/** What it costs a mech to hold so much Heat: the AP to be rid of as much as it will come to need. */
export function heatCost(outlook: Outlook, figure: Figure, heat: number): number {
  const { costs, actions } = outlook.scene.pack.numbers;
  const { heatCap } = figure.kit;
  const turns = turnsLeft(outlook, figure);
  if (turns === 0) return 0;
  const each = (apWorth(outlook, figure) * costs.cool) / Math.max(1, actions.cooling);
  const share = Math.min(1, heat / Math.max(1, heatCap));
  const soon = Math.min(1, turns / WEIGHTS.horizon);
  return each * heat * soon * (0.4 + 0.4 * share) + (heat > heatCap ? each * (1 + heat - heatCap) : 0);
}

export function heatWorth(outlook: Outlook, figure: Figure, added: number): number {
  const { unit, kit, life } = figure;
  if (!isMech(unit) || unit.shutDown || isEmpty(unit)) return 0;
  const heat = Math.max(0, unit.heat + added);
  // A Stunned mech can do nothing about its Heat before its turn ends.
  const dooms = unit.stunned && unit.heat <= kit.heatCap && heat > kit.heatCap && turnsLeft(outlook, figure) > 0;
  return dooms ? life : heatCost(outlook, figure, heat) - heatCost(outlook, figure, unit.heat);
}

/** The mean worth of one attack on a unit, with `after` for all that follows if it is not dodged. */
export function blowWorth(outlook: Outlook, { strike, weapon }: Gun, target: Figure, after = 0): number {
  if (weapon.supply === 'pilot' && isMech(target.unit)) return 0;
  const { damage, dodged } = oddsOn(strike, target.unit, outlook.scene.pack.numbers.trauma.damage);
  let worth = (1 - dodged) * (after + (weapon.heat ? heatWorth(outlook, target, weapon.heat) : 0));
  for (let taken = 1; taken < damage.length; taken++)
    worth += (damage[taken] as number) * damageWorth(outlook, target, taken);
  return worth;
}

/** The worst hazard among some hexes, if they were entered in a fresh turn. */
export function hazardWorth(outlook: Outlook, figure: Figure, hexes: readonly Hex[]): number {
  const { scene, site } = outlook;
  if (!hexes.some((hex) => site.board.hazards[hex])) return 0;
  const met = hazardAmong(scene, { ...figure.unit, scorched: false }, hexes);
  if (!met) return 0;
  const { severity, check, type } = met.hazard;
  const mean = meanOf(damageSum(scene.pack.numbers.hazards[severity])) - (type === 'kinetic' ? hullOf(figure.unit) : 0);
  const chance = check ? 1 - chanceToPass(engineeringCheck(scene.pack, figure.unit)) : 1;
  return chance * damageWorth(outlook, figure, mean);
}

/** The fall and the hazards of a knockback. */
export function knockWorth(outlook: Outlook, figure: Figure, direction: number | null, far: number): number {
  const { unit, kit } = figure;
  if (direction === null || far === 0 || kit.isAnchored || unit.altitude > 0) return 0;
  const { route, fall } = knockOf(outlook.scene, unit, direction, far);
  const damage = fallDamage(outlook.scene.pack, fall);
  const fallen = damage > 0 ? damageWorth(outlook, figure, damage) + apWorth(outlook, figure) : 0;
  return fallen + hazardWorth(outlook, figure, hexesEntered(unit, unit.hex, route));
}

/** What harm to a unit is worth to the bot. It minds hurting a friend more than it likes hurting a foe. */
export const signOf = ({ me }: Outlook, { unit }: Figure): number =>
  unit.side !== me.unit.side ? 1 : isMech(unit) ? -1.3 : -2;

export const figureFor = ({ friends, foes }: Outlook, id: UnitId): Figure | undefined =>
  foes.find(({ unit }) => unit.id === id) ?? friends.find(({ unit }) => unit.id === id);

/** All that a planned attack does, to friend and foe. */
export function planWorth(outlook: Outlook, gun: Gun, { targets, knockback }: AttackPlan): number {
  let worth = 0;
  for (const { unit, direction } of targets) {
    const figure = figureFor(outlook, unit);
    if (figure)
      worth +=
        signOf(outlook, figure) * blowWorth(outlook, gun, figure, knockWorth(outlook, figure, direction, knockback));
  }
  return worth;
}
