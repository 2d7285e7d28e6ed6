import { distance } from '../../core/hex';
import { terrainAt } from '../board/map';
import { whileCharging } from '../mech/abilities';
import { changeHeat } from '../mech/heat';
import { eDef, hasCritical, isWhole, sensors, speed } from '../mech/stats';
import { contactRefusal } from '../melee/exchange';
import type { CommandOf } from '../model/commands';
import { frameOf, mechOf } from '../model/lookup';
import { PART_NAMES } from '../model/names';
import { type Refusal, refuse } from '../../core/refusal';
import type { Mech } from '../model/state';
import type { Action, VolleyOrder } from '../model/terms';
import { declareMove } from '../movement/move';
import { routeRefusal } from '../movement/steps';
import { boardIn, emit, type Play, type Scene, sightIn } from '../scene';
import { enemyRefusal, sightRefusal, volleyRefusal } from '../shot/targeting';
import { weaponRefusal } from '../shot/weapons';
import { declareAttack } from './attack';
import type { Location } from '../pack/build';

/** An action's own rule. Its place in the budget (E1) is checked and paid for it. */
export interface ActionRule<C> {
  refusal?: (scene: Scene, mech: Mech, command: C) => Refusal | null;
  perform(play: Play, mech: Mech, command: C): void;
}

export type ShootCommand = CommandOf<'fire' | 'barrage' | 'aimedShot'>;

/** Field by field, so that only an Aimed Shot can name a part. */
export function ordersOf(command: ShootCommand): VolleyOrder[] {
  if (command.type === 'barrage') return command.volleys.map(({ weapon, ammo, target }) => ({ weapon, ammo, target }));
  const { weapon, ammo, target } = command;
  return [command.type === 'aimedShot' ? { weapon, ammo, target, part: command.part } : { weapon, ammo, target }];
}

/** E4 to E6. */
const shoot: ActionRule<ShootCommand> = {
  refusal(scene, mech, command) {
    const [first, second] = ordersOf(command) as [VolleyOrder, VolleyOrder?];
    if (first.weapon === second?.weapon) return refuse('sameWeapon', 'E5', 'A Barrage needs two different weapons.');
    return volleyRefusal(scene, mech, first) ?? (second ? volleyRefusal(scene, mech, second) : null);
  },
  perform(play, mech, command) {
    const orders = ordersOf(command);
    declareAttack(
      play,
      mech,
      command.type,
      orders.map(({ target }) => target),
      orders,
    );
  },
};

const lockRoll = (mech: Mech, target: Mech, die: number): { total: number; locked: boolean } => {
  const total = die + mech.spec.pilot.systems;
  return { total, locked: total >= eDef(target) };
};

/** E3. */
export function lockChance(mech: Mech, target: Mech): number {
  const need = eDef(target) - lockRoll(mech, target, 0).total;
  return Math.max(0, Math.min(20, 21 - need)) / 20;
}

/** E3, H2. */
export function ventAmount(scene: Scene, mech: Mech): number {
  const { activation, terrain } = scene.pack.numbers;
  return activation.ventHeat + (terrainAt(boardIn(scene), mech.hex) === 'water' ? terrain.waterVent : 0);
}

/** E10. The critical effects that a mech could end, or null alone if it has none. */
export const stabilizings = ({ criticals }: Mech): (Location | null)[] => (criticals.length > 0 ? criticals : [null]);

export const ACTION_RULES: { [A in Action]: ActionRule<CommandOf<A>> } = {
  fire: shoot,
  barrage: shoot,
  aimedShot: shoot,
  boost: {
    perform(play, mech) {
      const mp = frameOf(play.state, 'activation').mp + speed(mech, play.pack.numbers);
      emit(play, { type: 'mpChanged', mech: mech.id, mp, why: 'boost' });
    },
  },
  lockOn: {
    refusal(scene, mech, command) {
      if (!isWhole(mech, 'head'))
        return refuse('noHead', 'F7', `${mech.spec.name} has lost its Head, and cannot Lock On.`);
      if (hasCritical(mech, 'head'))
        return refuse('static', 'F8', `${mech.spec.name}'s Head has Static, and cannot Lock On.`);
      const unfit = enemyRefusal(scene, mech, command.target, 'E3');
      if (unfit) return unfit;
      const target = mechOf(scene.state, command.target);
      if (target.locked) return refuse('alreadyLocked', 'E3', `${target.spec.name} is already Locked.`);
      const away = distance(mech.hex, target.hex);
      if (away > sensors(mech)) {
        return refuse(
          'beyondSensors',
          'E3',
          `${target.spec.name} is ${away} hexes away, beyond Sensors of ${sensors(mech)}.`,
        );
      }
      const sight = sightIn(scene, mech.hex, target.hex);
      return sight.clear ? null : sightRefusal(scene, sight, target);
    },
    perform(play, mech, command) {
      const target = mechOf(play.state, command.target);
      const die = play.dice.roll(20, 'lock');
      emit(play, {
        type: 'lockRolled',
        mech: mech.id,
        target: target.id,
        die,
        eDef: eDef(target),
        ...lockRoll(mech, target, die),
      });
    },
  },
  brace: { perform: (play, mech) => emit(play, { type: 'stateGained', mech: mech.id, state: 'braced' }) },
  prepare: { perform: (play, mech) => emit(play, { type: 'stateGained', mech: mech.id, state: 'prepared' }) },
  vent: {
    refusal: (_, mech) => (mech.heat > 0 ? null : refuse('noHeat', 'E3', `${mech.spec.name} has no Heat to vent.`)),
    perform: (play, mech) => changeHeat(play, mech, -ventAmount(play, mech), 'vent'),
  },
  overwatch: {
    refusal: (_, mech, { weapon }) => weaponRefusal(mech, weapon, 'standard'),
    perform: (play, mech, { weapon, aim, level }) =>
      emit(play, { type: 'overwatchSet', mech: mech.id, watch: { weapon, aim, level } }),
  },
  melee: {
    refusal: (scene, mech, { target }) =>
      enemyRefusal(scene, mech, target, 'E8') ?? contactRefusal(scene, mech.hex, mechOf(scene.state, target), 'E8'),
    perform: (play, mech, { target }) => declareAttack(play, mech, 'melee', [target]),
  },
  charge: {
    refusal: (scene, mech, { target, route }) =>
      enemyRefusal(scene, mech, target, 'E9') ??
      routeRefusal(whileCharging(scene), mech, route, speed(mech, scene.pack.numbers)) ??
      contactRefusal(scene, route.at(-1) ?? mech.hex, mechOf(scene.state, target), 'E9'),
    perform(play, mech, { target, route }) {
      declareAttack(play, mech, 'charge', [target]);
      declareMove(play, mech, route, speed(mech, play.pack.numbers));
    },
  },
  stabilize: {
    refusal(_, mech, { part }) {
      if (part)
        return hasCritical(mech, part)
          ? null
          : refuse('noSuchCritical', 'E10', `The ${PART_NAMES[part]} has no critical effect.`);
      if (mech.criticals.length > 0) return refuse('pickCritical', 'E10', 'Name the critical effect to end.');
      return mech.heat > 0
        ? null
        : refuse('nothingToStabilize', 'E10', `${mech.spec.name} has no Heat and no critical effect.`);
    },
    perform(play, mech, { part }) {
      changeHeat(play, mech, -mech.heat, 'stabilize');
      if (part) emit(play, { type: 'criticalEnded', mech: mech.id, part });
    },
  },
};
