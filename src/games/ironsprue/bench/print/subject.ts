import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Scene } from '../../../../engine/ironsprue/scene';

/** What a record sheet is about: a whole mech, and a scene with nothing else in it. */
export interface SheetSubject {
  scene: Scene;
  mech: Mech;
}
