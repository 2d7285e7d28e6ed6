import { present } from '../../core/inconsistency';
import { opponent, type Side } from '../../core/sides';
import { sum } from '../../core/sum';
import { battleOf, type State, unitOf } from '../model/state';
import { isStanding, metalLeft } from '../model/unit';
import { emit, type Play } from '../scene';
import { stockSpec } from '../unit/specs';
import { beaconHolder, beginMission, rollTies } from './battles';

/** T30. The side that wins ties has the map's first end. In a match's second duel the sides swap. */
export function beginDuelBattle(play: Play): void {
  const { pack, state } = play;
  const before = state.duelResults.at(-1);
  const tieWinner = before ? opponent(before.tieWinner) : rollTies(play);
  const [map, { rounds }] = [present(state.map, 'map'), pack.numbers.duel];
  emit(play, { type: 'battleBegan', number: 0, map, rounds, tieWinner, firstEnd: tieWinner, goal: null, crates: [] });
}

/** T30. As each round begins. */
export function replaceLostMechs(play: Play): void {
  const { pack, state } = play;
  state.crews.forEach((crew, unit) => {
    if (unitOf(state, unit).status === 'destroyed')
      emit(play, { type: 'mechReplaced', unit, spec: stockSpec(pack, crew, crew.plan.chassis, state.level) });
  });
}

/** In thousandths. */
function metalShare({ units }: State, side: Side): number {
  const own = units.filter((unit) => unit.side === side);
  return Math.round((1000 * sum(own.filter(isStanding).map(metalLeft))) / sum(own.map(({ spec }) => spec.metal)));
}

/** T30. The duels' scores are added, and Metal share breaks a tie. */
function endMatch(play: Play): void {
  const { duelResults } = play.state;
  for (const cause of ['score', 'metalShare'] as const) {
    const lead = sum(duelResults.map((result) => result[cause][0] - result[cause][1]));
    if (lead !== 0) return emit(play, { type: 'matchEnded', winner: lead > 0 ? 0 : 1, cause });
  }
  emit(play, { type: 'matchEnded', winner: null, cause: 'draw' });
}

export function closeDuelRound(play: Play): void {
  const { pack, state } = play;
  const battle = battleOf(state);
  const holder = beaconHolder(play);
  if (holder !== null)
    emit(play, { type: 'scored', side: holder, points: pack.numbers.duel.beaconPoints, cause: 'beacon' });
  if (battle.round < battle.rounds) return emit(play, { type: 'roundClosed' });
  emit(play, { type: 'duelEnded', score: [...battle.score], metalShare: [metalShare(state, 0), metalShare(state, 1)] });
  if (state.duelResults.length < state.missions) beginMission(play, state.mission + 1);
  else endMatch(play);
}
