import { distance, type Square } from '../../core/square';
import { tempoRefusal } from '../actions/actions';
import { isFree } from '../board/ground';
import { battleOf } from '../model/state';
import { heatLeft, type Unit } from '../model/unit';
import type { Weapon } from '../pack/catalogue';
import { type Seat, type Speed, SPEEDS } from '../pack/terms';
import { boardIn, type Scene } from '../scene';
import { hasteFor, slowness, type Tempo } from '../turn/speeds';
import { armsOf, modulesOf } from '../unit/systems';
import { jumpOf, moveHeat, thrustersOf } from './legality';
import { reachable } from './reach';
import { canGoOn } from './watch';

/** One way for a mech to be somewhere when an attack is made. `heat` is what getting there costs. */
interface Approach {
  moved: Tempo['moved'];
  heat: number;
  squares: readonly Square[];
}

/** A weapon that could be used from any of some squares. `heat` is all that it would cost. */
export interface Means {
  seat: Seat;
  weapon: Weapon;
  squares: readonly Square[];
  /** The mech moves first. */
  moves: boolean;
  heat: number;
}

/** What a unit could do in the turns that it has left this round. Each attack is taken alone, with all the Heat left. */
export interface Outlook {
  /** Where its mech could end a move: `near`, and `far` with Thrusters or a Boost Jump. */
  near: readonly Square[];
  far: readonly Square[];
  means: Means[];
}

/** The speeds that a character's turn to come may have. */
const speedsOf = (unit: Unit, seat: Seat): readonly Speed[] =>
  unit[seat].taken || !unit.spec.seats.includes(seat)
    ? []
    : SPEEDS.filter((speed) => (unit[seat].declared ?? speed) === speed);

function landings(scene: Scene, unit: Unit, range: number, heat: number): Approach {
  const isOpen = (square: Square): boolean => distance(unit.square, square) <= range && isFree(scene, square);
  return {
    moved: 'leap',
    heat,
    squares: [unit.square, ...(canGoOn(unit) ? boardIn(scene).squares.filter(isOpen) : [])],
  };
}

/** T5, T29. The Operator can send the mech up only in a turn that comes before its Pilot's. */
function leaps(scene: Scene, unit: Unit): Approach[] {
  const latest = speedsOf(unit, 'pilot').at(-1) ?? 'swift';
  const speeds = speedsOf(unit, 'operator').filter((speed) => slowness(speed) <= slowness(latest));
  return modulesOf(scene.pack, unit, 'jump')
    .filter((jump) => speeds.some((speed) => slowness(jump.speed) <= slowness(speed)))
    .map(({ range, heat }) => landings(scene, unit, range, heat));
}

function walks(scene: Scene, unit: Unit): Approach[] {
  return [false, ...(thrustersOf(scene, unit) ? [true] : [])].flatMap((thrusters) => {
    const { squares } = reachable(scene, unit, thrusters);
    return [false, true].map((free): Approach => ({
      moved: free ? 'free' : 'plain',
      heat: moveHeat(scene, unit, { free, thrusters }),
      squares,
    }));
  });
}

function movesOf(scene: Scene, unit: Unit): Approach[] {
  if (speedsOf(unit, 'pilot').length === 0) return [];
  const jump = jumpOf(scene, unit);
  if (jump) return [landings(scene, unit, jump.range, 0)];
  const all = canGoOn(unit) ? [...walks(scene, unit), ...leaps(scene, unit)] : [];
  return all.filter(({ heat }) => heat <= heatLeft(unit));
}

/** T5. An Operator fires from a new square only if their Pilot is faster, and has not needed them for a leap. */
function approachesFor(unit: Unit, seat: Seat, declared: Speed, moves: Approach[]): Approach[] {
  const still: Approach = { moved: null, heat: 0, squares: [unit.square] };
  if (seat === 'pilot') return [still, ...moves];
  const [soonest] = speedsOf(unit, 'pilot');
  const before = soonest && slowness(soonest) < slowness(declared) ? moves : [];
  const made = before.filter(({ moved }) => moved === 'plain' || (moved === 'leap' && unit.jumping !== null));
  return [still, ...made.map((each) => ({ ...each, moved: null }))];
}

function meansOf(scene: Scene, unit: Unit, seat: Seat, moves: Approach[]): Means[] {
  const declared = speedsOf(unit, seat).at(-1);
  if (!declared) return [];
  return approachesFor(unit, seat, declared, moves).flatMap(({ moved, heat, squares }, index) =>
    armsOf(scene, unit, seat).flatMap(({ weapon, from, turret }) => {
      const [tempo, moves] = [{ seat, declared, moved }, index > 0];
      const offer = { type: 'attack', item: weapon.id, speed: weapon.speed, heat: weapon.heat } as const;
      const outOfPlace = moves ? turret : weapon.melee && unit.jumping !== null;
      if (outOfPlace || tempoRefusal(scene, unit, tempo, offer, heat)) return [];
      const haste = hasteFor(scene.pack, unit, tempo, weapon.speed)?.heat ?? 0;
      return { seat, weapon, squares: moves ? squares : [from], moves, heat: heat + haste + weapon.heat };
    }),
  );
}

/** The unit with a turn that has begun, but is still unused, counted as one to come. */
export function withTurnsLeft({ state }: Scene, unit: Unit): Unit {
  const { turn } = battleOf(state);
  if (turn?.unit !== unit.id || turn.acted || turn.moved) return unit;
  return { ...unit, [turn.seat]: { ...unit[turn.seat], taken: false } };
}

/** T6, T7, T18. A character who has yet to declare may declare anything. Null for an enemy that has not been Scanned. */
export function outlookOf(scene: Scene, whose: Unit): Outlook | null {
  if (whose.veil.block) return null;
  const unit = withTurnsLeft(scene, whose);
  const moves = movesOf(scene, unit);
  const near = moves[0]?.squares ?? [];
  const further = new Set(moves.flatMap(({ squares }) => squares));
  for (const square of [unit.square, ...near]) further.delete(square);
  return { near, far: [...further], means: unit.spec.seats.flatMap((seat) => meansOf(scene, unit, seat, moves)) };
}
