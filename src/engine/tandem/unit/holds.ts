import { distance } from '../../core/square';
import { unitOf } from '../model/state';
import { isStanding } from '../model/unit';
import { emit, type Play } from '../scene';

/** T16. A Grapple ends when the two are parted or the holder falls. */
export function releaseParted(play: Play): void {
  for (const unit of play.state.units) {
    if (!unit.held || unit.held.by === null) continue;
    const holder = unitOf(play.state, unit.held.by);
    if (!isStanding(holder) || holder.prone || holder.jumping !== null || distance(holder.square, unit.square) > 1)
      emit(play, { type: 'freed', unit: unit.id, cause: 'parted' });
  }
}
