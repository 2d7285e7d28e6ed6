import { terrainAt } from '../../../engine/ironsprue/board/map';
import { missingItems } from '../../../engine/ironsprue/build/assemble';
import { sum } from '../../../engine/core/sum';
import { Inconsistency, insist } from '../../../engine/core/inconsistency';
import { isAlive, isReinforcement, mechAt, mechOf, openFrame, playerOf } from '../../../engine/ironsprue/model/lookup';
import type { Battle, Frame, Mech, State } from '../../../engine/ironsprue/model/state';
import { LOCATIONS, ROSTER_SIZE, TEAM_SIZE } from '../../../engine/ironsprue/pack/build';
import { boardIn, mapBoard, type Scene } from '../../../engine/ironsprue/scene';
import { gunOf } from '../../../engine/ironsprue/shot/weapons';
import { exitCount } from '../../../engine/ironsprue/battle/goals';
import { usesLeft } from '../../../engine/ironsprue/battle/uses';

const NESTINGS = /^(activation( move| attack( move| melee)?)?)?$/;
const actorOf = (frame: Frame): number => (frame.kind === 'melee' ? frame.fighters[0].mech : frame.mech);

function checkFrames({ frames, phase }: State): void {
  const nested = NESTINGS.test(frames.map(({ kind }) => kind).join(' '));
  insist(nested && (phase === 'round' || frames.length === 0), 'something begins before what came before it has ended');
  insist(new Set(frames.map(actorOf)).size <= 1, "a mech acts inside another's activation");
}

/** A battle fields the mechs of its set-up, in order, and then at most the one reinforcement of each side. */
function checkBattle(state: State, { setup, used, shields }: Battle): void {
  const place = (side: number, rosterPlace: number): string => `${side} ${rosterPlace}`;
  const listed = setup.sides.flatMap(({ mechs }, side) => mechs.map((_, at) => place(side, at)));
  const spare = setup.sides.flatMap(({ mechs, reinforcement }, side) =>
    reinforcement ? place(side, mechs.length) : [],
  );
  const fielded = state.mechs.map(({ side, rosterPlace }) => place(side, rosterPlace));
  insist(state.length === 1 && !state.staged, 'a battle is part of another kind of match');
  insist(
    listed.every((each, id) => fielded[id] === each) &&
      fielded.slice(listed.length).every((each) => spare.includes(each)) &&
      new Set(fielded).size === fielded.length &&
      state.mechs.every(({ side, rosterPlace }) => rosterPlace < playerOf(state, side).roster.length),
    'the mechs are not those of the battle',
  );
  insist(
    used.every(({ mech, action }) => usesLeft(state, mechOf(state, mech), action) >= 0) &&
      shields.length <= used.length,
    'a reserve is used more often than it was given',
  );
  const { goal, sides } = setup;
  insist(goal.kind !== 'destroy' || goal.mech < sides[1].mechs.length, 'the mech to destroy is not in the battle');
}

/** A staged game fields the whole of two short rosters. Any other has three of four a side. */
function checkNumbers({ players, mechs, staged, length }: State): void {
  const sizes = players.map(({ roster }) => roster.length);
  if (staged) {
    insist(length === 1, 'a staged game is part of a longer match');
    insist(
      Math.max(...sizes) <= TEAM_SIZE && mechs.length === sum(sizes),
      'the staged mechs are not those of the rosters',
    );
  } else {
    insist(
      sizes.every((size) => size === ROSTER_SIZE),
      `a roster does not have ${ROSTER_SIZE} mechs`,
    );
    insist([0, 2 * TEAM_SIZE].includes(mechs.length), `a team does not have ${TEAM_SIZE} mechs`);
  }
}

function checkMech(scene: Scene, mech: Mech): void {
  const { state } = scene;
  const { name, parts } = mech.spec;
  const firstTeam = state.staged ? playerOf(state, 0).roster.length : TEAM_SIZE;
  insist(state.battle !== undefined || mech.side === (mech.id < firstTeam ? 0 : 1), `${name} is on the wrong side`);
  insist(
    LOCATIONS.every((part) => mech.durability[part] <= parts[part].durability),
    `${name} has more Durability than it was built with`,
  );
  insist(
    state.phase !== 'round' || mech.status !== 'undeployed' || isReinforcement(state, mech),
    `${name} was never deployed`,
  );
  insist(
    mech.status !== 'exited' || (mech.side === 0 && exitCount(state) !== null),
    `${name} leaves by an exit that it does not have`,
  );
  if (!isAlive(mech)) return;
  insist(mech.durability.core > 0, `${name} stands with no Core`);
  insist(mechAt(state, mech.hex) === mech, `${name} shares a hex with another mech`);
  insist(terrainAt(boardIn(scene), mech.hex) !== 'highWall', `${name} stands in a high wall`);
  insist(state.order.filter((id) => id === mech.id).length === 1, `${name} is not once in the activation order`);
  if (mech.overwatch) gunOf(mech, mech.overwatch.weapon);
}

/** A declared attack has its weapons and a target, and a melee has two mechs. */
function checkAttacks(state: State): void {
  const attack = openFrame(state, 'attack');
  if (attack) {
    insist(attack.targets.length > 0, 'an attack has no target');
    for (const { weapon } of attack.volleys) gunOf(mechOf(state, attack.mech), weapon);
  }
  const melee = openFrame(state, 'melee');
  if (melee) insist(melee.fighters[0].mech !== melee.fighters[1].mech, 'a mech fights itself');
}

/**
 * Throws `Inconsistency` only for what no version of the rules could have led to. It holds after every entry of a
 * record, and asks no rule, so that a later fix never shuts out an old game.
 */
export function checkStructure(scene: Scene): void {
  const { pack, state } = scene;
  for (const id of state.maps) mapBoard(pack, id);
  insist(state.maps.length >= state.length, 'there are fewer maps than games');
  checkFrames(state);
  if (state.battle) checkBattle(state, state.battle);
  else checkNumbers(state);
  checkAttacks(state);
  for (const mech of state.mechs) checkMech(scene, mech);
  insist(state.phase === 'over' || state.results.length < state.length, 'the match goes on after its last game');
}

/** Throws `Inconsistency` if a roster names an item that the match's own pack lacks. */
export function checkRosters({ pack, state }: Scene): void {
  const [missing] = state.players.flatMap(({ roster }) => roster.flatMap((build) => missingItems(pack, build)));
  if (missing) throw new Inconsistency(`a roster needs ${missing}, which the rules pack lacks`);
}
