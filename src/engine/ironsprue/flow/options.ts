import { AIM_COUNT } from '../../core/cone';
import { ENDS } from '../board/ends';
import { distance, neighbours } from '../../core/hex';
import { lookUp } from '../build/assemble';
import { teamFault, TRIOS } from '../build/legality';
import { whileCharging } from '../mech/abilities';
import { flies, speed } from '../mech/stats';
import { throwHexes } from '../melee/grapple';
import { bonusDice } from '../melee/pool';
import { attackSuccesses, foeIn, suggestedParry } from '../melee/strike';
import type { CommandOf } from '../model/commands';
import type { Decision, DecisionOf } from '../model/decisions';
import { activeMech, enemiesOf, fighterOf, frameOf, mechOf, playerOf } from '../model/lookup';
import { type Refusal, refuse } from '../../core/refusal';
import type { Mech } from '../model/state';
import { type Action, ACTIONS, BATTLE_ACTIONS, type BattleAction, type VolleyOrder } from '../model/terms';
import { reachOf, routeOf, routeTo, type Way, waysOf } from '../movement/reach';
import { routeRefusal } from '../movement/steps';
import type { Side } from '../../core/sides';
import { LOCATIONS, MOUNTS } from '../pack/build';
import { boardIn, type Scene } from '../scene';
import { volleyOrders, volleyRefusal } from '../shot/targeting';
import { gunsOf, usableGuns } from '../shot/weapons';
import { ACTION_RULES, stabilizings } from './actions';
import { budgetRefusal, mayAct } from './activation';
import { type Answer, answerRefusal } from './commands';
import { freeDeploymentHexes, mechsToPlace } from './deployment';
import { nextMechs } from './rounds';
import { BATTLE_ACTION_RULES, battleActionOptions } from '../battle/actions';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const nearestEnemies = ({ state }: Scene, mech: Mech): Mech[] =>
  enemiesOf(state, mech).sort((a, b) => distance(mech.hex, a.hex) - distance(mech.hex, b.hex));

/** `flat`, which is several times slower in Node 20. */
function joined<T>(lists: T[][]): T[] {
  const all: T[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

const ordersFor = (scene: Scene, mech: Mech): VolleyOrder[] =>
  joined(nearestEnemies(scene, mech).map(({ id }) => volleyOrders(mech, id)));

/** E7. The elevations that the map has. */
export const levelsOf = (scene: Scene): readonly number[] => boardIn(scene).levels;

/** For each action, the commands worth checking. A Charge takes the cheapest route to each hex beside its target. */
const CANDIDATES: { [A in Action]: (scene: Scene, mech: Mech) => CommandOf<A>[] } = {
  fire: (scene, mech) =>
    ordersFor(scene, mech).map(({ weapon, ammo, target }) => ({ type: 'fire', weapon, ammo, target })),
  boost: () => [{ type: 'boost' }],
  lockOn: (scene, mech) => nearestEnemies(scene, mech).map(({ id }) => ({ type: 'lockOn', target: id })),
  brace: () => [{ type: 'brace' }],
  vent: () => [{ type: 'vent' }],
  prepare: () => [{ type: 'prepare' }],
  barrage(scene, mech) {
    const orders = ordersFor(scene, mech).filter((order) => !volleyRefusal(scene, mech, order));
    return orders.flatMap((first) =>
      orders
        .filter(({ weapon }) => weapon !== first.weapon)
        .map((second): CommandOf<'barrage'> => ({ type: 'barrage', volleys: [first, second] })),
    );
  },
  aimedShot: (scene, mech) =>
    joined(
      ordersFor(scene, mech).map((order) => {
        const { weapon, ammo, target } = order;
        // What refuses the volley refuses it at every part, and one of them is enough to say why.
        const parts = volleyRefusal(scene, mech, order) ? LOCATIONS.slice(0, 1) : LOCATIONS;
        return parts.map((part) => ({ type: 'aimedShot' as const, weapon, ammo, target, part }));
      }),
    ),
  overwatch(scene, mech) {
    const watches: CommandOf<'overwatch'>[] = [];
    for (const { mount } of gunsOf(mech)) {
      for (const level of levelsOf(scene)) {
        for (let aim = 0; aim < AIM_COUNT; aim++) watches.push({ type: 'overwatch', weapon: mount, aim, level });
      }
    }
    return watches;
  },
  melee: (scene, mech) => nearestEnemies(scene, mech).map(({ id }) => ({ type: 'melee', target: id })),
  charge(scene, mech) {
    const budget = speed(mech, scene.pack.numbers);
    const near = nearestEnemies(scene, mech).filter(({ hex }) => distance(mech.hex, hex) <= budget + 1);
    if (near.length === 0) return [];
    const reach = reachOf(whileCharging(scene), mech, budget);
    return near.flatMap((target) =>
      neighbours(target.hex).flatMap((hex) => {
        const route = routeTo(reach, hex);
        return route?.length ? [{ type: 'charge' as const, target: target.id, route }] : [];
      }),
    );
  },
  stabilize: (_, mech) => stabilizings(mech).map((part) => ({ type: 'stabilize', part })),
};

function activation({ state }: Scene): DecisionOf<'activation'> {
  const { id, side } = activeMech(state);
  return { kind: 'activation', side, mech: id };
}

/** Every legal way for the active mech to take an action. */
export function actionOptions<A extends Action>(scene: Scene, action: A): CommandOf<A>[] {
  const mech = activeMech(scene.state);
  if (!mayAct(scene, mech) || budgetRefusal(scene, mech, action)) return [];
  const candidates: CommandOf<A>[] = CANDIDATES[action](scene, mech);
  const { refusal } = ACTION_RULES[action];
  return refusal ? candidates.filter((command) => !refusal(scene, mech, command)) : candidates;
}

/** Why an action with nothing even worth checking cannot be taken. */
function emptyRefusal(mech: Mech, action: Action): Refusal {
  const { name } = mech.spec;
  if (action === 'charge') return refuse('noCharge', 'E9', `${name} cannot move next to an enemy within its Speed.`);
  if (action !== 'barrage') return refuse('noWeapon', 'E4', `${name} has no ranged weapon.`);
  if (usableGuns(mech).length < 2) return refuse('oneWeapon', 'E5', `A Barrage needs two working ranged weapons.`);
  return refuse('noTargets', 'E5', 'A Barrage needs two weapons that each have an enemy in range and sight.');
}

/** Why the active mech cannot take an action at all: the reason that comes nearest to working. Null if it can. */
export function actionRefusal(scene: Scene, action: Action): Refusal | null {
  const mech = activeMech(scene.state);
  const unaffordable = budgetRefusal(scene, mech, action);
  if (unaffordable) return unaffordable;
  const refusals: Refusal[] = [];
  for (const command of CANDIDATES[action](scene, mech)) {
    const refusal = answerRefusal(scene, command, activation(scene));
    if (!refusal) return null;
    refusals.push(refusal);
  }
  if (refusals.every(({ code }) => code === 'notAdjacent') && action === 'melee') {
    return refuse('notAdjacent', 'E8', `No enemy is adjacent to ${mech.spec.name}.`);
  }
  const coded = (code: string): Refusal | undefined => refusals.find((refusal) => refusal.code === code);
  return coded('tooHigh') ?? coded('noSight') ?? coded('outOfRange') ?? refusals[0] ?? emptyRefusal(mech, action);
}

/** The cheapest way to each other hex that the active mech can reach with its unspent MP. */
export function openWays(scene: Scene): Way[] {
  const mech = activeMech(scene.state);
  const { mp } = frameOf(scene.state, 'activation');
  return mech.prone || mp === 0 ? [] : waysOf(scene, mech, mp).slice(1);
}

export const moveBy = (way: Way): CommandOf<'move'> => ({ type: 'move', route: routeOf(way) });

export const moveOptions = (scene: Scene): CommandOf<'move'>[] => openWays(scene).map(moveBy);

function canStep(scene: Scene): boolean {
  const mech = activeMech(scene.state);
  const { mp } = frameOf(scene.state, 'activation');
  if (flies(mech)) return openWays(scene).length > 0;
  return mp > 0 && neighbours(mech.hex).some((hex) => !routeRefusal(scene, mech, [hex], mp));
}

const ACTIVATION_COMMANDS = ['move', ...ACTIONS, 'stand', 'endActivation'] as const;
type ActivationCommand = (typeof ACTIVATION_COMMANDS)[number] | BattleAction;

/** The types of command that an activation of this game may be answered with. */
export const activationCommands = ({ state }: Scene): ActivationCommand[] =>
  state.battle ? [...ACTIVATION_COMMANDS, ...BATTLE_ACTIONS] : [...ACTIVATION_COMMANDS];

const isBattleAction = (type: ActivationCommand): type is BattleAction => type in BATTLE_ACTION_RULES;

/** The active mech's legal commands of one type. */
export function activationOptions(scene: Scene, type: ActivationCommand): Answer[] {
  if (type === 'move') return moveOptions(scene);
  if (isBattleAction(type)) return battleActionOptions(scene, type);
  if (type !== 'stand' && type !== 'endActivation') return actionOptions(scene, type);
  return answerRefusal(scene, { type }, activation(scene)) ? [] : [{ type }];
}

function meleeCandidates(scene: Scene, decision: DecisionOf<'share' | 'strike' | 'parry' | 'hold'>): Answer[] {
  const frame = frameOf(scene.state, 'melee');
  const mech = mechOf(scene.state, decision.mech);
  const fighter = fighterOf(frame, mech.id);
  if (decision.kind === 'parry')
    return [{ type: 'parry', dice: suggestedParry(fighter, decision.cost) }, { type: 'pass' }];
  if (decision.kind === 'hold')
    return [{ type: 'push' }, ...throwHexes(scene, mech).map((hex) => ({ type: 'throw' as const, hex }))];
  if (decision.kind === 'share') {
    const bonus = bonusDice(scene, mech, foeIn(scene, frame, mech));
    return upTo(bonus + 1).map((leftHand) => ({ type: 'shareDice', rightHand: bonus - leftHand, leftHand }));
  }
  // Two successes of one weapon differ only if one is a natural 20.
  const kindOf = (die: number): string => `${fighter.pool[die]?.source} ${fighter.pool[die]?.die === 20}`;
  const distinct = new Map(attackSuccesses(fighter).map((die) => [kindOf(die), die]));
  return [...distinct.values()].flatMap((die): Answer[] => [
    ...LOCATIONS.map((part) => ({ type: 'strike' as const, die, part })),
    { type: 'grapple', die },
  ]);
}

/** J2. Each team as it is, and with any one of its loads changed. */
function swapCandidates({ pack, state }: Scene, side: Side): Answer[] {
  const changes = playerOf(state, side).roster.flatMap((build, mech) =>
    MOUNTS.flatMap((weapon) =>
      [
        null,
        ...pack.loads.filter((load) => load.weapon === lookUp(pack, build).gear[weapon]?.item.id).map(({ id }) => id),
      ]
        .filter((load) => load !== (build.loads[weapon] ?? null))
        .map((load) => ({ mech, weapon, load })),
    ),
  );
  return TRIOS.flatMap((team) =>
    [[], ...changes.filter(({ mech }) => team.includes(mech)).map((change) => [change])].map((loads) => ({
      type: 'pickTeam' as const,
      team,
      loads,
    })),
  );
}

function candidates(scene: Scene, decision: Decision): Answer[] {
  switch (decision.kind) {
    case 'team':
      return TRIOS.map((team) => ({ type: 'pickTeam', team, loads: [] }));
    case 'swap':
      return swapCandidates(scene, decision.side);
    case 'end':
      return ENDS.map((end) => ({ type: 'chooseEnd', end }));
    case 'placement': {
      const hexes = freeDeploymentHexes(scene, decision.side);
      return joined(
        mechsToPlace(scene.state).map(({ id }) => hexes.map((hex) => ({ type: 'place' as const, mech: id, hex }))),
      );
    }
    case 'nextMech':
      return nextMechs(scene).map(({ id }) => ({ type: 'activate', mech: id }));
    case 'activation':
      return activationCommands(scene).flatMap((type) => activationOptions(scene, type));
    case 'overwatch':
    case 'defence':
    case 'backupFire':
      return [...decision.options, { type: 'pass' }];
    default:
      return meleeCandidates(scene, decision);
  }
}

/** The legal answers to a decision. Routes with waypoints, several changed loads and other dice for a parry are legal too. */
export function optionsFor(scene: Scene, decision: Decision): Answer[] {
  const all = candidates(scene, decision);
  // These are legal as they are made, and checking hundreds of them again is slow.
  return decision.kind === 'placement' || decision.kind === 'activation'
    ? all
    : all.filter((command) => !answerRefusal(scene, command, decision));
}

/** The answer to a decision that has only one, so that nobody is asked it. A swap is always asked: the match waits there between games. */
export function soleAnswer(scene: Scene, decision: Decision): Answer | null {
  if (decision.kind === 'activation') {
    const isOpen = (type: ActivationCommand): boolean => activationOptions(scene, type).length > 0;
    const mech = activeMech(scene.state);
    const acts = mayAct(scene, mech);
    const canGoOn =
      (acts && !budgetRefusal(scene, mech, 'brace')) ||
      canStep(scene) ||
      (mech.prone && isOpen('stand')) ||
      (acts && ACTIONS.some(isOpen)) ||
      (scene.state.battle !== undefined && BATTLE_ACTIONS.some(isOpen));
    return canGoOn ? null : { type: 'endActivation' };
  }
  // Only a battle's area can be so small.
  if (decision.kind === 'placement' && !scene.state.battle) return null;
  if (decision.kind === 'team') {
    const { roster } = playerOf(scene.state, decision.side);
    const [team, another] = TRIOS.filter((trio) => !teamFault(scene.pack, roster, trio));
    return team && !another ? { type: 'pickTeam', team, loads: [] } : null;
  }
  if (decision.kind !== 'strike' && decision.kind !== 'hold' && decision.kind !== 'placement') return null;
  const [first, second] = optionsFor(scene, decision);
  return first && !second ? first : null;
}
