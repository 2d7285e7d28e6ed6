import { distance, type Hex } from '../../core/hex';
import { type Board, heightAt, terrainAt } from '../board/map';
import type { Sight } from '../board/sight';
import { effectsOn, type HeldAbility, partnerInRange } from '../mech/abilities';
import { isWhole } from '../mech/stats';
import { activationOf, enemiesOf } from '../model/lookup';
import type { Mech } from '../model/state';
import type { Condition, VolleyKind } from '../model/terms';
import type { Pack } from '../pack/pack';
import { boardIn, type Scene } from '../scene';
import { isShielded } from '../battle/areas';

/** A condition gives its dice, and one whose number is 0 in this pack is left out. */
function give(conditions: Condition[], source: Condition['source'], dice: number): void {
  if (dice !== 0) conditions.push({ source, dice });
}

/** L8. The dice that an Accuracy Bonus gives a kind of volley, or with no `kind` a melee that the mech began. */
export function accuracyBonus({ pack, state }: Scene, mech: Mech, kind?: VolleyKind): number {
  const kinds = mech.spec.perks?.accuracyBonus;
  if (!kinds) return 0;
  const taken = activationOf(state, mech)?.taken;
  const made = kind ?? (taken && (taken.includes('charge') ? 'charge' : 'melee'));
  return kinds.filter((each) => each === made).length * pack.numbers.battle.accuracyBonus;
}

/** F3, F11. The conditions that bear on every attack: a volley of some `kind`, or else melee. */
export function attackConditions(
  scene: Scene,
  mech: Mech,
  target: Mech,
  jammed: boolean,
  kind?: VolleyKind,
): Condition[] {
  const conditions: Condition[] = [];
  const dice = scene.pack.numbers.conditions;
  if (partnerInRange(scene, mech)) give(conditions, 'bond', dice.bond);
  const { enragedDice } = scene.pack.numbers.activation;
  if (enragedDice > 0 && activationOf(scene.state, mech)?.enraged) give(conditions, 'enraged', enragedDice);
  for (const { source, name, effect } of effectsOn(scene, mech, 'attackDice', target))
    conditions.push({ source, dice: effect.amount, name });
  give(conditions, 'accuracyBonus', accuracyBonus(scene, mech, kind));
  if (target.prone) give(conditions, 'prone', dice.prone);
  for (const { source, name, effect } of effectsOn(scene, target, 'defenceDice', mech))
    conditions.push({ source, dice: -effect.amount, name });
  if (!isWhole(mech, 'head')) give(conditions, 'headless', -dice.headless);
  if (jammed) give(conditions, 'jam', -dice.jam);
  return conditions;
}

/** F3. What may be true of a shot, as bits, so that a bot can weigh hundreds of hexes by the same rule. */
export const FACT = {
  highGround: 1,
  locked: 2,
  hardCover: 4,
  foliage: 8,
  adjacent: 16,
  heavy: 32,
  indirect: 64,
  longRange: 128,
  overwatch: 256,
  aimedShot: 512,
  evade: 1024,
} as const;

/** F3. The facts that follow from where a shooter, its target and the shooter's other enemies stand. */
export function groundFacts(board: Board, sight: Sight, from: Hex, to: Hex, enemies: readonly Mech[]): number {
  let facts = sight.wall === null ? 0 : FACT.hardCover;
  if (!sight.clear) facts |= FACT.indirect;
  if (sight.clear && heightAt(board, from) > heightAt(board, to)) facts |= FACT.highGround;
  if (sight.clear && terrainAt(board, to) === 'foliage') facts |= FACT.foliage;
  if (distance(from, to) === 1) facts |= FACT.adjacent;
  for (const enemy of enemies) if (distance(from, enemy.hex) === 1) facts |= FACT.adjacent;
  return facts;
}

/** F1, F3. The facts that follow from the gun. */
export const gunFacts = ({ range, heavy }: { range: number; heavy: boolean }, away: number, moved: boolean): number =>
  (away > range ? FACT.longRange : 0) | (heavy && moved ? FACT.heavy : 0);

export type Waiver = Pick<HeldAbility, 'name'> & { effect: { penalty: string } };

/**
 * F3. The conditions that these facts give, with `common` ones among them. A penalty that an Ability cancels stays in the
 * list, with no dice and the Ability's name.
 */
export function conditionsOf(
  pack: Pack,
  facts: number,
  waivers: readonly Waiver[],
  common: Condition[] = [],
): Condition[] {
  const dice = pack.numbers.conditions;
  const conditions: Condition[] = [];
  const penalize = (source: keyof typeof FACT & keyof typeof dice, among = conditions): void => {
    const waiver = waivers.find(({ effect }) => effect.penalty === source);
    if (waiver) among.push({ source, dice: 0, name: waiver.name });
    else give(among, source, -dice[source]);
  };
  if (facts & FACT.highGround) give(conditions, 'highGround', dice.highGround);
  if (facts & FACT.locked) give(conditions, 'locked', dice.locked);
  if (facts & FACT.overwatch) give(conditions, 'overwatch', dice.overwatch);
  conditions.push(...common);
  const cover: Condition[] = [];
  if (facts & FACT.hardCover) penalize('hardCover', cover);
  if (facts & FACT.foliage) penalize('foliage', cover);
  if (cover.length > 0) conditions.push(cover.reduce((worst, each) => (each.dice < worst.dice ? each : worst)));
  if (facts & FACT.adjacent) penalize('adjacent');
  if (facts & FACT.aimedShot) penalize('aimedShot');
  if (facts & FACT.heavy) penalize('heavy');
  if (facts & FACT.indirect) penalize('indirect');
  if (facts & FACT.evade) penalize('evade');
  if (facts & FACT.longRange) give(conditions, 'longRange', -pack.options.longRangePenalty);
  return conditions.length < 2 ? conditions : conditions.sort((a, b) => Math.sign(b.dice) - Math.sign(a.dice));
}

export interface ShotSituation {
  kind: VolleyKind;
  sight: Sight;
  range: number;
  heavy: boolean;
  jammed: boolean;
  smart: boolean;
  evaded: boolean;
}

/** L8. */
const SMART_WAIVERS: readonly Waiver[] = ['hardCover', 'foliage'].map((penalty) => ({
  name: 'Smart Ammo',
  effect: { penalty },
}));

/** F3, L6. A Deployable Shield's cover is foliage's under another name. */
export function shotConditions(scene: Scene, mech: Mech, target: Mech, shot: ShotSituation): Condition[] {
  const { pack, state } = scene;
  const facts =
    groundFacts(boardIn(scene), shot.sight, mech.hex, target.hex, enemiesOf(state, mech)) |
    gunFacts(shot, distance(mech.hex, target.hex), activationOf(state, mech)?.moved === true) |
    (target.locked ? FACT.locked : 0) |
    (shot.kind === 'overwatch' || shot.kind === 'aimedShot' ? FACT[shot.kind] : 0) |
    (shot.evaded ? FACT.evade : 0);
  const own = effectsOn(scene, mech, 'ignorePenalty', target);
  const waivers = shot.smart ? [...SMART_WAIVERS, ...own] : own;
  const common = attackConditions(scene, mech, target, shot.jammed, shot.kind);
  if (facts & (FACT.foliage | FACT.indirect) || !isShielded(scene, target.hex))
    return conditionsOf(pack, facts, waivers, common);
  return conditionsOf(pack, facts | FACT.foliage, waivers, common).map((each) =>
    each.source === 'foliage' ? { ...each, source: 'shield' } : each,
  );
}
