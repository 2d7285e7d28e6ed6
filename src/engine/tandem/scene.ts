import type { Dice } from '../core/dice';
import { memoLast } from '../core/memo';
import type { PlayOf, SceneOf } from '../core/rules';
import { type Board, boardOf } from './board/map';
import { evolve } from './evolve';
import type { GameEvent } from './model/events';
import { battleOf, copyState } from './model/state';
import { itemOf } from './pack/lookup';
import type { Pack } from './pack/pack';
import type { Tandem } from './types';

export type Scene = SceneOf<Tandem>;
export type Play = PlayOf<Tandem>;

/** Records an event and applies it at once, since the next rule depends on it. */
export function emit(play: Play, event: GameEvent): void {
  play.events.push(event);
  evolve(play.state, event);
}

/** A play on a copy of the scene, which itself stays as it is. */
export const playOn = ({ pack, state }: Scene, dice: Dice): Play => ({
  pack,
  state: copyState(state),
  dice,
  events: [],
});

export const mapBoard = memoLast((pack: Pack, id: string): Board => boardOf(itemOf(pack, 'maps', id)));

export const boardIn = ({ pack, state }: Scene): Board => mapBoard(pack, battleOf(state).map);
