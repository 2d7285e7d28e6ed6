import type { Hex } from '../../../../engine/core/hex';
import { actionRefusal, apFor, itemIn, takeAction } from '../../../../engine/overcharge/actions/actions';
import { planFight } from '../../../../engine/overcharge/actions/fight';
import { beginAttack } from '../../../../engine/overcharge/attack/resolve';
import type { Action } from '../../../../engine/overcharge/model/commands';
import { battleOf } from '../../../../engine/overcharge/model/state';
import { emit, playOn, type Scene } from '../../../../engine/overcharge/scene';
import { activeUnit, turnIn } from '../../../../engine/overcharge/turn/current';
import { changeHeat } from '../../../../engine/overcharge/unit/heat';

export const OVERCHARGE: Action = { type: 'overcharge' };

/** The AP that Overcharge could still add to the turn. */
export const spareAp = (scene: Scene): number =>
  actionRefusal(scene, OVERCHARGE) ? 0 : scene.pack.numbers.actions.overchargeAp;

/** For asking what could be done, whatever it costs. */
export function withAnyAp(scene: Scene): Scene {
  const { pack, state } = scene;
  return { pack, state: { ...state, battle: { ...battleOf(state), turn: { ...turnIn(scene), ap: 99 } } } };
}

/** With the active unit somewhere else, and nothing paid. */
export function movedTo(scene: Scene, hex: Hex, altitude: number): Scene {
  const { pack, state } = scene;
  const unit = activeUnit(scene);
  return { pack, state: { ...state, units: state.units.with(unit.id, { ...unit, hex, altitude }) } };
}

/** The game after a legal action. Of a Fight or a Rodeo it has only the price, with any Heat from one's own area. */
export function taken(scene: Scene, action: Action): Scene {
  const play = playOn(scene, { roll: () => 1 });
  const unit = activeUnit(play);
  if (action.type !== 'fight' && action.type !== 'rodeo') takeAction(play, action);
  else emit(play, { type: 'acted', unit: unit.id, action: action.type, item: itemIn(action), ap: apFor(play, action) });
  if (action.type === 'fight') {
    const plan = planFight(scene, activeUnit(scene), action);
    beginAttack(play, unit, plan);
    if (plan.targets.some((target) => target.unit === unit.id))
      changeHeat(play, unit, plan.arm.weapon.heat ?? 0, 'attack');
  }
  return { pack: play.pack, state: play.state };
}
