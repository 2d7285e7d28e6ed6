import type { ReactNode } from 'react';
import { type Terrain, TERRAINS } from '../../../../engine/tandem/board/map';
import type { GameMap } from '../../../../engine/tandem/board/mapSchema';
import { BrushSizes, MapTools, Palette, SightShare } from '../../../../ui/workshop/maps/MapTools';
import { TerrainSwatch } from '../../board/TerrainLayer';
import { TERRAIN_NAMES } from '../../words/labels';
import { setMapEditor, type Tool, useMapEditor } from './editor';
import { Setup } from './Setup';
import type { SightView } from './sight';

const BRUSHES = ['1 square', '2 × 2', '3 × 3'];
const ALL = Object.keys(TERRAINS) as Terrain[];

/** A duel has no exits, and a mission's enemies begin where its battle puts them. */
const UNUSED = { duel: 'exit', mission: 'secondDeployment' };
const NAMES = {
  duel: { ...TERRAIN_NAMES, open: 'Open', firstDeployment: 'First side', secondDeployment: 'Second side' },
  mission: { ...TERRAIN_NAMES, open: 'Open', firstDeployment: 'Players' },
};

const hintsFor = ({ use }: GameMap): Record<Tool, string> => ({
  Terrain: `Drag to paint; Open rubs out. ${use === 'duel' ? 'Every stroke is mirrored for the other side.' : 'Forces and crates are placed under Missions.'}`,
  Sight: 'Click a square to look from it. The shading stays while you paint.',
  Setup: `A new size adds or removes rows and columns ${use === 'duel' ? 'near each edge' : 'at the right and the bottom'}.`,
});

export function Tools({ map, view }: { map: GameMap; view: SightView | null }): ReactNode {
  const { tool, terrain, brush, eye } = useMapEditor();
  const hideSight = (): void => setMapEditor({ eye: null });
  return (
    <MapTools hints={hintsFor(map)} tool={tool} onChoose={(next) => setMapEditor({ tool: next })}>
      {tool === 'Terrain' && (
        <Palette
          terrains={ALL.filter((each) => each !== UNUSED[map.use] || each === terrain)}
          names={NAMES[map.use]}
          swatch={(each) => <TerrainSwatch terrain={each} />}
          value={terrain}
          onChoose={(next) => setMapEditor({ terrain: next })}
        />
      )}
      <BrushSizes
        labels={BRUSHES}
        size={brush}
        shown={tool === 'Terrain'}
        onChoose={(next) => setMapEditor({ brush: next })}
      />
      {tool === 'Setup' && <Setup map={map} />}
      <SightShare share={view?.share} onHide={eye === null ? undefined : hideSight} />
    </MapTools>
  );
}
