import { roughDamage } from '../../bots/estimate';
import { planBackupFire, planDeclared } from '../../../../engine/ironsprue/flow/attack';
import type { CommandOf } from '../../../../engine/ironsprue/model/commands';
import type { DecisionOf } from '../../../../engine/ironsprue/model/decisions';
import { frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { present } from '../../../../engine/core/inconsistency';
import { sceneAtStep } from '../../../../engine/ironsprue/movement/ahead';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { planAttack } from '../../../../engine/ironsprue/shot/plan';
import type { Forecast } from '../shownOdds';
import type { Plan } from '../planning';
import type { Draft } from './draft';
import { bestOrder } from './volleys';

/** E7. With no hex picked, it offers the one where the volley would do most. */
export function draftOverwatchShot(scene: Scene, { mech, options }: DecisionOf<'overwatch'>, plan: Plan): Draft {
  const { path, mech: target } = frameOf(scene.state, 'move');
  const { weapon } = present(mechOf(scene.state, mech).overwatch, 'Overwatch');
  const shots = options.map((command) => {
    const there = sceneAtStep(scene, command.step);
    const order = { weapon, ammo: command.ammo, target };
    const attack = planAttack(there, mechOf(there.state, mech), 'overwatch', [order]);
    const damage = roughDamage(present(attack.volleys[0], 'volley'), scene.pack.numbers.shot);
    const merit =
      (path[command.step] === plan.hex ? 2000 : 0) +
      (command.ammo === (plan.first?.ammo ?? 'standard') ? 1000 : 0) +
      damage;
    return { command, order, forecast: { scene: there, attack }, merit };
  });
  const { command, order, forecast } = present(shots.sort((a, b) => b.merit - a.merit)[0], 'shot');
  const choices = path.filter((_, step) => options.some((option) => option.step === step));
  const shown = { mech, target, orders: [order], forecast, choices, hex: path[command.step] };
  return { commands: [command], label: 'Fire at that hex', refusal: null, scene: forecast.scene, ...shown };
}

/** E2. */
export function draftBackupFire(scene: Scene, { mech, options }: DecisionOf<'backupFire'>, { first }: Plan): Draft {
  const target = frameOf(scene.state, 'attack').mech;
  const shooter = mechOf(scene.state, mech);
  const orders = options.map(({ weapon, ammo }) => ({ weapon, ammo, target }));
  const chosen = orders.filter(
    ({ weapon, ammo }) => weapon === (first?.weapon ?? weapon) && ammo === (first?.ammo ?? ammo),
  );
  const order = present(bestOrder(scene, shooter, chosen) ?? orders[0], 'weapon');
  const command = { type: 'backupFire', weapon: order.weapon, ammo: order.ammo } as const;
  const forecast = { scene, attack: planBackupFire(scene, shooter, command) };
  return { commands: [command], label: 'Backup Fire', refusal: null, scene, mech, target, orders: [order], forecast };
}

/** E2. The declared attack with one more defence, or with none. */
export function defenceForecast(scene: Scene, by: number, option: CommandOf<'defend'> | null): Forecast {
  const more = option ? [{ kind: option.kind, target: option.target, by }] : [];
  return { scene, attack: present(planDeclared(scene, frameOf(scene.state, 'attack'), more), 'ranged attack') };
}

export function draftDefence(scene: Scene, { mech, options }: DecisionOf<'defence'>, plan: Plan): Draft {
  const option = present(
    plan.option === undefined ? (options.find(({ kind }) => kind === 'guard') ?? options[0]) : options[plan.option],
    'defence',
  );
  const forecast = defenceForecast(scene, mech, option);
  const shown = { mech, target: option.target, orders: frameOf(scene.state, 'attack').volleys, forecast };
  return { commands: [option], label: option.kind === 'guard' ? 'Guard' : 'Evade', refusal: null, scene, ...shown };
}
