import type { Mech } from '../../../engine/model/state';
import type { Scene } from '../../../engine/scene';

/** What a record sheet is about: a whole mech, and a scene with nothing else in it. */
export interface Subject {
  scene: Scene;
  mech: Mech;
}
