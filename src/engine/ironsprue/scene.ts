import { type PlayOf, type SceneOf } from '../core/rules';
import { type Ironsprue } from './types';
import { type Board, boardOf } from './board/map';
import { type Sight, sight } from './board/sight';
import type { Hex } from '../core/hex';
import { sceneTools } from '../core/sceneTools';
import { evolve } from './evolve';
import { Inconsistency } from '../core/inconsistency';
import { memoLast } from '../core/memo';
import { copyState } from './model/state';
import type { Pack } from './pack/pack';

export type Scene = SceneOf<Ironsprue>;
export type Play = PlayOf<Ironsprue>;

export const { emit, playOn } = sceneTools<Ironsprue>(evolve, copyState);

export const mapBoard = memoLast((pack: Pack, id: string | null | undefined): Board => {
  for (const map of pack.maps) if (map.id === id) return boardOf(map);
  throw new Inconsistency(`there is no map "${id}" in the rules pack`);
});

export const boardIn = ({ pack, state }: Scene): Board => mapBoard(pack, state.map);

export const sightIn = (scene: Scene, from: Hex, to: Hex): Sight =>
  sight(boardIn(scene), scene.pack.numbers.sight, from, to);
