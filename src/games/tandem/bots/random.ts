import { anyOf, type Dice } from '../../../engine/core/dice';
import { HEADINGS } from '../../../engine/core/square';
import { actionRefusal, actionsFor, offersOf } from '../../../engine/tandem/actions/actions';
import { additionsIn, customModulesAt, loadoutRefusal } from '../../../engine/tandem/crew/legality';
import { crewsOf } from '../../../engine/tandem/crew/muster';
import { planAfterMission, refitRefusal } from '../../../engine/tandem/crew/refit';
import { deploymentSquares } from '../../../engine/tandem/flow/deployment';
import { optionsFor } from '../../../engine/tandem/flow/options';
import type { Action, Command, CommandOf } from '../../../engine/tandem/model/commands';
import type { Decision } from '../../../engine/tandem/model/decisions';
import { walkRefusal } from '../../../engine/tandem/movement/legality';
import { reachable } from '../../../engine/tandem/movement/reach';
import type { CrewPlan } from '../../../engine/tandem/pack/crewPlan';
import { SPEEDS } from '../../../engine/tandem/pack/terms';
import { boardIn, type Scene } from '../../../engine/tandem/scene';
import { activeUnit, turnIn } from '../../../engine/tandem/turn/current';
import { declarersOf } from '../../../engine/tandem/turn/order';
import { turnRefusal } from '../../../engine/tandem/turn/turn';
import { pluck } from '../../../sim/choose';
import { dealPlan } from './deal';

const coin = (dice: Dice): boolean => dice.roll(2, 'choice') === 1;

/** Half the time, an Action that names a square is tried on any square of the map. */
function anywhere(scene: Scene, action: Action, dice: Dice): Action {
  if (!('square' in action) || coin(dice)) return action;
  const square = anyOf(boardIn(scene).squares, dice);
  const moved = { ...action, square, ...('heading' in action && { heading: anyOf(HEADINGS, dice) }) };
  return actionRefusal(scene, moved) ? action : moved;
}

function anyAction(scene: Scene, dice: Dice): Command | undefined {
  const { seat, acted } = turnIn(scene);
  const offers = acted ? [] : offersOf(scene, activeUnit(scene), seat);
  for (let offer = pluck(offers, dice); offer; offer = pluck(offers, dice)) {
    const actions = actionsFor(scene, offer);
    if (actions.length > 0) return anywhere(scene, anyOf(actions, dice), dice);
  }
  return undefined;
}

function anyMovement(scene: Scene, dice: Dice): Command | undefined {
  const unit = activeUnit(scene);
  const isLegal = (command: Command): boolean => !turnRefusal(scene, command);
  if (turnIn(scene).seat !== 'pilot' || turnIn(scene).moved) return undefined;
  if (unit.jumping !== null)
    return pluck(
      boardIn(scene)
        .squares.map((square): Command => ({ type: 'land', square }))
        .filter(isLegal),
      dice,
    );
  if (unit.prone) return pluck([false, true].map((free): Command => ({ type: 'standUp', free })).filter(isLegal), dice);
  const ways = [false, true].flatMap((free) => [false, true].map((thrusters) => ({ free, thrusters })));
  const way = pluck(
    ways.filter((each) => !walkRefusal(scene, each)),
    dice,
  );
  if (!way) return undefined;
  const reach = reachable(scene, unit, way.thrusters);
  const route = reach.squares.length > 0 && reach.routeTo(anyOf(reach.squares, dice));
  return route ? { type: 'move', route, ...way } : undefined;
}

const ifLegal =
  (command: Command) =>
  (scene: Scene): Command | undefined =>
    turnRefusal(scene, command) ? undefined : command;

/** It draws what sort of thing to do first, or the many squares would swamp all else. */
function anyInTurn(scene: Scene, dice: Dice): Command {
  const sorts = [
    anyAction,
    anyAction,
    anyMovement,
    anyMovement,
    ifLegal({ type: 'leave' }),
    ifLegal({ type: 'endTurn' }),
  ];
  for (let sort = pluck(sorts, dice); sort; sort = pluck(sorts, dice)) {
    const command = sort(scene, dice);
    if (command) return command;
  }
  return { type: 'endTurn' };
}

function anyMuster({ pack, state }: Scene, dice: Dice): Command {
  const crews: CommandOf<'muster'>['crews'] = [];
  const stock = additionsIn(pack);
  while (crews.length < state.rolls.length) {
    const plan = dealPlan(pack, state.level, dice, [...state.crews.map((crew) => crew.plan), ...crews]);
    const additions = plan.additions.map(() => anyOf(stock, dice).id);
    crews.push({ ...plan, additions, pilotRoll: coin(dice) ? 1 : 0 });
  }
  return { type: 'muster', crews };
}

function anyLoadout({ pack, state }: Scene, dice: Dice): string[] {
  const orders: string[] = [];
  for (;;) {
    const order = pluck(
      pack.orders.filter(({ id }) => !loadoutRefusal(pack, [...orders, id], state.level)),
      dice,
    );
    if (!order) return orders;
    orders.push(order.id);
  }
}

/** Tries one change of each sort on each crew, and keeps those that are allowed. */
function anyRefit(scene: Scene, dice: Dice): Command {
  const { pack, state } = scene;
  const adding = (plan: CrewPlan, id: string | undefined): CrewPlan =>
    id === undefined ? plan : { ...plan, additions: [...plan.additions, id] };
  const changes: ((plan: CrewPlan) => CrewPlan)[] = [
    (plan) => ({ ...plan, chassis: anyOf(pack.chassis, dice).id }),
    (plan) => ({ ...plan, additions: plan.additions.filter(() => dice.roll(6, 'choice') > 1) }),
    (plan) => adding(plan, pluck([...state.stores], dice)),
    (plan) => adding(plan, pluck(additionsIn(pack), dice)?.id),
    (plan) => ({ ...plan, custom: pluck(customModulesAt(pack, state.level), dice)?.id ?? null }),
  ];
  const crews = state.crews.map(planAfterMission);
  for (const change of changes) {
    crews.forEach((plan, index) => {
      const changed = change(plan);
      if (!refitRefusal(scene, crews.with(index, changed))) crews[index] = changed;
    });
  }
  return { type: 'refit', crews };
}

/** Any legal answer. `dice` are the bot's own. */
export function randomAnswer(scene: Scene, decision: Decision, dice: Dice): Command {
  const { state } = scene;
  switch (decision.kind) {
    case 'turn':
      return anyInTurn(scene, dice);
    case 'declare': {
      const actors = declarersOf(state, decision.side);
      return { type: 'declare', declarations: actors.map((actor) => ({ ...actor, speed: anyOf(SPEEDS, dice) })) };
    }
    case 'deploy': {
      const free = deploymentSquares(scene, decision.side, decision.units.length);
      return { type: 'deploy', squares: decision.units.flatMap(() => pluck(free, dice) ?? []) };
    }
    case 'muster':
      return anyMuster(scene, dice);
    case 'loadout':
      return { type: 'chooseOrders', loadouts: crewsOf(state, decision.side).map(() => anyLoadout(scene, dice)) };
    case 'refit':
      return anyRefit(scene, dice);
    default:
      return anyOf(optionsFor(scene, decision), dice);
  }
}
