import { anyOf } from '../../core/dice';
import { hexAt } from '../../core/hex';
import { nearestRoom } from '../board/space';
import { battleOf, GM, SQUAD, unitOf } from '../model/state';
import { isPresent } from '../model/unit';
import type { BattlePlan } from '../pack/battles';
import { itemOf } from '../pack/lookup';
import { emit, type Play } from '../scene';
import { fielding, livingPilots } from '../squad/repairs';
import { enemyPilotSpec, enemySpec } from '../unit/specs';
import { battlePlanIn, battlesNeeded, type Ending, endingOf, forcesOf, goalIn, trackGoal, trackRound } from './goals';

/** O34. Each with a goal of its own, while the pack has one to give, and in order of danger. */
export function drawBattles(play: Play): string[] {
  const { battles, numbers } = play.pack;
  const drawn: BattlePlan[] = [];
  while (drawn.length < Math.min(numbers.sortie.battles, battles.length)) {
    const left = battles.filter((battle) => !drawn.includes(battle));
    const fresh = left.filter(({ goal }) => !drawn.some((battle) => battle.goal.kind === goal.kind));
    drawn.push(anyOf(fresh.length > 0 ? fresh : left, play.dice));
  }
  return drawn.sort((a, b) => a.danger - b.danger).map(({ id }) => id);
}

/** The sortie's next battle. */
export function beginSortieBattle(play: Play): void {
  emit(play, {
    type: 'battleBegan',
    map: battlePlanIn(play).map,
    rounds: play.pack.numbers.sortie.rounds,
    lead: SQUAD,
    goal: goalIn(play),
    fielded: fielding(play.state),
  });
  emit(play, { type: 'endsChosen', firstEnd: SQUAD });
}

/** Those of the coming round, each on its own hex or else the nearest with room. */
export function bringForces(play: Play): void {
  const { pack, state } = play;
  for (const { enemy: id, role, column, row, round } of forcesOf(play, battlePlanIn(play))) {
    if (round !== battleOf(state).round + 1) continue;
    const enemy = itemOf(pack, 'enemies', id);
    const captive = role === 'captive';
    const unit = { side: captive ? SQUAD : GM, spec: enemySpec(pack, enemy), flipped: true };
    const hex = nearestRoom(play, { id: -1, ...unit }, [hexAt(column, row)]);
    const pilot = role === 'enemy' ? enemyPilotSpec(pack, enemy) : null;
    if (hex !== null) emit(play, { type: 'unitArrived', ...unit, pilot, hex, captive });
  }
}

/** O32, O34. The sortie goes on while a pilot lives and enough battles can still be won. */
function endBattle(play: Play, ending: Ending): void {
  const { state } = play;
  const mechs = state.members.map(({ mech }) => unitOf(state, mech));
  const lost = mechs.filter((mech) => isPresent(mech) && mech.side === GM && mech.partner !== null).map(({ id }) => id);
  emit(play, { type: 'battleEnded', ...ending, lost });
  const won = state.battleResults.filter((result) => result.won).length;
  const toCome = livingPilots(state).length > 0 ? state.battles.length - state.battleResults.length : 0;
  const needed = battlesNeeded(play);
  if (toCome > 0 && won + toCome >= needed) emit(play, { type: 'rested' });
  else emit(play, { type: 'matchEnded', winner: won >= needed ? SQUAD : GM, cause: 'battles' });
}

export function settleSortie(play: Play): void {
  trackGoal(play);
  const ending = endingOf(play);
  if (ending) endBattle(play, ending);
}

export function closeSortieRound(play: Play): void {
  const { round, rounds } = battleOf(play.state);
  trackRound(play);
  const ending = endingOf(play) ?? (round < rounds ? null : ({ won: false, cause: 'roundLimit' } as const));
  if (ending) endBattle(play, ending);
  else emit(play, { type: 'roundClosed' });
}
