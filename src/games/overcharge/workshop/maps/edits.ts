import type { Hex } from '../../../../engine/core/hex';
import { boardOf, TERRAINS } from '../../../../engine/overcharge/board/map';
import { type GameMap, type Hazard, HAZARD_LETTERS, MOST_THINGS } from '../../../../engine/overcharge/board/mapSchema';
import { hexOf } from '../../../../engine/overcharge/board/survey';
import { sameContents } from '../../../../saves/sameContents';
import { without } from '../../../../saves/sheets/nesting';
import { notify } from '../../../../store/notice';
import { swept } from '../../../../store/packs/hexBrush';
import { undoOn } from '../../../../store/packs/packEditor';
import { endRun } from '../../../../store/undo';
import { packEditor } from '../packEditor';
import { mapShelf, setMapEditor, useMapEditor } from './editor';
import { painted, withThing } from './painting';

const { editedMap, editMap } = mapShelf;

export const hazardIn = ({ hazards }: GameMap, letter: string): Hazard | undefined =>
  hazards.find((hazard) => hazard.letter === letter) ?? hazards[0];

export const underBrush = (map: GameMap, hex: Hex, from: Hex | null, radius: number): Hex[] =>
  swept(hex, from, radius).filter((each) => boardOf(map).terrain[each]);

/** Carries the brush to a hex. All that follows a null `from` is one step to undo. */
export function stroke(hex: Hex, from: Hex | null): void {
  const { tool, terrain, level, hazard, radius } = useMapEditor.getState();
  if (from === null) endRun(undoOn(packEditor));
  const letter = tool === 'Hazards' ? hazardIn(editedMap(), hazard)?.letter : TERRAINS[terrain];
  if (letter === undefined) return notify('Add a hazard first.');
  const [layer, mark] = tool === 'Height' ? (['height', String(level)] as const) : (['terrain', letter] as const);
  editMap((map) => painted(map, underBrush(map, hex, from, radius), layer, mark), 'stroke');
}

/** A click puts the chosen thing on a hex, or takes away one that is just like it. */
export function toggleThing(hex: Hex): void {
  const [map, { thing }] = [editedMap(), useMapEditor.getState()];
  const there = map.things.find((each) => hexOf(each) === hex);
  const after = withThing(map, hex, there && sameContents(without(there, 'column', 'row'), thing) ? null : thing);
  if (after.things.length > MOST_THINGS) notify(`A map has at most ${MOST_THINGS} things.`);
  else editMap(() => after);
}

export function addHazard(): void {
  const { hazards } = editedMap();
  const letter = HAZARD_LETTERS.find((each) => !hazards.some((hazard) => hazard.letter === each));
  if (!letter) return;
  const name = `Hazard ${hazards.length + 1}`;
  editMap((map) => ({
    ...map,
    hazards: [...hazards, { letter, name, severity: 'minor', type: 'energy', check: false }],
  }));
  setMapEditor({ hazard: letter });
}

/** Its hexes become open ground. */
export const removeHazard = ({ letter }: Hazard): void =>
  editMap((map) => ({
    ...map,
    hazards: map.hazards.filter((hazard) => hazard.letter !== letter),
    terrain: map.terrain.map((row) => row.replaceAll(letter, TERRAINS.open)),
  }));
