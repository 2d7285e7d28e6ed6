import { mechOf, playerOf, teamOf } from '../../../engine/ironsprue/model/lookup';
import type { State } from '../../../engine/ironsprue/model/state';
import type { GameResult, MechId } from '../../../engine/ironsprue/model/terms';
import { opponent, type Side } from '../../../engine/core/sides';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { namesApart } from '../../../saves/namesakes';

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

/** I5. Why a game ended as it did. */
export function reasonText(state: State, { winner, reason, score, hull }: GameResult): string {
  if (winner === null) return `${score[0]} points each, and equal shares of Hull`;
  const loser = opponent(winner);
  if (reason === 'wipeOut') return `${sideName(state, loser)} has no mech left`;
  if (reason === 'conceded') return `${sideName(state, loser)} conceded`;
  if (reason === 'score') return `${score[winner]} points to ${score[loser]}`;
  const share = (side: Side): string => `${hull[side].left} of ${hull[side].of}`;
  return `${score[0]} points each, and ${share(winner)} Hull left against ${share(loser)}`;
}

export const resultText = (state: State, result: GameResult): string =>
  `${result.winner === null ? 'The game is drawn' : `${sideName(state, result.winner)} wins`}: ${reasonText(state, result)}.`;
