import clsx from 'clsx';
import type { ReactNode } from 'react';
import { TERRAINS } from '../../../../engine/ironsprue/board/map';
import { stagedBuildRefusal } from '../../../../engine/ironsprue/flow/staging';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { Button } from '../../../../ui/kit/Button';
import { Choices } from '../../../../ui/kit/Choices';
import { useKeys } from '../../../../ui/kit/useKeys';
import { TerrainSwatch } from '../../board/TerrainLayer';
import { TERRAIN_NAMES } from '../../words/labels';
import { setMapEditor, type Tool, TOOLS, useMapEditor } from './editor';
import type { SightView } from './previews';
import styles from './maps.module.css';

const BRUSHES = ['1 hex', '7 hexes', '19 hexes'].map((label, radius) => ({ value: radius, label }));
const LEVELS = Array.from({ length: 10 }, (_, value) => ({ value, label: String(value) }));

const HINTS: Record<Tool, string> = {
  Terrain: 'Drag to paint; Open rubs out. Every stroke is mirrored through the half turn.',
  Height: 'Drag to bring the ground to this level. Every stroke is mirrored through the half turn.',
  Zones: 'Click to place a zone and its twin. Click a zone to take both away.',
  Sight: 'Click a hex to look from it. The shading stays while you paint.',
  Route: 'Click where the mech starts, then where it goes. Click the mech to lift it.',
};

export function Tools({ pack, view }: { pack: Pack; view: SightView | null }): ReactNode {
  const { tool, terrain, level, radius, kit, eye } = useMapEditor();
  useKeys({
    ...Object.fromEntries(TOOLS.map((each, place) => [String(place + 1), () => setMapEditor({ tool: each })])),
    '[': () => setMapEditor({ radius: Math.max(0, radius - 1) }),
    ']': () => setMapEditor({ radius: Math.min(BRUSHES.length - 1, radius + 1) }),
    escape: () => setMapEditor({ eye: null, start: null, end: null }),
  });
  return (
    <section className={styles.tools} aria-label="Tools">
      <Choices
        label="Tool"
        choices={TOOLS.map((value) => ({ value, label: value }))}
        value={tool}
        onChoose={(next) => setMapEditor({ tool: next })}
      />
      <p className={clsx('muted', styles.hint)}>{HINTS[tool]}</p>
      {tool === 'Terrain' && (
        <div className={styles.palette} role="group" aria-label="Terrain to paint">
          {TERRAINS.map((each) => (
            <Button key={each} aria-pressed={each === terrain} onClick={() => setMapEditor({ terrain: each })}>
              <TerrainSwatch terrain={each} />
              {TERRAIN_NAMES[each]}
            </Button>
          ))}
        </div>
      )}
      {tool === 'Height' && (
        <div className={styles.levels}>
          <h3>Level</h3>
          <Choices label="Level" choices={LEVELS} value={level} onChoose={(next) => setMapEditor({ level: next })} />
        </div>
      )}
      {(tool === 'Terrain' || tool === 'Height') && (
        <>
          <h3>Brush</h3>
          <Choices label="Brush" choices={BRUSHES} value={radius} onChoose={(next) => setMapEditor({ radius: next })} />
        </>
      )}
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
    </section>
  );
}
