import { colOf, type Hex, rowOf } from '../engine/board/hex';
import { mechOf, playerOf } from '../engine/model/lookup';
import type { State } from '../engine/model/state';
import type { GameResult, MechId, Side } from '../engine/model/terms';

export const sideName = (state: State, side: Side): string => playerOf(state, side).name;

/** A mech's name, with its owner's when both sides field one of that name, and its pilot's when one side fields two. */
export function mechName(state: State, id: MechId): string {
  const { spec, side } = mechOf(state, id);
  const namesake = state.mechs.some((other) => other.side !== side && other.spec.name === spec.name);
  const twin = state.mechs.some((other) => other.side === side && other.id !== id && other.spec.name === spec.name);
  const name = twin ? `${spec.name} (${spec.pilot.name})` : spec.name;
  return namesake ? `${sideName(state, side)}'s ${name}` : name;
}

export const hexName = (hex: Hex): string => `column ${colOf(hex)}, row ${rowOf(hex)}`;

/** I5. How a game ended, as a sentence. */
export function resultText(state: State, { winner, reason, score, hull }: GameResult): string {
  if (winner === null) return `The game is drawn: ${score[0]} points each, and equal shares of Hull.`;
  const loser = winner === 0 ? 1 : 0;
  const [won, lost] = [sideName(state, winner), sideName(state, loser)];
  if (reason === 'wipeOut') return `${won} wins: ${lost} has no mech left.`;
  if (reason === 'conceded') return `${won} wins: ${lost} conceded.`;
  if (reason === 'score') return `${won} wins on points, ${score[winner]} to ${score[loser]}.`;
  const share = (side: Side): string => `${hull[side].left} of ${hull[side].of}`;
  return `The score is level, and ${won} wins on Hull: ${share(winner)} left, against ${share(loser)}.`;
}
