import { aimBetween } from '../../../../engine/core/cone';
import type { Hex } from '../../../../engine/core/hex';
import { heightAt } from '../../../../engine/ironsprue/board/map';
import { ordersOf, type ShootCommand } from '../../../../engine/ironsprue/flow/actions';
import { budgetRefusal } from '../../../../engine/ironsprue/flow/activation';
import { actionOptions, nearestEnemies } from '../../../../engine/ironsprue/flow/options';
import { isWhole } from '../../../../engine/ironsprue/mech/stats';
import { activeMech, isAlive, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Action, Watch } from '../../../../engine/ironsprue/model/terms';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import { planAttack } from '../../../../engine/ironsprue/shot/plan';
import { type Gun, longRange, profileOf, usableGuns } from '../../../../engine/ironsprue/shot/weapons';
import { refusalOf } from '../../../../engine/ironsprue/perform';
import { listed } from '../../../../saves/words';
import type { Plan } from '../planning';
import { type ActionDraft, actionName, type Draft, isBattleAction, whyNot } from './draft';
import { completeOrder } from './volleys';
import { boostWords, chargeThrough, walkCommands, walkThrough } from './walk';
import { draftBattleAction } from './battleActions';

function shootCommand(scene: Scene, mech: Mech, plan: Plan, type: ShootCommand['type']): ShootCommand | undefined {
  const first = completeOrder(scene, mech, { ...plan.first, target: plan.target });
  if (!first) return undefined;
  if (type === 'fire') return { type, ...first };
  if (type === 'aimedShot') {
    const target = mechOf(scene.state, first.target);
    const arm = (['rightArm', 'leftArm'] as const).find((part) => isWhole(target, part));
    return { type, ...first, part: plan.part ?? arm ?? 'core' };
  }
  const same = completeOrder(scene, mech, { target: first.target, ...plan.second }, first.weapon);
  const any = completeOrder(scene, mech, { ...plan.second }, first.weapon);
  const commands = [same, any].flatMap((second): ShootCommand[] =>
    second ? [{ type, volleys: [first, second] }] : [],
  );
  return commands.find((command) => !refusalOf(scene, command)) ?? commands[0];
}

function draftShot(scene: Scene, mech: Mech, plan: Plan, type: ShootCommand['type']): ActionDraft {
  const command = shootCommand(scene, mech, plan, type);
  if (!command) return { target: plan.target };
  const orders = ordersOf(command);
  const forecast = refusalOf(scene, command) ? undefined : { scene, attack: planAttack(scene, mech, type, orders) };
  return { command, orders, target: orders[0]?.target, forecast };
}

/** E7. The cone that points at a hex, on that hex's elevation. */
export function coneToward(scene: Scene, hex: Hex): Pick<Watch, 'aim' | 'level'> {
  return { aim: aimBetween(activeMech(scene.state).hex, hex), level: heightAt(boardIn(scene), hex) };
}

function draftOverwatch(scene: Scene, mech: Mech, plan: Plan, hover: Hex | null): ActionDraft {
  const reach = (gun: Gun): number => longRange(profileOf(gun, 'standard'), scene.pack.numbers.shot);
  const weapon = plan.first?.weapon ?? usableGuns(mech).sort((a, b) => reach(b) - reach(a))[0]?.mount;
  if (!weapon) return {};
  const toward = hover !== null && hover !== mech.hex ? hover : (nearestEnemies(scene, mech)[0]?.hex ?? mech.hex);
  const watch = { weapon, ...(plan.cone ?? coneToward(scene, toward)) };
  return { command: { type: 'overwatch', ...watch }, watch };
}

function draftCharge(scene: Scene, plan: Plan): ActionDraft {
  const options = actionOptions(scene, 'charge');
  const target = plan.target ?? options[0]?.target;
  if (target === undefined) return {};
  const ends = options.filter((option) => option.target === target).flatMap(({ route }) => route.slice(-1));
  const [cheapest] = ends.flatMap((end) => chargeThrough(scene, [end]) ?? []).sort((a, b) => a.cost - b.cost);
  const charge = plan.chargeStops.length > 0 ? chargeThrough(scene, plan.chargeStops) : cheapest;
  return { command: charge && { type: 'charge', target, route: charge.route }, charge, target, choices: ends };
}

function draftAction(scene: Scene, mech: Mech, plan: Plan, action: Action, hover: Hex | null): ActionDraft {
  switch (action) {
    case 'fire':
    case 'barrage':
    case 'aimedShot':
      return draftShot(scene, mech, plan, action);
    case 'lockOn':
    case 'melee': {
      const target = plan.target ?? actionOptions(scene, action)[0]?.target;
      return target === undefined ? {} : { command: { type: action, target }, target };
    }
    case 'overwatch':
      return draftOverwatch(scene, mech, plan, hover);
    case 'charge':
      return draftCharge(scene, plan);
    case 'stabilize':
      return { command: { type: action, part: plan.part ?? mech.criticals[0] ?? null } };
    default:
      return { command: { type: action } };
  }
}

/** A planned move, and then an action from where it ends. Picking an enemy with no action chosen means Fire. */
export function draftActivation(now: Scene, plan: Plan, hover: Hex | null): Draft {
  const walk = walkThrough(now, plan.stops);
  const after = walk?.preview.after ?? now;
  const survives = isAlive(activeMech(after.state));
  const scene = survives ? after : now;
  const mech = activeMech(scene.state);
  const moves = walk ? [...boostWords(walk), 'Move'] : [];
  const implied = plan.target !== undefined && !budgetRefusal(scene, mech, 'fire') ? 'fire' : undefined;
  const action = survives ? (plan.action ?? implied) : undefined;
  const moving = { commands: walkCommands(walk), label: listed(moves), refusal: null, scene, walk, mech: mech.id };
  if (plan.ending) return { ...moving, commands: [{ type: 'endActivation' }], label: 'End without acting' };
  if (!action) return moving;
  const { command, ...shown } = isBattleAction(action)
    ? draftBattleAction(scene, mech, plan, action)
    : draftAction(scene, mech, plan, action, hover);
  const tooFar = `${mech.spec.name} cannot get next to that enemy within its Speed.`;
  const unreachable = { code: 'noCharge', rule: 'E9', message: tooFar };
  return {
    ...moving,
    ...shown,
    action,
    label: listed([...moves, actionName(action)]),
    commands: command ? [...moving.commands, command] : [],
    refusal: command ? refusalOf(scene, command) : (whyNot(scene, action) ?? unreachable),
  };
}
