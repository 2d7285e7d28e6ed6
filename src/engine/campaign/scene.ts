import type { PlayOf, SceneOf } from '../core/rules';
import { sceneTools } from '../core/sceneTools';
import { evolve } from './evolve';
import { copyState } from './model/state';
import type { Campaign } from './types';

export type Scene = SceneOf<Campaign>;
export type Play = PlayOf<Campaign>;

export const { emit } = sceneTools<Campaign>(evolve, copyState);
