import { frameOf } from '../model/lookup';
import { playOn, type Scene } from '../scene';
import { takeStep } from './move';
import { NO_DICE } from '../../core/dice';

/** E7. The game when the declared move has got to a step of its route, if no watcher has fired by then. */
export function sceneAtStep(scene: Scene, step: number): Scene {
  const play = playOn(scene, NO_DICE);
  const frame = frameOf(play.state, 'move');
  while (frame.step < step && takeStep(play, frame));
  return { pack: play.pack, state: play.state };
}
