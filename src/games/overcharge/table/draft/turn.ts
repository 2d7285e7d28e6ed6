import type { Hex } from '../../../../engine/core/hex';
import { capitalise } from '../../../../engine/core/text';
import { canAct } from '../../../../engine/overcharge/actions/actions';
import { planFight } from '../../../../engine/overcharge/actions/fight';
import { meltdownsDue } from '../../../../engine/overcharge/attack/meltdown';
import type { AttackPlan } from '../../../../engine/overcharge/attack/plan';
import { footprintOf } from '../../../../engine/overcharge/board/footprint';
import type { Action } from '../../../../engine/overcharge/model/commands';
import { isPresent } from '../../../../engine/overcharge/model/unit';
import { fallDamage } from '../../../../engine/overcharge/movement/falling';
import { hazardAmong } from '../../../../engine/overcharge/movement/hazards';
import { attackOdds, meltdownOdds } from '../../../../engine/overcharge/odds/odds';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { fallsAtTurnEnd } from '../../../../engine/overcharge/turn/turn';
import { listed } from '../../../../saves/words';
import { actionLabel } from '../../words/choices';
import { NO_ACTION, type Plan } from '../planning';
import { hexChoices, targetIn } from './aiming';
import type { Draft, TurnEnd } from './draft';
import { type Steps, stepsOf } from './steps';

function turnEndOf({ after, move }: Steps, ending: boolean): TurnEnd {
  const unit = activeUnit(after);
  const hexes = unit.fallen + unit.altitude;
  const falls = fallsAtTurnEnd(after);
  // O11. One that strikes on the way does not strike again.
  const isExposed = isPresent(unit) && (unit.altitude === 0 || falls) && !move?.preview.hazard;
  return {
    now: ending || !canAct(after),
    meltdowns: meltdownsDue(after).map((meltdown) => ({ ...meltdown, odds: meltdownOdds(after, meltdown) })),
    fall: falls ? { hexes, damage: fallDamage(after.pack, hexes) } : null,
    hazard: isExposed ? hazardAmong(after, unit, footprintOf(unit)) : null,
  };
}

function aimOf(scene: Scene, action: Action): Draft['aim'] {
  const { hex: from, gear } = activeUnit(scene);
  const unit = targetIn(action);
  const hexOf = (): Hex | null | undefined => {
    if (action.type === 'fight' && action.aim.kind === 'area') return action.aim.hex;
    if (action.type === 'interact') return boardIn(scene).things[action.thing]?.hex;
    if (action.type === 'pickUp') return gear[action.slot]?.thrownTo;
    return 'hex' in action ? action.hex : scene.state.units[unit ?? -1]?.hex;
  };
  const at = hexOf();
  return typeof at === 'number' ? { from, at, unit } : undefined;
}

/** What a draft shows of an attack. */
export function attackDraft(scene: Scene, plan: AttackPlan, direction = 0): Pick<Draft, 'attack' | 'area'> {
  const { area } = plan.arm.weapon;
  return {
    attack: { plan, odds: attackOdds(scene, plan) },
    area: area === 'single' ? undefined : { hex: plan.at, direction, hexes: plan.area, turns: area !== 'blast' },
  };
}

export function draftTurn(before: Scene, plan: Plan, hover: Hex | null): Draft {
  const ending = plan.ending === true;
  const steps = stepsOf(before, ending ? { ...plan, ...NO_ACTION } : plan, hover);
  const { commands, refusal, scene, after, overcharged, move, offer, action } = steps;
  const shown = refusal && action ? [...commands, action] : commands;
  const names = [...shown.map((each) => actionLabel(before, each)), ...(ending ? ['end turn'] : [])];
  return {
    commands: ending ? [...commands, { type: 'endTurn' }] : commands,
    label: capitalise(listed(names)),
    refusal,
    scene,
    after,
    unit: activeUnit(before).id,
    overcharged,
    move,
    choice: offer && { type: offer.type, item: offer.item },
    action,
    aim: action && aimOf(scene, action),
    ...(action?.type === 'fight' &&
      attackDraft(
        scene,
        planFight(scene, activeUnit(scene), action),
        action.aim.kind === 'area' ? action.aim.direction : 0,
      )),
    choices: offer && plan.choice && hexChoices(scene, offer, plan),
    turnEnd: turnEndOf(steps, ending),
  };
}
