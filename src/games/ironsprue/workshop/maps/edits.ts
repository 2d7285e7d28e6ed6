import type { Hex } from '../../../../engine/core/hex';
import { boardOf, canStandOn } from '../../../../engine/ironsprue/board/map';
import { MOST_ZONES } from '../../../../engine/ironsprue/board/mapSchema';
import { notify } from '../../../../store/notice';
import { swept } from '../../../../store/packs/hexBrush';
import { undoOn } from '../../../../store/packs/packEditor';
import { endRun } from '../../../../store/undo';
import { packEditor } from '../packEditor';
import { setMapEditor, useMapEditor } from './editor';
import { mapShelf } from './mapShelf';
import { painted, zoneToggled } from './painting';

const { editedMap, editMap } = mapShelf;

/** Carries the brush to a hex. All that follows a null `from` is one step to undo. */
export function stroke(hex: Hex, from: Hex | null): void {
  const { tool, terrain, level, radius } = useMapEditor.getState();
  if (from === null) endRun(undoOn(packEditor));
  editMap((map) => painted(map, swept(hex, from, radius), tool === 'Height' ? { level } : { terrain }), 'stroke');
}

function toggleZone(hex: Hex): void {
  const after = zoneToggled(editedMap(), hex);
  if (after.zones.length > MOST_ZONES) notify(`A map has ${MOST_ZONES} zones at most. Click a zone to take it away.`);
  else editMap(() => after);
}

const canStand = (hex: Hex): boolean => canStandOn(boardOf(editedMap()), hex);

/** A click with a tool that is no brush. */
export function pickOnMap(hex: Hex): void {
  const { tool, eye, start } = useMapEditor.getState();
  if (tool === 'Zones') toggleZone(hex);
  else if (tool === 'Sight') setMapEditor({ eye: hex === eye ? null : hex });
  else if (hex === start) setMapEditor({ start: null, end: null });
  else if (start !== null && canStand(start)) setMapEditor({ end: hex });
  else if (canStand(hex)) setMapEditor({ start: hex, end: null });
  else notify('A mech cannot stand in a high wall.', 'H2');
}
