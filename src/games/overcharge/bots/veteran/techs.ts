import { techTest } from '../../../../engine/overcharge/actions/tech';
import { unitOf } from '../../../../engine/overcharge/model/state';
import type { TechEffect } from '../../../../engine/overcharge/model/terms';
import { hpLeft, isEmpty, isMech } from '../../../../engine/overcharge/model/unit';
import { fallDamage } from '../../../../engine/overcharge/movement/falling';
import type { ActiveSystem, SystemOf } from '../../../../engine/overcharge/pack/catalogue';
import { isFriendly } from '../../../../engine/overcharge/pack/terms';
import { turnIn } from '../../../../engine/overcharge/turn/current';
import { chanceToPass } from '../../../../engine/overcharge/unit/checks';
import { hasEffect } from '../../../../engine/overcharge/unit/stats';
import { type Choice, type Deed, deedOf, type Place, within } from './deed';
import { rescueWorth } from './errands';
import { gapOf } from './geometry';
import { apWorth, type Figure, type Outlook, turnsLeft } from './outlook';
import { damageWorth, heatWorth } from './worth';

type Tech = SystemOf<'tech'>;

const nearestGap = (figure: Figure, others: Figure[]): number =>
  Math.min(...others.map((other) => gapOf(figure, other)));

/** How much a mech needs its Speed: wholly, if no enemy is in reach of its main weapon. */
const needToMove = (figure: Figure, enemies: Figure[]): number =>
  nearestGap(figure, enemies) > (figure.kit.main?.reach ?? 0) ? 1 : 0.35;

/** What an effect that lasts costs the mech that is under it, or for a shield saves it. */
export function effectWorth(outlook: Outlook, figure: Figure, { kind, amount: size, turns }: TechEffect): number {
  const { unit, kit } = figure;
  const enemies = (unit.side === outlook.me.unit.side ? outlook.foes : outlook.friends).filter((each) => each.isActive);
  const [ap, lasting] = [apWorth(outlook, figure), Math.min(turns, turnsLeft(outlook, figure))];
  const threats = enemies.filter((each) => gapOf(figure, each) <= (each.kit.main?.reach ?? 0) + each.kit.speed);
  switch (kind) {
    case 'slowed':
      return lasting * ap * needToMove(figure, enemies) * Math.min(1, size / Math.max(1, unit.spec.speed));
    case 'jammed':
      return lasting > 0 && kit.main?.weapon.melee === false && needToMove(figure, enemies) < 1 ? 1.3 * ap : 0;
    case 'burning':
      return Math.min(1.3 * ap, heatWorth(outlook, figure, size * lasting));
    case 'exposed':
      return (
        unit.spec.hull *
        threats.filter(({ kit: { main } }) => main?.strike.type === 'kinetic' && !main.strike.piercing).length *
        0.6
      );
    case 'shielded':
      return size * threats.length * 0.6;
  }
}

function resultWorth(outlook: Outlook, tech: Tech, target: Figure): number {
  const { result, amount: size = 1, turns = 1 } = tech;
  const { unit, kit, life } = target;
  const hasTurn = turnsLeft(outlook, target) > 0;
  switch (result) {
    case 'heat':
      return heatWorth(outlook, target, size);
    case 'cool':
      if (unit.heat > kit.heatCap) return apWorth(outlook, target) * 3;
      return unit.heat >= size ? -heatWorth(outlook, target, -size) : 0;
    case 'repair':
      return unit.damage >= size ? damageWorth(outlook, target, Math.min(size, hpLeft(unit))) : 0;
    case 'stun':
      if (unit.stunned || unit.stunProof || !hasTurn) return 0;
      return unit.heat > kit.heatCap ? life : apWorth(outlook, target) * (outlook.scene.pack.numbers.turn.ap + 1);
    case 'shutDown':
      if (unit.stunned || unit.stunProof || !hasTurn || unit.heat > kit.heatCap) return 0;
      return (
        apWorth(outlook, target) * outlook.scene.pack.numbers.costs.bootUp + heatWorth(outlook, target, -unit.heat)
      );
    case 'prone': {
      const fall = damageWorth(outlook, target, fallDamage(outlook.scene.pack, unit.altitude));
      return unit.prone ? 0 : fall + Number(hasTurn) * apWorth(outlook, target) * needToMove(target, outlook.friends);
    }
    default:
      return hasEffect(unit, result) ? 0 : effectWorth(outlook, target, { kind: result, amount: size, turns });
  }
}

function techChoices(outlook: Outlook, tech: Tech): Choice[] {
  const { scene, me, friends, foes } = outlook;
  return (isFriendly(tech.result) ? friends : foes)
    .filter(({ unit }) => isMech(unit) && !isEmpty(unit) && !unit.shutDown)
    .map((target) => {
      const worth = chanceToPass(techTest(scene.pack, me.unit, tech, target.unit)) * resultWorth(outlook, tech, target);
      const action = { type: 'tech', system: tech.id, unit: target.unit.id } as const;
      return within(target === me ? Infinity : me.kit.sensors, target, action, worth);
    });
}

/** O16, O29. The systems of a mech that it could use in this turn. */
export function readySystems({ scene, me }: Outlook): ActiveSystem[] {
  const ready: ActiveSystem[] = [];
  const { used } = turnIn(scene);
  for (const { system, holder, slot: at } of isMech(me.unit) ? me.kit.systems : []) {
    if (
      !('ap' in system) ||
      (system.limited && (unitOf(scene.state, holder.id).gear[at]?.spent ?? 0) >= system.limited)
    )
      continue;
    if (system.ap > 0 || !used.some((each) => each.endsWith(` ${system.id}`))) ready.push(system);
  }
  return ready;
}

/** A deed for each tech action and medical system. */
export const systemDeeds = (outlook: Outlook, here: Place, ap: number): (Deed | null)[] =>
  readySystems(outlook).map((system) => {
    if (system.effect === 'teleport' || system.ap > ap) return null;
    const choices =
      system.effect === 'tech'
        ? techChoices(outlook, system)
        : outlook.friends
            .filter(({ unit }) => unit.downed)
            .map((each) =>
              within(
                system.range,
                each,
                { type: 'treat', system: system.id, unit: each.unit.id },
                rescueWorth(outlook, each),
              ),
            );
    return deedOf(here, { ap: system.ap, heat: system.selfHeat ?? 0, uses: 1 }, choices);
  });
