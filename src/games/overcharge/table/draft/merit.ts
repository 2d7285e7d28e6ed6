import { sum } from '../../../../engine/core/sum';
import { planFight } from '../../../../engine/overcharge/actions/fight';
import { defenceOf } from '../../../../engine/overcharge/attack/damage';
import type { Action } from '../../../../engine/overcharge/model/commands';
import { unitOf } from '../../../../engine/overcharge/model/state';
import { hpLeft, isEmpty } from '../../../../engine/overcharge/model/unit';
import { hitOdds } from '../../../../engine/overcharge/odds/bare';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit } from '../../../../engine/overcharge/turn/current';

/** Orders what the table suggests. A Fight is worth about its damage, less twice what it does to friends. */
export function meritOf(scene: Scene, action: Action): number {
  if (action.type !== 'fight') return action.type === 'rodeo' ? 0.5 : 50;
  const own = activeUnit(scene);
  const plan = planFight(scene, own, action);
  const worth = plan.targets.map(({ unit: id }) => {
    const unit = unitOf(scene.state, id);
    const damage = Math.min(hpLeft(unit), hitOdds(plan, defenceOf(unit), Infinity).meanDamage) + 0.1;
    return damage * (unit.side === own.side ? -2 : isEmpty(unit) || unit.downed ? 0.3 : 1);
  });
  return sum(worth) * (action.thrown ? 0.5 : 1);
}
