import { present } from '../../core/inconsistency';
import type { Square } from '../../core/square';
import { dealRoll, rollDice, type Source } from '../attack/damage';
import { freeSquaresNear, unitAt } from '../board/ground';
import type { Move } from '../model/battle';
import type { CommandOf } from '../model/commands';
import { unitOf } from '../model/state';
import { isStanding, type Unit } from '../model/unit';
import { emit, type Play } from '../scene';
import { activeUnit, turnIn } from '../turn/current';
import { spendHeat } from '../unit/heat';
import { releaseParted } from '../unit/holds';
import { jumpOf, moveHeat } from './legality';
import { hasPickUp, pickUp } from './pickUps';
import { straightAfter } from './steps';
import { canGoOn, setsOff, watchesOn } from './watch';

export function beginWalk(play: Play, { route, free, thrusters }: CommandOf<'move'>): void {
  const unit = activeUnit(play);
  spendHeat(play, unit, moveHeat(play, unit, { free, thrusters: false }), 'move');
  spendHeat(play, unit, moveHeat(play, unit, { free: false, thrusters }), 'thrusters');
  emit(play, { type: 'moveBegan', unit: unit.id, route, kind: 'walk', free });
}

export function beginLeap(play: Play, square: Square): void {
  const unit = activeUnit(play);
  const route = square === unit.square ? [] : [square];
  emit(play, { type: 'moveBegan', unit: unit.id, route, kind: 'leap', free: false });
}

export function standUp(play: Play, free: boolean): void {
  const unit = activeUnit(play);
  spendHeat(play, unit, moveHeat(play, unit, { free, thrusters: false }), 'move');
  emit(play, { type: 'stoodUp', unit: unit.id, free });
}

/** The next squares of a route, up to the first at which something happens. */
function nextStretch(play: Play, unit: Unit, { route }: Move): Square[] {
  const watches = watchesOn(play, unit);
  const stop = route.findIndex(
    (at, step) =>
      hasPickUp(play, unit, at) ||
      watches.some((watch) =>
        setsOff(play, watch, unit, [route[step - 1] ?? unit.square, at, route[step + 1] ?? null]),
      ),
  );
  return route.slice(0, stop < 0 ? route.length : stop + 1);
}

/** T29. The enemy under a landing is hurt, and pushed to the nearest free square. */
function land(play: Play, unit: Unit, square: Square): void {
  const under = unitAt(play.state, square);
  const jump = present(jumpOf(play, unit), 'Boost Jump');
  emit(play, { type: 'stepped', unit: unit.id, route: [square], straight: 0 });
  if (!under) return;
  const source: Source = { cause: 'landing', by: unit.id, item: jump.id };
  const to = present(freeSquaresNear(play, square)[0], 'free square');
  emit(play, { type: 'pushed', unit: under.id, to, cause: 'landing' });
  dealRoll(play, under, rollDice(play, source, jump.dice), source);
}

/** A mech that is stopped while passing through a friend steps aside. */
function endMove(play: Play, unit: Unit, halted: boolean): void {
  emit(play, { type: 'moveEnded', unit: unit.id, halted });
  const isCrowded = play.state.units.some(
    (other) => other !== unit && isStanding(other) && other.square === unit.square,
  );
  if (isStanding(unit) && isCrowded) {
    const to = present(freeSquaresNear(play, unit.square)[0], 'free square');
    emit(play, { type: 'pushed', unit: unit.id, to, cause: 'crowded' });
    releaseParted(play);
  }
}

/** T8. Goes on with a move that nobody is waiting to interrupt, if it can go on. */
export function advanceMove(play: Play, move: Move): void {
  const unit = unitOf(play.state, move.unit);
  const [next] = move.route;
  if (next === undefined || !canGoOn(unit)) return endMove(play, unit, next !== undefined);
  if (move.kind === 'leap') land(play, unit, next);
  else {
    const route = nextStretch(play, unit, move);
    const straight = straightAfter(route, unit.square, move.last, turnIn(play).straight);
    emit(play, { type: 'stepped', unit: unit.id, route, straight });
  }
  releaseParted(play);
  pickUp(play, unit);
}
