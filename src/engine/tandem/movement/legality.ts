import { type Refusal, refuse } from '../../core/refusal';
import { distance, type Square } from '../../core/square';
import { isStructure } from '../attack/effects';
import { impassableIn, unitAt } from '../board/ground';
import type { CommandOf } from '../model/commands';
import { isStanding, type Unit } from '../model/unit';
import type { ModuleOf } from '../pack/catalogue';
import { indexOf } from '../pack/lookup';
import { boardIn, type Scene } from '../scene';
import { activeUnit, turnIn } from '../turn/current';
import { mustPayToMove } from '../turn/speeds';
import { heatRefusal } from '../unit/heat';
import { modulesOf } from '../unit/systems';
import { routeRefusal } from './steps';
import { canGoOn } from './watch';

type Payment = Pick<CommandOf<'move'>, 'free' | 'thrusters'>;

const NOT_PILOT = refuse('notPilot', 'T7', 'Only a Pilot moves a mech.');
const IN_THE_AIR = refuse('inTheAir', 'T29', 'The mech is in the air, and its landing takes the place of its move.');
const HELD = refuse('held', 'T16', 'The mech is held, and must break free first.');

export const thrustersOf = (scene: Scene, unit: Unit): ModuleOf<'thrusters'> | undefined =>
  modulesOf(scene.pack, unit, 'thrusters')[0];

/** T7, T24. */
export const moveHeat = (scene: Scene, unit: Unit, { free, thrusters }: Payment): number =>
  (free ? scene.pack.numbers.movement.freeMoveHeat : 0) + (thrusters ? (thrustersOf(scene, unit)?.heat ?? 0) : 0);

/** T7. Why the turn's one move cannot be used, paid for in this way, to walk or to get up. */
function useRefusal(scene: Scene, payment: Payment): Refusal | null {
  const turn = turnIn(scene);
  const unit = activeUnit(scene);
  if (turn.seat !== 'pilot' || !isStanding(unit)) return NOT_PILOT;
  if (turn.moved) return refuse('moved', 'T7', 'There is one move a turn, and it is used.');
  if (unit.jumping !== null) return IN_THE_AIR;
  if (unit.held) return HELD;
  if (!payment.free && mustPayToMove(turn))
    return refuse('mustPay', 'T7', 'The Action was as slow as was declared, so a move now costs Heat.');
  if (payment.free && turn.acted && !mustPayToMove(turn))
    return refuse('needless', 'T7', 'The Action was faster than was declared, so the move needs no Heat.');
  if (payment.thrusters && !thrustersOf(scene, unit))
    return refuse('noThrusters', 'T24', 'The mech has no working Thrusters.');
  return heatRefusal(unit, moveHeat(scene, unit, payment));
}

/** Why the mech cannot walk now, by any route. */
export const walkRefusal = (scene: Scene, payment: Payment): Refusal | null =>
  useRefusal(scene, payment) ??
  (activeUnit(scene).prone ? refuse('prone', 'T12', 'The mech is prone, and must use its move to get up.') : null);

export const moveRefusal = (scene: Scene, move: CommandOf<'move'>): Refusal | null =>
  walkRefusal(scene, move) ?? routeRefusal(scene, activeUnit(scene), move.route, move.thrusters);

export const standUpRefusal = (scene: Scene, free: boolean): Refusal | null =>
  activeUnit(scene).prone
    ? useRefusal(scene, { free, thrusters: false })
    : refuse('notProne', 'T12', 'The mech is not prone.');

/** The module that a mech is in the air by. A harpoon does not bring it down. */
export function jumpOf({ pack }: Scene, { jumping }: Unit): ModuleOf<'jump'> | null {
  const module = jumping === null ? undefined : indexOf(pack).modules.get(jumping);
  return module?.effect === 'jump' ? module : null;
}

/** T29. A mech that is held or prone in the air comes down where it rose. */
export function landRefusal(scene: Scene, square: Square): Refusal | null {
  const unit = activeUnit(scene);
  const jump = jumpOf(scene, unit);
  if (turnIn(scene).seat !== 'pilot') return NOT_PILOT;
  if (!jump) return refuse('notInTheAir', 'T29', 'The mech is not in the air.');
  if (square === unit.square) return null;
  if (!canGoOn(unit)) return HELD;
  if (impassableIn(scene)[square] !== 0) return refuse('blocked', 'T3', 'No mech can land on that square.');
  if (distance(unit.square, square) > jump.range)
    return refuse('tooFar', 'T29', `The mech must land within ${jump.range} squares.`);
  const under = unitAt(scene.state, square);
  return under && (under.side === unit.side || isStructure(under) || under.jumping !== null)
    ? refuse('occupied', 'T29', 'A mech can land only on a free square, or on an enemy mech that is on the ground.')
    : null;
}

/** T25. */
export function leaveRefusal(scene: Scene): Refusal | null {
  const unit = activeUnit(scene);
  if (scene.state.mode === 'duel' || !scene.state.crews[unit.id])
    return refuse('noLeaving', 'T25', 'Only a crew on a mission can leave the battle.');
  if (turnIn(scene).seat !== 'pilot' || !isStanding(unit)) return NOT_PILOT;
  if (boardIn(scene).terrain[unit.square] !== 'exit')
    return refuse('noExit', 'T25', 'The mech is not on an exit square.');
  if (unit.jumping !== null) return IN_THE_AIR;
  return unit.held ? HELD : unit.prone ? refuse('prone', 'T12', 'The mech is prone, and must get up first.') : null;
}
