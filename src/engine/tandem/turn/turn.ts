import { type Refusal, refuse } from '../../core/refusal';
import { neighbours } from '../../core/square';
import { actionRefusal, actionsFor, canAct, offersOf, takeAction } from '../actions/actions';
import { isFree } from '../board/ground';
import { type Command, type CommandOf, isAction } from '../model/commands';
import { landRefusal, leaveRefusal, moveRefusal, standUpRefusal, walkRefusal } from '../movement/legality';
import { beginLeap, beginWalk, standUp } from '../movement/move';
import { reachable } from '../movement/reach';
import { routeRefusal } from '../movement/steps';
import { burn } from '../orders/fire';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { releaseParted } from '../unit/holds';
import { activeUnit, turnIn } from './current';

const EITHER = [false, true] as const;

/** T29. A Pilot whose mech was in the air as the turn began must land it before the turn ends. */
export function mustLand(scene: Scene): boolean {
  const { seat, moved } = turnIn(scene);
  return seat === 'pilot' && !moved && activeUnit(scene).jumping !== null;
}

/** Undefined for a command that is no part of a turn. */
export function turnRefusal(scene: Scene, command: Command): Refusal | null | undefined {
  switch (command.type) {
    case 'move':
      return moveRefusal(scene, command);
    case 'standUp':
      return standUpRefusal(scene, command.free);
    case 'land':
      return turnIn(scene).moved
        ? refuse('moved', 'T7', 'There is one move a turn, and it is used.')
        : landRefusal(scene, command.square);
    case 'leave':
      return leaveRefusal(scene);
    case 'endTurn':
      return mustLand(scene) ? refuse('inTheAir', 'T29', 'The mech must land before its Pilot’s turn ends.') : null;
    default:
      return isAction(command) ? actionRefusal(scene, command) : undefined;
  }
}

function endTurn(play: Play): void {
  const { seat } = turnIn(play);
  const unit = activeUnit(play);
  emit(play, { type: 'turnEnded', unit: unit.id, seat });
  if (seat !== 'pilot') return;
  if (unit.harpoons.some(({ turns }) => turns <= 0)) emit(play, { type: 'enabled', unit: unit.id, cause: 'expired' });
  burn(play, unit);
}

export function playTurn(play: Play, command: Command): void {
  if (command.type === 'move') beginWalk(play, command);
  else if (command.type === 'standUp') standUp(play, command.free);
  else if (command.type === 'land') beginLeap(play, command.square);
  else if (command.type === 'leave') {
    emit(play, { type: 'left', unit: turnIn(play).unit });
    releaseParted(play);
  } else if (isAction(command)) takeAction(play, command);
  else endTurn(play);
}

/** The cheapest route to each square that the mech can walk to now, paid for in each way that it could be. */
export function moveOptions(scene: Scene): CommandOf<'move'>[] {
  const unit = activeUnit(scene);
  const moves: CommandOf<'move'>[] = [];
  for (const thrusters of EITHER) {
    const ways = EITHER.filter((free) => !walkRefusal(scene, { free, thrusters }));
    const reach = ways.length > 0 ? reachable(scene, unit, thrusters) : null;
    for (const square of reach?.squares ?? []) {
      const route = reach?.routeTo(square) ?? [];
      if (thrusters && !route.some((step) => boardIn(scene).difficult[step])) continue;
      for (const free of ways) moves.push({ type: 'move', route, free, thrusters });
    }
  }
  return moves;
}

function landings(scene: Scene): Command[] {
  const squares = mustLand(scene) ? boardIn(scene).squares.filter((square) => !landRefusal(scene, square)) : [];
  return squares.map((square) => ({ type: 'land', square }));
}

const PLAIN: readonly Command[] = [
  { type: 'standUp', free: false },
  { type: 'standUp', free: true },
  { type: 'leave' },
  { type: 'endTurn' },
];

export const turnOptions = (scene: Scene): Command[] => [
  ...offersOf(scene, activeUnit(scene), turnIn(scene).seat).flatMap((offer) => actionsFor(scene, offer)),
  ...moveOptions(scene),
  ...landings(scene),
  ...PLAIN.filter((command) => !turnRefusal(scene, command)),
];

function canWalk(scene: Scene): boolean {
  const unit = activeUnit(scene);
  if (EITHER.every((free) => walkRefusal(scene, { free, thrusters: false }))) return false;
  const canStep = (square: number): boolean => isFree(scene, square) && !routeRefusal(scene, unit, [square], false);
  return neighbours(unit.square).some(canStep) || moveOptions(scene).length > 0;
}

/** The one thing left to do in a turn, if there is only one. It is `turnOptions` without the listing. */
export function soleTurnAnswer(scene: Scene): Command | null {
  const { seat, moved } = turnIn(scene);
  if (canAct(scene)) return null;
  if (seat === 'operator') return { type: 'endTurn' };
  if (!moved && canWalk(scene)) return null;
  const left = [...landings(scene), ...PLAIN.filter((command) => !turnRefusal(scene, command))];
  return left.length === 1 ? (left[0] ?? null) : null;
}
