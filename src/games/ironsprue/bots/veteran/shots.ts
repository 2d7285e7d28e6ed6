import { distance } from '../../../../engine/core/hex';
import { effectsOn } from '../../../../engine/ironsprue/mech/abilities';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { MechId, VolleyKind } from '../../../../engine/ironsprue/model/terms';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { planAttack, type Volley } from '../../../../engine/ironsprue/shot/plan';
import { volleyOrders, volleyRefusal } from '../../../../engine/ironsprue/shot/targeting';
import { gunOf, loadsLeft } from '../../../../engine/ironsprue/shot/weapons';
import type { Outlook } from './outlook';
import { volleyChance, volleyWorth } from './volleys';
import { appraisalOf } from './worth';
import { accuracyBonus } from '../../../../engine/ironsprue/shot/conditions';

/** The main thing that an activation does, which smaller actions are fitted around. */
export interface Deed {
  command: Answer;
  /** A Full action. */
  full: boolean;
  /** The harm that it is expected to do at once, and whatever else it gains or uses up. */
  harm: number;
  besides: number;
  /** Heat gained, or lost if negative. */
  heat: number;
  /** What it would gain if its target were Locked first. */
  lock?: { target: MechId; gain: number };
}

interface Shot {
  volley: Volley;
  chance: number;
  harm: number;
  besides: number;
  /** The gain from a Lock, as a share of the harm. */
  lockShare: number;
}

/** The enemies that may be in reach, less any whose rough worth is under a `share` of the best one's. */
function likelyTargets({ judge, mech, frame, rivals }: Outlook, share: number): Mech[] {
  const { reach, furthest } = appraisalOf(judge, mech).armament;
  const roughs = rivals.map(({ foe, ours }) => ours?.worth(mech.hex, foe.hex, frame.moved) ?? 0);
  const least = share * Math.max(...roughs);
  const targets: Mech[] = [];
  rivals.forEach(({ foe }, at) => {
    const rough = roughs[at] ?? 0;
    const away = distance(mech.hex, foe.hex);
    // A load or an Overdrive may reach further than the weapon's own profile.
    if (rough > 0 ? rough >= least : away > reach && away <= furthest) targets.push(foe);
  });
  return targets;
}

function legalShots(outlook: Outlook, share: number): Shot[] {
  const { judge, mech } = outlook;
  const shots: Shot[] = [];
  const { rounds } = appraisalOf(judge, mech);
  for (const foe of likelyTargets(outlook, share)) {
    const orders = volleyOrders(mech, foe.id).filter((order) => !volleyRefusal(judge, mech, order));
    const { volleys, reroll } = planAttack(judge, mech, 'fire', orders);
    for (const volley of volleys) {
      const chance = volleyChance(volley, 0, reroll);
      const locked = foe.locked ? chance : volleyChance(volley, judge.pack.numbers.conditions.locked, reroll);
      const left = volley.ammo === 'load' ? loadsLeft(mech, gunOf(mech, volley.weapon)) : null;
      const besides = left !== null && left <= rounds ? -judge.weights.limitedLoad : 0;
      shots.push({ volley, chance, harm: volleyWorth(judge, volley, chance), besides, lockShare: locked / chance - 1 });
    }
  }
  return shots;
}

const orderOf = ({ weapon, ammo, target }: Volley): Pick<Volley, 'weapon' | 'ammo' | 'target'> => ({
  weapon,
  ammo,
  target,
});

function deedOf({ volley, besides, lockShare }: Shot, command: Answer, harm: number): Deed {
  const lock = { target: volley.target, gain: harm * lockShare };
  return { command, full: command.type !== 'fire', harm, besides, heat: volley.heat, lock };
}

/** L8. The condition dice that an Accuracy Bonus gives a kind of attack over a Fire, which is what shots are planned as. */
const diceOverFire = ({ judge, mech }: Outlook, kind: VolleyKind): number =>
  accuracyBonus(judge, mech, kind) - accuracyBonus(judge, mech, 'fire');

/** E6. The same volley at the part where it does most. */
function aimed(outlook: Outlook, shot: Shot): Deed {
  const { judge, mech, frame } = outlook;
  const { volley } = shot;
  const foe = mechOf(judge.state, volley.target);
  const waived = effectsOn(judge, mech, 'ignorePenalty', foe).some(({ effect }) => effect.penalty === 'aimedShot');
  const more = diceOverFire(outlook, 'aimedShot') - (waived ? 0 : judge.pack.numbers.conditions.aimedShot);
  const chance = more === 0 ? shot.chance : volleyChance(volley, more, frame.reroll);
  const { parts, core } = appraisalOf(judge, foe);
  let [best, most] = [core, 0];
  for (const part of parts) {
    const harm = part.part === 'legs' && volley.wall !== null ? 0 : volleyWorth(judge, volley, chance, part);
    if (harm > most) [best, most] = [part, harm];
  }
  return deedOf(shot, { type: 'aimedShot', ...orderOf(volley), part: best.part }, most);
}

/** E5. For each pair of weapons and ammunition, only their best targets are worth a thought. */
function barrages(outlook: Outlook, fired: readonly Shot[]): Deed[] {
  const { judge, frame } = outlook;
  const more = diceOverFire(outlook, 'barrage');
  const harmOf = ({ volley }: Shot): number => volleyWorth(judge, volley, volleyChance(volley, more, frame.reroll));
  const shots = more === 0 ? fired : fired.map((shot) => ({ ...shot, harm: harmOf(shot) }));
  const isRival = (a: Shot, b: Shot): boolean => a.volley.weapon === b.volley.weapon && a.volley.ammo === b.volley.ammo;
  const best = shots.filter((shot) => !shots.some((other) => isRival(shot, other) && other.harm > shot.harm));
  const deeds: Deed[] = [];
  best.forEach((first, place) => {
    for (const second of best.slice(place + 1)) {
      if (second.volley.weapon === first.volley.weapon) continue;
      const command: Answer = { type: 'barrage', volleys: [orderOf(first.volley), orderOf(second.volley)] };
      const deed = deedOf(first, command, first.harm);
      if (deed.lock?.target === second.volley.target) deed.lock.gain += second.harm * second.lockShare;
      deed.harm += second.harm;
      deed.besides += second.besides;
      deed.heat += second.volley.heat + judge.pack.numbers.activation.barrageHeat;
      deeds.push(deed);
    }
  });
  return deeds;
}

/** E4 to E6. The ways to shoot from where the outlook's mech stands, at the targets worth at least a `share` of the best. */
export function shootingDeeds(outlook: Outlook, canFire: boolean, canFull: boolean, share: number): Deed[] {
  if (!canFire && !canFull) return [];
  const shots = legalShots(outlook, share);
  const fired = canFire ? shots.map((shot) => deedOf(shot, { type: 'fire', ...orderOf(shot.volley) }, shot.harm)) : [];
  return canFull ? [...fired, ...shots.map((shot) => aimed(outlook, shot)), ...barrages(outlook, shots)] : fired;
}
