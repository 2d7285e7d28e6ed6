import { insist } from '../../../../engine/core/inconsistency';
import { SIDES } from '../../../../engine/core/sides';
import type { Battle } from '../../../../engine/tandem/model/battle';
import { battleOf, PLAYERS, type State, unitOf } from '../../../../engine/tandem/model/state';
import { heatLeft, isStanding, metalLeft, type Unit } from '../../../../engine/tandem/model/unit';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { checkSquares } from './references';

function checkProgress({ pack, state }: Scene): void {
  const { mode, phase, mission, missions, result } = state;
  insist(phase !== 'unbegun' && state.players.length === SIDES.length, 'the match never began');
  insist((phase === 'over') === (result !== null), 'the match goes on after its result');
  insist(mission < missions, `there are only ${missions} ${mode === 'duel' ? 'duels' : 'missions'} to play`);
  if (mode === 'duel') return insist(phase !== 'repairs' && phase !== 'refit', 'a duel has repairs or a refit');
  insist(missions <= pack.missions.length, 'the career has more missions than its rules pack');
  const battles = pack.missions[mission]?.battles.length ?? 0;
  if (phase === 'battle') insist(battleOf(state).number < battles, 'the mission has no such battle');
  if (phase === 'repairs') insist(state.battleResults.length < battles, 'repairs are made after the last battle');
}

function checkCrews({ mode, phase, crews, rolls, units, repairing }: State): void {
  insist(rolls.length > 0, 'no stats were rolled');
  for (const side of SIDES) {
    const own = crews.filter((crew) => crew.side === side).length;
    const due = mode === 'career' && side !== PLAYERS ? 0 : rolls.length;
    const early = own === 0 && (phase === 'muster' || phase === 'over');
    insist(own === due || early, 'a side has other crews than were rolled for');
  }
  insist(
    crews.every(({ side }, id) => units[id]?.side === side),
    'a crew has no mech',
  );
  insist(repairing === null || repairing < crews.length, 'Quick Repairs are made by no crew');
}

function checkUnit(scene: Scene, unit: Unit): void {
  const { name } = unit.spec;
  insist(unit.damage >= 0 && unit.heatSpent >= 0, `${name} has more Metal or Heat than it was built with`);
  insist(heatLeft(unit) >= 0, `${name} has spent more Heat than it had`);
  if (!isStanding(unit) || scene.state.phase !== 'battle') return;
  const board = boardIn(scene);
  insist(metalLeft(unit) > 0, `${name} stands with no Metal`);
  checkSquares(board, [unit.square]);
  insist(!board.solid[unit.square], `${name} stands in a wall or in low cover`);
  const turrets = battleOf(scene.state).ground.turrets;
  insist(unit.turret === null || turrets.some(({ square }) => square === unit.turret), `${name} mans no turret`);
}

function checkBattle(state: State, { goal, round, rounds, ranking, turn, move, stage }: Battle): void {
  insist((goal === null) === (state.mode === 'duel'), 'a mission has no goal, or a duel has one');
  const coming = stage === 'arrivals' || stage === 'deploying' ? round + 1 : round;
  insist(coming <= rounds, 'the battle goes on past its last round');
  insist(stage !== 'over', 'play goes on in a battle that has ended');
  insist(new Set(ranking).size === ranking.length, 'a mech is twice in the order of turns');
  insist(turn === null || stage === 'turns', 'a turn is taken outside the turns of a round');
  insist(move === null || move.unit === turn?.unit, "a mech moves outside its Pilot's turn");
  // A moving mech may be stopped for Overwatch as it passes through a friend.
  const still = state.units.filter((unit) => isStanding(unit) && unit.id !== move?.unit);
  const crowded = still.find((unit) => still.some((other) => other !== unit && other.square === unit.square));
  if (crowded) insist(false, `${crowded.spec.name} shares a square with another mech`);
  if (turn) insist(unitOf(state, turn.unit).status !== 'waiting', 'a mech takes a turn before it is deployed');
}

/**
 * Throws `Inconsistency` only for what no version of the rules could have led to. It holds after every entry of a
 * record, and asks no rule, so that a later fix never shuts out an old game.
 */
export function checkStructure(scene: Scene): void {
  const { state } = scene;
  checkProgress(scene);
  checkCrews(state);
  if (state.phase === 'battle') checkBattle(state, battleOf(state));
  for (const unit of state.units) checkUnit(scene, unit);
}
