import type { Square } from '../../../../engine/core/square';
import { offersOf } from '../../../../engine/tandem/actions/actions';
import type { Offer } from '../../../../engine/tandem/actions/types';
import type { Turn } from '../../../../engine/tandem/model/battle';
import type { Action, ActionType, Command } from '../../../../engine/tandem/model/commands';
import type { Unit } from '../../../../engine/tandem/model/unit';
import { leaveRefusal } from '../../../../engine/tandem/movement/legality';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import type { Speed } from '../../../../engine/tandem/pack/terms';
import { turnIn } from '../../../../engine/tandem/turn/current';
import { hasteFor } from '../../../../engine/tandem/turn/speeds';
import { isLeaving } from './aims';
import { choicesFor } from './choices';
import { type Fighter, heatCost, type Outlook } from './outlook';
import { type Place, surveyor } from './places';
import type { Choice } from './stance';
import { type Way, waysOf } from './ways';

/** All that a Pilot might do with a turn, at whatever speed. */
export interface Options {
  here: Place;
  /** The Actions from where the mech stands. */
  choices: Choice[];
  /** Each move, with the Actions from its end. */
  ways: { way: Way; choices: Choice[] }[];
}

export interface Plan {
  worth: number;
  /** The part of it that is the Action's. */
  action: number;
  /** Its Action is meant to keep an enemy where it is. */
  pins: boolean;
  end: Square;
  /** Its first step, or null to do nothing. */
  first: Command | null;
}

/** What moving afterwards would undo. */
const ROOTED: readonly ActionType[] = [
  'takeCover',
  'manTurret',
  'overwatch',
  'grapple',
  'putOutFire',
  'selfDestruct',
  'putDownCover',
];
const isPin = (action: Action): boolean =>
  action.type === 'grapple' || (action.type === 'shove' && action.result === 'prone');

/** So that a mech does not shuffle between squares that are as good as each other. */
const RESTLESS = 0.05;

export const movedTo = (unit: Unit, square: Square): Unit =>
  square === unit.square && unit.jumping === null
    ? unit
    : { ...unit, square, inCover: false, turret: null, jumping: null };

export function optionsOf(outlook: Outlook, me: Fighter, turn: Pick<Turn, 'acted' | 'moved'>, given?: Way[]): Options {
  const { scene } = outlook;
  const survey = surveyor(outlook, me);
  const offersAt = (unit: Unit): Offer[] => (turn.acted ? [] : offersOf(scene, unit, 'pilot'));
  const own = offersAt(me.unit);
  const afterMove = me.unit.turret === null ? own : offersAt({ ...me.unit, turret: null });
  const choicesAt = (unit: Unit, charge: number): Choice[] =>
    choicesFor({ outlook, me, unit, seat: 'pilot', charge }, unit === me.unit ? own : afterMove);
  const ways = turn.moved ? [] : (given ?? waysOf(outlook, me, survey));
  return {
    here: survey(me.unit.square),
    choices: choicesAt(me.unit, 0),
    ways: ways.map((way) => ({
      way,
      choices: turn.acted ? [] : choicesAt(movedTo(me.unit, way.place.square), way.charge),
    })),
  };
}

function movement({ kind, route, place }: Way, free: boolean): Command {
  if (kind === 'leap') return { type: 'land', square: place.square };
  return kind === 'stand' ? { type: 'standUp', free } : { type: 'move', route, free, thrusters: kind === 'thrust' };
}

/** T6, T7. The best of the options that a declared speed allows: an Action and a move, in either order, paid for or not. */
export function planFor(
  outlook: Outlook,
  me: Fighter,
  options: Options,
  turn: Pick<Turn, 'declared' | 'acted' | 'moved'>,
): Plan {
  const { pack } = outlook.scene;
  const { declared, acted } = turn;
  const { freeMoveHeat } = pack.numbers.movement;
  const { here } = options;
  const hasteOf = ({ offer }: Choice, moved: Turn['moved']): { speed: Speed; heat: number } | null => {
    const isBarred = moved === 'leap' && !(offer.type === 'attack' && itemOf(pack, 'weapons', offer.item ?? '').melee);
    return isBarred ? null : hasteFor(pack, me.unit, { seat: 'pilot', declared, moved }, offer.speed);
  };
  let best: Plan = { worth: -Infinity, action: 0, pins: false, end: here.square, first: null };
  const consider = (way: Way | null, choice: Choice | null, heat: number, first: () => Command | null): void => {
    const place = way?.place ?? here;
    // T30. The marks land before a Slow turn, on wherever the mech began the round.
    const marked = declared === 'slow' ? here.marked : place.marked;
    const cost = heatCost(outlook, me, heat + (way?.heat ?? 0) + (choice?.offer.heat ?? 0));
    const action = choice?.worth ?? 0;
    const worth = place.worth + marked + (way ? way.worth - RESTLESS : 0) + action - cost;
    if (worth > best.worth)
      best = { worth, action, pins: choice !== null && isPin(choice.action), end: place.square, first: first() };
  };

  const mustLand = options.ways[0]?.way.kind === 'leap';
  if (!mustLand) consider(null, null, 0, () => null);
  for (const choice of options.choices) {
    const haste = hasteOf(choice, turn.moved);
    if (!haste) continue;
    const first = (): Command => choice.action;
    if (!mustLand) consider(null, choice, haste.heat, first);
    if (ROOTED.includes(choice.offer.type)) continue;
    const paid = !mustLand && haste.speed === declared ? freeMoveHeat : 0;
    for (const { way } of options.ways) consider(way, choice, haste.heat + paid, first);
  }
  for (const { way, choices } of options.ways) {
    const mustPay = !mustLand && acted === declared;
    consider(way, null, mustPay ? freeMoveHeat : 0, () => movement(way, mustPay));
    for (const choice of choices) {
      for (const moved of mustLand ? (['leap'] as const) : (['plain', 'free'] as const)) {
        const haste = hasteOf(choice, moved);
        const free = moved === 'free';
        if (haste) consider(way, choice, haste.heat + (free ? freeMoveHeat : 0), () => movement(way, free));
      }
    }
  }
  return best;
}

/** The next step of the Pilot whose turn it is. It plans afresh after each, since the dice may have changed things. */
export function pilotStep(outlook: Outlook, me: Fighter): Command {
  const { scene } = outlook;
  const turn = turnIn(scene);
  const canLeave = isLeaving(outlook) && !leaveRefusal(scene);
  if (canLeave) return { type: 'leave' };
  return planFor(outlook, me, optionsOf(outlook, me, turn), turn).first ?? { type: 'endTurn' };
}
