import type { ReactNode } from 'react';
import { type Terrain, TERRAINS } from '../../../../engine/overcharge/board/map';
import type { GameMap } from '../../../../engine/overcharge/board/mapSchema';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { LARGEST_SIZE } from '../../../../engine/overcharge/pack/terms';
import { HEX_BRUSHES } from '../../../../store/packs/hexBrush';
import { Choices } from '../../../../ui/kit/Choices';
import { Levels } from '../../../../ui/workshop/maps/Levels';
import { BrushSizes, MapTools, Palette, SightShare } from '../../../../ui/workshop/maps/MapTools';
import { Swatch } from '../../board/Swatch';
import { TERRAIN_NAMES } from '../../words/labels';
import { isBrush, setMapEditor, type Tool, useMapEditor } from './editor';
import { HazardTool } from './HazardTool';
import type { SightView } from './previews';
import { Setup } from './Setup';
import { ThingTool } from './ThingTool';

const SIZES = Array.from({ length: LARGEST_SIZE + 1 }, (_, value) => ({
  value,
  label: value ? `Size ${value}` : 'On foot',
}));

/** A duel has no exits, and a sortie's enemies arrive where their battle puts them. */
const UNUSED = { duel: 'exit', sortie: 'secondDeployment' };
const SHORT = {
  ...TERRAIN_NAMES,
  open: 'Open',
  rough: 'Rough',
  reinforcedWall: 'Reinforced',
  secondDeployment: 'Second end',
};
const NAMES = { duel: { ...SHORT, firstDeployment: 'First end' }, sortie: { ...SHORT, firstDeployment: 'Squad' } };

function hintsFor({ use }: GameMap): Record<Tool, string> {
  const mirrored = use === 'duel' ? ' The other end gets the same.' : '';
  return {
    Terrain: `Drag to paint; Open rubs out.${mirrored}`,
    Height: `Drag to bring the ground to this level.${mirrored}`,
    Hazards: `Drag to paint one. Open, under Terrain, rubs out.${mirrored}`,
    Things: `Click to place one, and again to take it away.${mirrored}`,
    Sight: 'Click a hex to look from it. A yellow outline is behind one basic wall.',
    Fit: 'Point to try a footprint. The shade is where it cannot walk from the first end, with doors open.',
    Setup: `A new size adds or removes hexes ${use === 'duel' ? 'in the middle and at the edge, and evens the map out' : 'at the right and the bottom'}.`,
  };
}

export function Tools({ pack, map, view }: { pack: Pack; map: GameMap; view: SightView | null }): ReactNode {
  const { tool, terrain, level, radius, size, eye } = useMapEditor();
  const terrains = (Object.keys(TERRAINS) as Terrain[]).filter((each) => each !== UNUSED[map.use] || each === terrain);
  const settings: Record<Tool, ReactNode> = {
    Terrain: (
      <Palette
        {...{ terrains, names: NAMES[map.use], value: terrain }}
        swatch={(each) => <Swatch terrain={each} />}
        onChoose={(next) => setMapEditor({ terrain: next })}
      />
    ),
    Height: <Levels value={level} onChoose={(next) => setMapEditor({ level: next })} />,
    Hazards: <HazardTool pack={pack} map={map} />,
    Things: <ThingTool pack={pack} map={map} />,
    Sight: null,
    Fit: <Choices label="Size" choices={SIZES} value={size} onChoose={(next) => setMapEditor({ size: next })} />,
    Setup: <Setup map={map} />,
  };
  return (
    <MapTools hints={hintsFor(map)} tool={tool} onChoose={(next) => setMapEditor({ tool: next })}>
      {settings[tool]}
      <BrushSizes
        labels={HEX_BRUSHES}
        size={radius}
        shown={isBrush(tool)}
        onChoose={(next) => setMapEditor({ radius: next })}
      />
      <SightShare share={view?.share} onHide={eye === null ? undefined : () => setMapEditor({ eye: null })} />
    </MapTools>
  );
}
