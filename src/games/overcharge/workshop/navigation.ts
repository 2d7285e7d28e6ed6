import type { FieldPath, ListItem } from '../../../saves/packs/values';
import { sameContents } from '../../../saves/sameContents';
import type { UndoMove } from '../../../store/undo';
import { openBattle } from './battles/editor';
import { mapShelf } from './maps/editor';
import { editedPack } from './packs';
import { openSquad } from './squads/editor';

/** Turns the workshop to where a value of the pack is edited. */
export function turnTo(path: FieldPath): void {
  const [key, place, , within] = path;
  const item = (key === 'battles' || key === 'squads') && editedPack()[key][Number(place)];
  const number = typeof within === 'number' ? within : null;
  if (item && key === 'battles') openBattle(item.id, number);
  else if (item) openSquad(item.id);
  mapShelf.turnTo(path);
}

const changedIn = <T extends ListItem>(before: readonly T[], after: readonly T[]): T | undefined =>
  after.find((item) => !before.some((other) => sameContents(item, other)));

/** Undoes or redoes a step, and turns to what it changes. */
export function step(move: UndoMove): void {
  const before = editedPack();
  mapShelf.step(move);
  const after = editedPack();
  if (after.id !== before.id) return;
  const [battle, squad] = [changedIn(before.battles, after.battles), changedIn(before.squads, after.squads)];
  if (battle) openBattle(battle.id);
  if (squad) openSquad(squad.id);
}
