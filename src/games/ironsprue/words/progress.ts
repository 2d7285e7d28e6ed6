import { comingMap } from '../../../engine/ironsprue/flow/match';
import type { State } from '../../../engine/ironsprue/model/state';
import { mapBoard, type Scene } from '../../../engine/ironsprue/scene';
import { sideName } from './names';
import { playsForScore, roundsOf } from '../../../engine/ironsprue/battle/goals';

export const matchTitle = (state: State): string => `${sideName(state, 0)} against ${sideName(state, 1)}`;

export function roundText(scene: Scene): string {
  const [{ state }, rounds] = [scene, roundsOf(scene)];
  if (state.round === 0) return 'Deployment';
  return state.round > rounds ? 'Bonus round' : `Round ${state.round} of ${rounds}`;
}

export const isGameOver = ({ phase }: State): boolean => phase === 'picks' || phase === 'over';

/** The game on the table in two pieces, such as "Quarry · " and "game 1 of 3". A single game is all in the second. */
export function gamePieces({ pack, state }: Scene): [aside: string, main: string] {
  const id = state.map ?? state.maps[0];
  const { name } = mapBoard(pack, id).map;
  const staged = state.staged ? ' · Staged' : '';
  if (state.length === 1) return ['', name + staged];
  return [`${name} · `, `game ${state.maps.indexOf(id ?? '') + 1} of ${state.length}${staged}`];
}

export const gameText = (scene: Scene): string => gamePieces(scene).join('');

export function stageText(scene: Scene): string {
  const { pack, state } = scene;
  if (state.phase === 'picks') return `${mapBoard(pack, comingMap(state)).map.name} · Picking teams`;
  const title = state.battle?.setup.title;
  const game = title && title !== gameText(scene) ? `${title} · ${gameText(scene)}` : gameText(scene);
  const score = playsForScore(state) ? ` · ${state.score.join(' : ')}` : '';
  if (state.phase !== 'over') return `${game} · ${roundText(scene)}${score}`;
  const outcome = state.matchWinner === null ? 'Drawn' : `${sideName(state, state.matchWinner)} won`;
  return `${game} · ${outcome}${state.length === 1 ? score : ''}`;
}
