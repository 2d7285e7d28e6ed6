import { terrainAt } from '../board/map';
import { buildFaults } from '../build/legality';
import { isWhole, reactorCap, usableGear } from '../mech/stats';
import type { CommandOf } from '../model/commands';
import type { EventOf } from '../model/events';
import { freshMech } from '../model/fresh';
import { isAlive, mechOf } from '../model/lookup';
import { present } from '../../core/inconsistency';
import { PART_NAMES } from '../model/names';
import { type Refusal, refuse } from '../../core/refusal';
import type { Situation, StagedMech, StagedState } from '../model/situation';
import type { Mech } from '../model/state';
import { opponent, SIDES } from '../../core/sides';
import type { Player } from '../model/terms';
import { byLocation, LOCATIONS, TEAM_SIZE } from '../pack/build';
import type { DraftBuild } from '../pack/buildSchema';
import type { Pack } from '../pack/pack';
import { emit, mapBoard, type Play } from '../scene';
import { fieldTeams } from './fielding';

/** B3, B4. A staged mech may carry too much, but not what has nowhere to go. */
const WAIVED = ['overweight', 'overCapacity'];

type Condition = Omit<EventOf<'mechStaged'>, 'type' | 'mech'>;

function conditionOf(fresh: Mech, staged: StagedMech): Condition {
  const is = (state: StagedState): boolean => staged.states?.includes(state) ?? false;
  const durability = byLocation((part) => staged.durability?.[part] ?? fresh.durability[part]);
  return {
    status: durability.core > 0 ? 'standing' : 'destroyed',
    hex: staged.hex,
    durability,
    criticals: LOCATIONS.filter((part) => staged.criticals?.includes(part)),
    heat: staged.heat ?? 0,
    loadUses: { ...fresh.loadUses, ...staged.loadUses },
    reaction: !is('reactionSpent'),
    locked: is('locked'),
    braced: is('braced'),
    prone: is('prone'),
    prepared: is('prepared'),
    overwatch: staged.overwatch ?? null,
    enraged: is('enraged'),
    slowed: is('slowed'),
    exposed: is('exposed') ? 1 : 0,
  };
}

/** The mechs as a situation has them, possible or not. It must have one entry for each build, all known to the pack. */
export function stagedMechs(pack: Pack, players: readonly Player[], { mechs }: Pick<Situation, 'mechs'>): Mech[] {
  return fieldTeams(pack, players).map((fielded, id) => {
    const fresh = freshMech({ id, ...fielded });
    return { ...fresh, ...conditionOf(fresh, present(mechs[id], 'such mech')) };
  });
}

/** Why a build cannot take the field even in a staged game. */
export const stagedBuildRefusal = (pack: Pack, build: DraftBuild): Refusal | null =>
  buildFaults(pack, build).find(({ code }) => !WAIVED.includes(code)) ?? null;

function teamRefusal(pack: Pack, { name, roster }: Player): Refusal | null {
  if (roster.length > TEAM_SIZE) return refuse('tooMany', 'A1', `${name} may field ${TEAM_SIZE} mechs at most.`);
  return roster.flatMap((build) => stagedBuildRefusal(pack, build) ?? [])[0] ?? null;
}

function conditionRefusal({ options }: Pack, mech: Mech, name: string): Refusal | null {
  for (const part of LOCATIONS) {
    const [its, most] = [`${name}'s ${PART_NAMES[part]}`, mech.spec.parts[part].durability];
    if (mech.durability[part] > most) return refuse('overDurability', 'C1', `${its} has ${most} Durability at most.`);
    if (mech.criticals.includes(part) && !isWhole(mech, part))
      return refuse('lostCritical', 'F7', `${its} is destroyed, and so carries no critical effect.`);
  }
  if (mech.heat > reactorCap(mech))
    return refuse('overCap', 'G2', `${name} cannot rest above its Reactor Cap of ${reactorCap(mech)} Heat.`);
  if (mech.enraged && options.enraged === 'off')
    return refuse('noEnraged', 'K', `${name} cannot be Enraged: this rules pack has Enraged off.`);
  if (mech.overwatch && usableGear(mech, mech.overwatch.weapon)?.item.kind !== 'ranged')
    return refuse('noWatchWeapon', 'E7', `${name} needs a working ranged weapon to be on Overwatch.`);
  return null;
}

export const lastRound = ({ numbers: { game } }: Pack): number => game.rounds + game.bonusRounds;

function turnRefusal(pack: Pack, mechs: readonly Mech[], { order, next, round }: Situation): Refusal | null {
  const last = lastRound(pack);
  if (round > last) return refuse('lateRound', 'I5', `No game goes past round ${last}.`);
  if (order.length !== mechs.length || mechs.some(({ id }) => !order.includes(id)))
    return refuse('badOrder', 'I3', 'The activation order must list every mech once.');
  return mechs.some((mech) => mech.id === next && isAlive(mech))
    ? null
    : refuse('noNext', 'I3', 'The mech that acts next must be one that is still standing.');
}

/** Why a game could not stand so. The Team Cap, Weight and B1's one mech to a pilot do not bind a staged game. */
export function situationRefusal(
  pack: Pack,
  { players, length, pool }: CommandOf<'beginMatch'>,
  situation: Situation,
): Refusal | null {
  if (length !== 1 || pool.length !== 1) return refuse('notOneGame', 'J1', 'A staged game is one game, on one map.');
  const unfit = teamRefusal(pack, players[0]) ?? teamRefusal(pack, players[1]);
  if (unfit) return unfit;
  if (situation.mechs.length !== players[0].roster.length + players[1].roster.length)
    return refuse('unplaced', 'I2', 'Every mech of a staged game needs one place on the board.');
  const mechs = stagedMechs(pack, players, situation);
  const standing = mechs.filter(isAlive);
  for (const mech of mechs) {
    const name = `${players[mech.side].name}'s ${mech.spec.name}`;
    if (terrainAt(mapBoard(pack, pool[0]), mech.hex) === 'highWall')
      return refuse('inWall', 'H2', `${name} cannot stand in a high wall.`);
    if (isAlive(mech) && standing.some((other) => other !== mech && other.hex === mech.hex))
      return refuse('sharedHex', 'A1', `${name} shares a hex with another mech.`);
    const refusal = conditionRefusal(pack, mech, name);
    if (refusal) return refusal;
  }
  const beaten = SIDES.find((side) => !standing.some((mech) => mech.side === side));
  if (beaten !== undefined) return refuse('wipedOut', 'I5', `${players[beaten].name} needs a mech still standing.`);
  return turnRefusal(pack, mechs, situation);
}

/** Takes the place of picks, deployment and Initiative. It rolls no die. */
export function stageSituation(play: Play, players: [Player, Player], situation: Situation): void {
  const { pack, state } = play;
  const { order, next, round, score } = situation;
  emit(play, { type: 'teamsRevealed', map: present(state.maps[0], 'map'), players, mechs: fieldTeams(pack, players) });
  for (const [mech, staged] of situation.mechs.entries())
    emit(play, { type: 'mechStaged', mech, ...conditionOf(mechOf(state, mech), staged) });
  const acted = order.slice(0, order.indexOf(next));
  emit(play, { type: 'situationStaged', order, acted, lastSide: opponent(mechOf(state, next).side), round, score });
}
