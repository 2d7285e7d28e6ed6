import type { Side } from '../../../../engine/core/sides';
import { distance, type Square } from '../../../../engine/core/square';

import { isStructure } from '../../../../engine/tandem/attack/effects';
import { isAtBeacon } from '../../../../engine/tandem/board/ground';
import { missionIn } from '../../../../engine/tandem/flow/goals';
import { battleOf, GM } from '../../../../engine/tandem/model/state';
import { heatLeft, isStanding, type Unit } from '../../../../engine/tandem/model/unit';
import { canGoOn } from '../../../../engine/tandem/movement/watch';
import type { Goal } from '../../../../engine/tandem/pack/missions';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { hasTemplate } from '../../../../engine/tandem/unit/systems';
import { metalOf, type Might, mightOf } from './might';
import { beaconGround, walkTo } from './walks';
import { WEIGHTS } from './weights';

/** A standing unit, as one side weighs it. */
export interface Fighter {
  unit: Unit;
  might: Might;
  metal: number;
  /** What destroying it would be worth to this side, which is negative for a friend. */
  stake: number;
  /** The same for a point of damage that leaves it standing. */
  perPoint: number;
  /** Whether it is at the beacon, or else could still get there in this round. */
  beacon: 'there' | 'coming' | null;
}

/** How a battle stands for one side, at one decision. */
export interface Outlook {
  scene: Scene;
  side: Side;
  friends: Fighter[];
  foes: Fighter[];
  /** A mission's goal while it is unmet. */
  goal: Goal['kind'] | null;
  /** The rounds after this one: of the battle, and of all the battles that Heat and Orders must last for. */
  roundsLeft: number;
  horizon: number;
  /** What a round at the beacon is worth, or 0 if it is not fought over. */
  beacon: number;
}

const USUAL_BATTLE = 5;

function beaconStanding({ scene, beacon }: Outlook, unit: Unit, { move }: Might): Fighter['beacon'] {
  if (beacon === 0 || isStructure(unit)) return null;
  const board = boardIn(scene);
  if (isAtBeacon(board, unit.square)) return 'there';
  return !unit.pilot.taken && canGoOn(unit) && walkTo(scene, beaconGround(board))(unit.square) <= move
    ? 'coming'
    : null;
}

/** What it is worth to a side that this mech of theirs is at the beacon, given who else of theirs is or could be. */
export function beaconShare({ beacon, friends, foes }: Outlook, { unit }: Fighter): number {
  let share = beacon;
  for (const other of unit.side === friends[0]?.unit.side ? friends : foes)
    if (other.unit !== unit && other.beacon) share *= other.beacon === 'there' ? 0.35 : 0.6;
  return share;
}

function missionStake({ scene, side, goal, friends, foes }: Outlook, { unit, might }: Fighter): number {
  if (unit.id < scene.state.crews.length) return side === GM ? WEIGHTS.crew / 2 : WEIGHTS.crew;
  if (unit.side !== GM) return goal === 'protect' ? 2 * WEIGHTS.goal : 0;
  const menace = isStructure(unit) ? 0 : 1 + 1.5 * might.output;
  if (side === GM) return unit.target ? WEIGHTS.goal : menace / 2;
  const isQuarry = unit.target || !foes.some((foe) => foe.unit.target);
  if (goal === 'scan' && isQuarry && unit.veil.block) return -4 * WEIGHTS.goal;
  if (goal === 'defeat' && unit.target) return menace + 2 * WEIGHTS.goal;
  const isAtWard = (friend: Fighter): boolean => friend.unit.target && distance(friend.unit.square, unit.square) <= 6;
  return goal === 'protect' && friends.some(isAtWard) ? 1.6 * menace : menace;
}

function weigh(outlook: Outlook, fighter: Fighter): void {
  const { scene, side, roundsLeft } = outlook;
  const { unit, might, metal } = fighter;
  const isDuel = scene.state.mode === 'duel';
  const own = isDuel
    ? scene.pack.numbers.duel.killPoints * WEIGHTS.point + (roundsLeft > 0 ? might.output / 2 : 0)
    : missionStake(outlook, fighter);
  const place = fighter.beacon ? beaconShare(outlook, fighter) / 2 : 0;
  const worth = own === 0 && !isDuel ? 0 : own + place + Math.sign(own) * 0.4 * metal;
  fighter.stake = unit.side === side ? -worth : worth;
  fighter.perPoint = ((roundsLeft > 0 ? 1 : 0.7) * WEIGHTS.progress * fighter.stake) / Math.max(1, metal);
}

export function outlookOf(scene: Scene, side: Side): Outlook {
  const { pack, state } = scene;
  const { goal, round, rounds, number } = battleOf(state);
  const kind = goal && !goal.met ? goal.kind : null;
  const battlesLeft = goal ? missionIn(scene).battles.length - number - 1 : 0;
  const outlook: Outlook = {
    scene,
    side,
    friends: [],
    foes: [],
    goal: kind,
    roundsLeft: rounds - round,
    horizon: rounds - round + USUAL_BATTLE * battlesLeft,
    beacon: goal ? (kind === 'hold' ? WEIGHTS.goal : 0) : pack.numbers.duel.beaconPoints * WEIGHTS.point,
  };
  for (const unit of state.units) {
    if (!isStanding(unit)) continue;
    const isVeiled = unit.veil.block && side !== GM;
    const might = mightOf(pack, unit, isVeiled);
    const beacon = beaconStanding(outlook, unit, might);
    const fighter = { unit, might, metal: metalOf(unit, isVeiled), stake: 0, perPoint: 0, beacon };
    (unit.side === side ? outlook.friends : outlook.foes).push(fighter);
  }
  for (const fighter of everyone(outlook)) weigh(outlook, fighter);
  return outlook;
}

export const everyone = ({ friends, foes }: Outlook): Fighter[] => [...friends, ...foes];

export const within = (fighters: readonly Fighter[], squares: readonly Square[]): Fighter[] =>
  fighters.filter(({ unit }) => squares.includes(unit.square));

/** What so much damage to a unit is worth to the side. */
export const harm = ({ metal, stake, perPoint }: Fighter, amount: number): number =>
  amount >= metal ? stake : amount * perPoint;

/** The same, given the chance of each amount from 0. */
export const meanHarm = (fighter: Fighter, chances: readonly number[]): number =>
  chances.reduce((total, chance, amount) => total + chance * harm(fighter, amount), 0);

/** T10. Heat is dearer the longer that it must last, and the last point costs Metal in every round to come. */
export function heatCost({ scene, horizon }: Outlook, { unit, perPoint }: Fighter, amount: number): number {
  if (amount === 0) return 0;
  const left = heatLeft(unit);
  if (amount > left) return Infinity;
  const canPush = hasTemplate(unit, 'pushTheMachine') && !unit.used.includes('pushTheMachine');
  const price = WEIGHTS.heat * Math.min(1.5, (horizon + 0.5) / (left + (canPush ? unit.spec.heat / 3 : 0)));
  const burns = amount < left ? 0 : Math.min(horizon, canPush ? 0.5 : 3) * scene.pack.numbers.heat.emptyDamage;
  return amount * price - burns * perPoint;
}
