import { type PlayOf, type SceneOf } from '../core/rules';
import { type Ironsprue } from './types';
import { type Board, boardOf } from './board/map';
import { type Sight, sight } from './board/sight';
import type { Hex } from '../core/hex';
import type { Dice } from '../core/dice';
import { evolve } from './evolve';
import { Inconsistency } from '../core/inconsistency';
import { memoLast } from '../core/memo';
import type { GameEvent } from './model/events';
import { copyState } from './model/state';
import type { Pack } from './pack/pack';

export type Scene = SceneOf<Ironsprue>;
export type Play = PlayOf<Ironsprue>;

/** Records an event and applies it at once, since the next rule depends on it. */
export function emit(play: Play, event: GameEvent): void {
  play.events.push(event);
  evolve(play.state, event);
}

/** A play on a copy of the scene, which itself stays as it is. */
export function playOn({ pack, state }: Scene, dice: Dice): Play {
  return { pack, state: copyState(state), dice, events: [] };
}

export const mapBoard = memoLast((pack: Pack, id: string | null | undefined): Board => {
  for (const map of pack.maps) if (map.id === id) return boardOf(map);
  throw new Inconsistency(`there is no map "${id}" in the rules pack`);
});

export const boardIn = ({ pack, state }: Scene): Board => mapBoard(pack, state.map);

export const sightIn = (scene: Scene, from: Hex, to: Hex): Sight =>
  sight(boardIn(scene), scene.pack.numbers.sight, from, to);
