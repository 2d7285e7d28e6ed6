import { NO_DICE } from '../../core/dice';
import { SIDES } from '../../core/sides';
import { type Refusal, refuse } from '../../core/refusal';
import { zoneName } from '../board/map';
import { buildFaults } from '../build/legality';
import { withAbilities } from '../flow/fielding';
import { unknownMapRefusal } from '../flow/match';
import { isWhole, shrugsOff, speed } from '../mech/stats';
import type { CommandOf } from '../model/commands';
import { teamOf } from '../model/lookup';
import { emptyState, type Mech } from '../model/state';
import type { Player } from '../model/terms';
import { waysOf } from '../movement/reach';
import { byLocation, LOCATIONS } from '../pack/build';
import type { Pack } from '../pack/pack';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { goalHexes, homeHexes } from './areas';
import { exitCount } from './goals';
import type { BattleSetup, BattleSide, Wear } from './setup';
import { battleSpec } from './specs';

const playerFor = ({ name, mechs, reinforcement }: BattleSide): Player => ({
  name,
  roster: [...mechs, ...(reinforcement ? [reinforcement] : [])].map(({ build }) => build),
});

/** L1, F7, L8. A lost part carries no critical effect, and Boosted Servos no Limp. */
function carryWear(play: Play, mech: Mech, wear: Wear): void {
  const durability = byLocation((part) => Math.max(0, mech.durability[part] - (wear.damage[part] ?? 0)));
  const criticals = LOCATIONS.filter(
    (part) => wear.criticals.includes(part) && durability[part] > 0 && !shrugsOff(mech, part),
  );
  emit(play, {
    type: 'wearCarried',
    mech: mech.id,
    durability,
    criticals,
    loadUses: { ...mech.loadUses, ...wear.loadUses },
  });
}

/** L1. Takes the place of picks and the roll-off. It rolls no die. */
export function beginBattle(play: Play, { setup, map }: Omit<CommandOf<'beginBattle'>, 'type'>): void {
  const { sides } = setup;
  const players: [Player, Player] = [playerFor(sides[0]), playerFor(sides[1])];
  const mechs = SIDES.flatMap((side) =>
    sides[side].mechs.map((mech, rosterPlace) => ({
      side,
      rosterPlace,
      spec: battleSpec(play.pack, sides[side], mech),
    })),
  );
  emit(play, { type: 'matchBegan', players, length: 1, maps: [map], dice: [] });
  emit(play, { type: 'teamsRevealed', map, players, mechs: withAbilities(mechs) });
  emit(play, { type: 'battleBegan', setup });
  for (const mech of play.state.mechs) {
    const wear = sides[mech.side].mechs[mech.rosterPlace]?.wear;
    if (wear) carryWear(play, mech, wear);
  }
}

/** A battle as it would stand before anyone deploys. */
export function openingOf(pack: Pack, setup: BattleSetup, map: string): Scene {
  const play: Play = { pack, state: emptyState(), dice: NO_DICE, events: [] };
  beginBattle(play, { setup, map });
  return play;
}

function sidesRefusal(scene: Scene, { sides, rounds }: BattleSetup): Refusal | null {
  const wreck = scene.state.mechs.find((mech) => !isWhole(mech, 'core'));
  if (wreck) return refuse('wreck', 'L1', `${wreck.spec.name} has no Core left, and cannot be fielded.`);
  for (const side of SIDES) {
    const { name, mechs, reinforcement } = sides[side];
    const room = homeHexes(scene, side).length;
    if (room < mechs.length)
      return refuse('smallArea', 'L2', `${name} has ${mechs.length} to deploy, and its area has room for ${room}.`);
    if ((reinforcement?.round ?? 0) > rounds)
      return refuse('lateReinforcement', 'L4', `The reinforcement of ${name} is due after the last round.`);
  }
  const theirs = homeHexes(scene, 1);
  return homeHexes(scene, 0).some((hex) => theirs.includes(hex))
    ? refuse('areasOverlap', 'L2', 'The two deployment areas overlap.')
    : null;
}

/** L3. A goal is in reach of a mech that could get there in time by Boosting all the way, unopposed. */
function goalRefusal(scene: Scene, { goal, sides, rounds }: BattleSetup): Refusal | null {
  const { numbers } = scene.pack;
  const { map, zones } = boardIn(scene);
  if (goal.kind === 'destroy' && goal.mech >= sides[1].mechs.length)
    return refuse('noQuarry', 'L3', `${sides[1].name} does not field the mech that is to be destroyed.`);
  if (goal.kind === 'hold' && !zones[goal.zone])
    return refuse('noZone', 'L3', `${map.name} has no zone ${zoneName(goal.zone)}.`);
  if (goal.kind !== 'hold' && goal.kind !== 'reach') return null;
  const [home, hexes] = [homeHexes(scene, 0), goalHexes(scene)];
  if (goal.kind === 'reach' && hexes.some((hex) => home.includes(hex)))
    return refuse('exitAtHome', 'L3', `The exit overlaps the deployment area of ${sides[0].name}.`);
  const strides = rounds * (1 + Math.min(numbers.activation.boosts, numbers.activation.quickActions));
  const able = teamOf(scene.state, 0).filter((mech) =>
    waysOf(scene, mech, strides * speed(mech, numbers), home).some(({ hex }) => hexes.includes(hex)),
  );
  if (able.length >= (exitCount(scene.state)?.needed ?? 1)) return null;
  const place = goal.kind === 'hold' ? `zone ${zoneName(goal.zone)}` : 'the exit';
  return refuse(
    'goalOutOfReach',
    'L3',
    `Too few mechs of ${sides[0].name} could get to ${place} of ${map.name} by round ${rounds}.`,
  );
}

/** L1 to L4. Why a battle cannot be fought on a map. Neither the Team Cap nor B1's one mech to a pilot binds it. */
export function battleRefusal(pack: Pack, setup: BattleSetup, map: string): Refusal | null {
  const unfit =
    unknownMapRefusal(pack, [map]) ??
    setup.sides.flatMap((side) => playerFor(side).roster.flatMap((build) => buildFaults(pack, build)))[0];
  if (unfit) return unfit;
  const scene = openingOf(pack, setup, map);
  return sidesRefusal(scene, setup) ?? goalRefusal(scene, setup);
}
