import { present } from '../../core/inconsistency';
import type { Turn } from '../model/battle';
import { battleOf, unitOf } from '../model/state';
import type { Unit } from '../model/unit';
import type { Scene } from '../scene';

export const turnIn = ({ state }: Scene): Turn => present(battleOf(state).turn, 'turn');

/** The unit of the character whose turn it is. */
export const activeUnit = (scene: Scene): Unit => unitOf(scene.state, turnIn(scene).unit);
