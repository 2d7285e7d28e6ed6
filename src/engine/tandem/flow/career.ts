import { squareAt } from '../../core/square';
import { freeSquaresNear, isFree } from '../board/ground';
import { battleOf, GM, PLAYERS } from '../model/state';
import { UNVEILED } from '../model/unit';
import { itemOf } from '../pack/lookup';
import { emit, type Play } from '../scene';
import { enemySpec } from '../unit/specs';
import { rollTies } from './battles';
import { battlePlanIn, type Ending, forcesOf, goalCount, missionIn, trackRound } from './goals';

/** T25. The mission's next battle. */
export function beginCareerBattle(play: Play): void {
  const number = play.state.battleResults.length;
  const plan = battlePlanIn(play, number);
  emit(play, {
    type: 'battleBegan',
    number,
    map: plan.map,
    rounds: plan.rounds ?? play.pack.numbers.career.rounds,
    tieWinner: rollTies(play),
    firstEnd: PLAYERS,
    goal: { kind: plan.goal.kind, count: Math.max(1, goalCount(play, plan)) },
    crates: plan.crates.map(({ column, row, order }) => ({ square: squareAt(column, row), order: order ?? null })),
  });
}

/** Those of the coming round, each on its own square or else the nearest free one. On a full map, one never comes. */
export function bringForces(play: Play): void {
  const { pack, state } = play;
  for (const { enemy: id, role, column, row, round } of forcesOf(play, battlePlanIn(play))) {
    if (round !== battleOf(state).round + 1) continue;
    const enemy = itemOf(pack, 'enemies', id);
    const own = squareAt(column, row);
    const square = isFree(play, own) ? own : freeSquaresNear(play, own)[0];
    if (square === undefined) continue;
    emit(play, {
      type: 'unitArrived',
      side: role === 'ally' ? PLAYERS : GM,
      spec: enemySpec(pack, enemy),
      orders: enemy.orders,
      veil: role === 'ally' ? UNVEILED : { block: true, secret: true },
      target: role !== 'enemy',
      square,
    });
  }
}

/** T25, T27. A battle that is not won ends its mission. A career goes on after a failed one. */
export function endBattle(play: Play, ending: Ending): void {
  const { pack, state } = play;
  const { won } = ending;
  emit(play, { type: 'battleEnded', ...ending });
  if (won && state.battleResults.length < missionIn(play).battles.length) return;
  emit(play, { type: 'missionEnded', won, level: state.level + Number(won) });
  if (state.missionResults.length < state.missions) return;
  const failed = state.missionResults.filter((each) => !each).length;
  emit(play, {
    type: 'matchEnded',
    winner: failed <= pack.numbers.career.missionsToSpare ? PLAYERS : GM,
    cause: 'missions',
  });
}

export function closeCareerRound(play: Play): void {
  const battle = battleOf(play.state);
  trackRound(play);
  if (battle.round < battle.rounds) emit(play, { type: 'roundClosed' });
  else endBattle(play, { won: battle.goal?.met === true, cause: 'roundLimit' });
}
