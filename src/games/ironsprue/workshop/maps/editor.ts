import { create } from 'zustand';
import type { Hex } from '../../../../engine/core/hex';
import { boardOf, type Terrain, terrainAt } from '../../../../engine/ironsprue/board/map';
import { type GameMap, MOST_ZONES } from '../../../../engine/ironsprue/board/mapSchema';
import { present } from '../../../../engine/core/inconsistency';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { notify } from '../../../../store/notice';
import { readSetting, writeSetting } from '../../../../store/settings';
import { editedPack, editPack } from '../editing';
import { painted, swept, zoneToggled } from './painting';

export const TOOLS = ['Terrain', 'Height', 'Zones', 'Sight', 'Route'] as const;
export type Tool = (typeof TOOLS)[number];

interface MapEditor {
  /** The ID of the open map. */
  map: string | null;
  tool: Tool;
  terrain: Terrain;
  level: number;
  /** How far the brush reaches from its centre. */
  radius: number;
  /** Where sight is shown from. It stays while other tools are used. */
  eye: Hex | null;
  /** The route preview: the kit's place in the pack, where it stands, and where it is bound. */
  kit: number;
  start: Hex | null;
  end: Hex | null;
}

export const useMapEditor = create<MapEditor>(() => ({
  map: readSetting('sessionStorage', 'map'),
  tool: 'Terrain',
  terrain: 'foliage',
  level: 1,
  radius: 0,
  eye: null,
  kit: 0,
  start: null,
  end: null,
}));

export const setMapEditor = (change: Partial<MapEditor>): void => useMapEditor.setState(change);

/** The first map stands in for one that the pack does not have. */
export const mapIn = ({ maps }: Pack, id: string | null): GameMap =>
  present(maps.find((map) => map.id === id) ?? maps[0], 'map');

export const editedMap = (): GameMap => mapIn(editedPack(), useMapEditor.getState().map);

export function openMap(id: string): void {
  writeSetting('sessionStorage', 'map', id);
  setMapEditor({ map: id, eye: null, start: null, end: null });
}

/** Replaces the open map, as an edit of its pack. */
export function editMap(change: (map: GameMap) => GameMap, run?: string): void {
  const map = editedMap();
  const place = editedPack().maps.indexOf(map);
  editPack(({ maps }) => void (maps[place] = change(map)), run && `map ${map.id} ${run}`);
}

let strokes = 0;

/** Carries the brush to a hex. All that follows a null `from` is one step to undo. */
export function stroke(hex: Hex, from: Hex | null): void {
  const { tool, terrain, level, radius } = useMapEditor.getState();
  if (from === null) strokes++;
  editMap(
    (map) => painted(map, swept(hex, from, radius), tool === 'Height' ? { level } : { terrain }),
    `stroke ${strokes}`,
  );
}

function toggleZone(hex: Hex): void {
  const after = zoneToggled(editedMap(), hex);
  if (after.zones.length > MOST_ZONES) notify(`A map has ${MOST_ZONES} zones at most. Click a zone to take it away.`);
  else editMap(() => after);
}

const canStand = (hex: Hex): boolean => terrainAt(boardOf(editedMap()), hex) !== 'highWall';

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
