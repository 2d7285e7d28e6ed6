import { battleOf, mechOf, playerOf, teamOf } from '../../../engine/ironsprue/model/lookup';
import type { State } from '../../../engine/ironsprue/model/state';
import type { GameResult, MechId } from '../../../engine/ironsprue/model/terms';
import { opponent, type Side } from '../../../engine/core/sides';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { namesApart } from '../../../saves/namesakes';
import { exitCount, quarryOf } from '../../../engine/ironsprue/battle/goals';
import { zoneName } from '../../../engine/ironsprue/board/map';
import { counted } from '../../../saves/words';

/** The names of a roster's mechs, with the pilot's where two share one. */
export const buildNames = ({ pilots }: Pack, builds: readonly Build[]): string[] =>
  namesApart(
    builds.map(({ name }) => name),
    builds.map(({ pilot }) => pilots.find(({ id }) => id === pilot)?.name ?? pilot),
  );

export const sideName = (state: State, side: Side): string => playerOf(state, side).name;

/** A mech's name, with its owner's when both sides field one of that name, and its pilot's when one side fields two. */
export function mechName(state: State, id: MechId): string {
  const { spec, side } = mechOf(state, id);
  const namesake = state.mechs.some((other) => other.side !== side && other.spec.name === spec.name);
  const team = teamOf(state, side);
  const names = namesApart(
    team.map((mech) => mech.spec.name),
    team.map((mech) => mech.spec.pilot.name),
  );
  const name = names[team.findIndex((mech) => mech.id === id)] ?? spec.name;
  return namesake ? `${sideName(state, side)}'s ${name}` : name;
}

export const quarryName = (state: State): string => mechName(state, quarryOf(state)?.id ?? 0);

/** L3. How the goal was met, or failed. */
function goalReason(state: State, { winner, score }: GameResult): string {
  const { goal } = battleOf(state).setup;
  const [met, first, exits] = [winner === 0, sideName(state, 0), exitCount(state)];
  if (exits) return `${exits.out} of ${counted(exits.needed, 'mech')} got out`;
  if (goal.kind === 'destroy') return `${quarryName(state)} ${met ? 'is destroyed' : 'still stands'}`;
  if (goal.kind === 'hold') return `${first} ${met ? 'holds' : 'does not hold'} zone ${zoneName(goal.zone)}`;
  return met ? `${first} held out to the end` : `${score[0]} points each, and a draw is not enough for ${first}`;
}

/** I5. Why a game ended as it did. */
export function reasonText(state: State, result: GameResult): string {
  const { winner, reason, score, hull } = result;
  if (winner === null) return `${score[0]} points each, and equal shares of Hull`;
  const loser = opponent(winner);
  if (reason === 'wipeOut') return `${sideName(state, loser)} has no mech left`;
  if (reason === 'conceded') return `${sideName(state, loser)} ${state.battle ? 'withdrew' : 'conceded'}`;
  if (reason === 'goal') return goalReason(state, result);
  if (reason === 'score') return `${score[winner]} points to ${score[loser]}`;
  const share = (side: Side): string => `${hull[side].left} of ${hull[side].of}`;
  return `${score[0]} points each, and ${share(winner)} Hull left against ${share(loser)}`;
}

export const resultText = (state: State, result: GameResult): string =>
  `${result.winner === null ? 'The game is drawn' : `${sideName(state, result.winner)} wins`}: ${reasonText(state, result)}.`;
