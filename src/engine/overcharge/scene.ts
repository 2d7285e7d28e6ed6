import { memoLast } from '../core/memo';
import type { PlayOf, SceneOf } from '../core/rules';
import { sceneTools } from '../core/sceneTools';
import { type Board, boardOf } from './board/map';
import { evolve } from './evolve';
import { battleOf, copyState } from './model/state';
import { itemOf } from './pack/lookup';
import type { Pack } from './pack/pack';
import type { Overcharge } from './types';

export type Scene = SceneOf<Overcharge>;
export type Play = PlayOf<Overcharge>;

export const { emit, playOn } = sceneTools<Overcharge>(evolve, copyState);

const mapBoard = memoLast((pack: Pack, id: string): Board => boardOf(itemOf(pack, 'maps', id)));

export const boardIn = ({ pack, state }: Scene): Board => mapBoard(pack, battleOf(state).map);
