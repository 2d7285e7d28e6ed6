import { offersOf } from '../../../../engine/overcharge/actions/actions';
import { planFight } from '../../../../engine/overcharge/actions/fight';
import { defenceOf } from '../../../../engine/overcharge/attack/damage';
import { footprintOf } from '../../../../engine/overcharge/board/footprint';
import { hexesApart } from '../../../../engine/overcharge/board/space';
import { isMech, isPresent, type Unit } from '../../../../engine/overcharge/model/unit';
import { type HitOdds, hitOdds } from '../../../../engine/overcharge/odds/bare';
import { type Danger, threatsTo } from '../../../../engine/overcharge/odds/threats';
import type { Weapon } from '../../../../engine/overcharge/pack/catalogue';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit, turnIn } from '../../../../engine/overcharge/turn/current';
import { bestOf } from '../../../../sim/choose';
import { spanOf } from '../draft/span';
import { stepsMerit, stepsOf } from '../draft/steps';
import { spareAp } from '../draft/supposing';
import { EMPTY_PLAN } from '../planning';

/** The Fight that a click on an enemy would plan, with no further move. */
export interface Opening {
  target: Unit;
  weapon: Weapon;
  odds: HitOdds;
  overcharge: boolean;
}

/** For the active unit where it stands, with the AP that it has left. */
function openingsIn(scene: Scene): Opening[] {
  const own = activeUnit(scene);
  const fights = offersOf(scene).filter(({ type, ap }) => type === 'fight' && ap <= turnIn(scene).ap + spareAp(scene));
  return scene.state.units.flatMap((target) => {
    if (!isPresent(target) || target.side === own.side || (isMech(target) && !isMech(own))) return [];
    const gap = hexesApart(footprintOf(own), footprintOf(target));
    const tried = fights
      .filter((choice) => gap <= spanOf(scene, choice))
      .map((choice) => stepsOf(scene, { ...EMPTY_PLAN, choice, target: target.id }));
    const best = bestOf(tried, stepsMerit);
    if (!best || best.refusal || best.action?.type !== 'fight') return [];
    const plan = planFight(scene, own, best.action);
    const odds = hitOdds(plan, defenceOf(target), scene.pack.numbers.trauma.damage);
    return [{ target, weapon: plan.arm.weapon, odds, overcharge: best.overcharged }];
  });
}

/** Whom the active unit could Fight from where a move ends, and who could Fight it there. */
export interface Prospects {
  openings: Opening[];
  dangers: Danger[];
}

export const prospectsIn = (after: Scene): Prospects => ({
  openings: openingsIn(after),
  dangers: threatsTo(after, activeUnit(after)),
});
