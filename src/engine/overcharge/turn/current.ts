import { present } from '../../core/inconsistency';
import type { Turn } from '../model/battle';
import { battleOf, bodyOf, unitOf } from '../model/state';
import type { Unit } from '../model/unit';
import type { Scene } from '../scene';

export const turnIn = ({ state }: Scene): Turn => battleOf(state).turn ?? present<Turn>(null, 'turn');

export const activeCharacter = (scene: Scene): Unit => unitOf(scene.state, turnIn(scene).unit);

/** The mech, or the pilot on foot, whose turn it is. */
export const activeUnit = (scene: Scene): Unit => bodyOf(scene.state, activeCharacter(scene));
