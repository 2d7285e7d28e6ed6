import type { ReactNode } from 'react';
import { TERRAINS } from '../../../../engine/ironsprue/board/map';
import { stagedBuildRefusal } from '../../../../engine/ironsprue/flow/staging';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { HEX_BRUSHES } from '../../../../store/packs/hexBrush';
import { Button } from '../../../../ui/kit/Button';
import { Choices } from '../../../../ui/kit/Choices';
import { useKeys } from '../../../../ui/kit/useKeys';
import { Levels } from '../../../../ui/workshop/maps/Levels';
import { BrushSizes, MapTools, Palette } from '../../../../ui/workshop/maps/MapTools';
import { TerrainSwatch } from '../../board/TerrainLayer';
import { TERRAIN_NAMES } from '../../words/labels';
import { setMapEditor, type Tool, useMapEditor } from './editor';
import type { SightView } from './previews';

const HINTS: Record<Tool, string> = {
  Terrain: 'Drag to paint; Open rubs out. Every stroke is mirrored through the half turn.',
  Height: 'Drag to bring the ground to this level. Every stroke is mirrored through the half turn.',
  Zones: 'Click to place a zone and its twin. Click a zone to take both away.',
  Sight: 'Click a hex to look from it. The shading stays while you paint.',
  Route: 'Click where the mech starts, then where it goes. Click the mech to lift it.',
};

export function Tools({ pack, view }: { pack: Pack; view: SightView | null }): ReactNode {
  const { tool, terrain, level, radius, kit, eye } = useMapEditor();
  useKeys({ escape: () => setMapEditor({ eye: null, start: null, end: null }) });
  return (
    <MapTools hints={HINTS} tool={tool} onChoose={(next) => setMapEditor({ tool: next })}>
      {tool === 'Terrain' && (
        <Palette
          terrains={TERRAINS}
          names={TERRAIN_NAMES}
          swatch={(each) => <TerrainSwatch terrain={each} />}
          value={terrain}
          onChoose={(next) => setMapEditor({ terrain: next })}
        />
      )}
      {tool === 'Height' && <Levels value={level} onChoose={(next) => setMapEditor({ level: next })} />}
      <BrushSizes
        labels={HEX_BRUSHES}
        size={radius}
        shown={tool === 'Terrain' || tool === 'Height'}
        onChoose={(next) => setMapEditor({ radius: next })}
      />
      {tool === 'Route' && (
        <>
          <Choices
            label="Mech"
            choices={pack.kits.map((build, value) => ({
              value,
              label: build.name,
              barred: stagedBuildRefusal(pack, build)?.message,
            }))}
            value={kit}
            onChoose={(next) => setMapEditor({ kit: next })}
          />
          <p className="muted">The solid outline is its reach, and the dotted one its reach with a Boost.</p>
        </>
      )}
      {view && (
        <p>
          <b>{Math.round(100 * view.share)}% of the ground is in sight.</b> A yellow outline is cover behind a low wall.
        </p>
      )}
      {eye !== null && (
        <Button onClick={() => setMapEditor({ eye: null })}>
          Hide sight <kbd>Esc</kbd>
        </Button>
      )}
    </MapTools>
  );
}
