import { anyOf } from '../../core/dice';
import type { Square } from '../../core/square';
import { groundIn } from '../board/ground';
import type { Unit } from '../model/unit';
import { emit, type Play, type Scene } from '../scene';
import { specWith } from '../unit/specs';

/** T11, T19. Only a crew stops for a wreck or a crate. */
export function hasPickUp(scene: Scene, unit: Unit, at: Square): boolean {
  const { wrecks, crates } = groundIn(scene);
  if (unit.id >= scene.state.crews.length) return false;
  return wrecks.some(({ square, salvage }) => square === at && salvage) || crates.some(({ square }) => square === at);
}

/** A career's spare goes back after the mission, so what it finds goes to the stores. */
export function pickUp(play: Play, unit: Unit): void {
  const { square } = unit;
  if (!hasPickUp(play, unit, square)) return;
  const { wrecks, crates } = groundIn(play);
  for (const { salvage } of wrecks.filter((wreck) => wreck.square === square)) {
    if (!salvage) continue;
    const item = salvage.length > 0 ? anyOf(salvage, play.dice) : null;
    const fits = item !== null && unit.spec.freeSlots > 0 && (play.state.mode === 'duel' || !unit.borrowed);
    emit(play, {
      type: 'salvaged',
      unit: unit.id,
      square,
      item,
      spec: fits ? specWith(play.pack, unit.spec, item) : null,
    });
  }
  const crate = crates.find((each) => each.square === square);
  if (crate) emit(play, { type: 'crateTaken', unit: unit.id, square, order: crate.order });
}
