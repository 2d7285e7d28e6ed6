import type { FieldPath } from '../../../saves/packs/values';
import { sameContents } from '../../../saves/sameContents';
import type { UndoMove } from '../../../store/undo';
import { mapShelf } from './maps/editor';
import { openMission, useMissionEditor } from './missions/editor';
import { editedPack } from './packs';

/** Turns the workshop to where a value of the pack is edited. */
export function turnTo(path: FieldPath): void {
  const [key, place, , battle = 0, list, at] = path;
  const mission = key === 'missions' && editedPack().missions[Number(place)];
  if (mission) {
    const isPiece = (list === 'forces' || list === 'crates') && typeof at === 'number';
    openMission(mission.id, Number(battle));
    if (isPiece) useMissionEditor.setState({ picked: { list, place: at } });
  }
  mapShelf.turnTo(path);
}

/** Undoes or redoes a step, and turns to what it changes. */
export function step(move: UndoMove): void {
  const before = editedPack();
  mapShelf.step(move);
  if (editedPack().id !== before.id) return;
  const changed = editedPack().missions.find(
    (mission) => !before.missions.some((other) => sameContents(mission, other)),
  );
  if (!changed) return;
  const was = before.missions.find(({ id }) => id === changed.id);
  const battle = changed.battles.findIndex((each, place) => !sameContents(each, was?.battles[place]));
  const sameStory = sameContents({ ...was, battles: [] }, { ...changed, battles: [] });
  openMission(changed.id, sameStory ? Math.max(0, battle) : null);
}
