import { type ReactNode, useMemo, useState } from 'react';
import type { Square } from '../../../../engine/core/square';
import { boardOf } from '../../../../engine/tandem/board/map';
import { mapRule } from '../../../../engine/tandem/board/mapFaults';
import { twinOf } from '../../../../engine/tandem/board/symmetry';
import { mapIn } from '../../../../store/packs/mapShelf';
import type { Framing } from '../../../../ui/board/framing';
import { Region } from '../../../../ui/board/Region';
import { BrushMark } from '../../../../ui/workshop/maps/BrushMark';
import { MapChecks } from '../../../../ui/workshop/maps/MapChecks';
import { MapPage } from '../../../../ui/workshop/maps/MapPage';
import { Pieces } from '../missions/Pieces';
import { useChosenPack } from '../packs';
import { SquarePane } from '../SquarePane';
import { battlesOn, checksOf } from './checks';
import { setMapEditor, useMapEditor } from './editor';
import { mirrorOf, stroke } from './edits';
import { MapBar } from './MapBar';
import { swept } from './painting';
import { viewFrom } from './sight';
import { Tools } from './Tools';

export function Maps(): ReactNode {
  const pack = useChosenPack();
  const { map: id, tool, brush, symmetry, eye } = useMapEditor();
  const map = mapIn(pack, id);
  const board = boardOf(map);
  const [framing, setFraming] = useState<Framing>({ cells: [] });
  const [hover, setHover] = useState<Square | null>(null);
  const checks = useMemo(() => checksOf(pack, map), [pack, map]);
  const mirror = useMemo(() => mirrorOf(map, symmetry), [map, symmetry]);
  const from = eye ?? (tool === 'Sight' ? hover : null);
  const view = useMemo(() => viewFrom(map, from), [map, from]);
  const [fought] = battlesOn(pack, map);
  const painting = tool === 'Terrain';
  const pointed = hover === null || tool === 'Setup' ? [] : swept(board, hover, null, painting ? brush + 1 : 1);
  const panel = (
    <>
      <Tools map={map} view={view} />
      <MapChecks rule={mapRule(map)} checks={checks} onShow={(cells) => setFraming({ cells })}>
        {map.use === 'mission' && !fought && (
          <p className="muted">No battle is fought on it yet. Choose it for one, under Missions.</p>
        )}
      </MapChecks>
    </>
  );
  return (
    <MapPage bar={<MapBar pack={pack} map={map} />} panel={panel}>
      <SquarePane
        key={`${board.columns} ${board.rows}`}
        board={board}
        hint={painting ? 'Pan with two fingers or the right button.' : 'Drag to pan.'}
        framing={framing}
        onWhole={() => setFraming({ cells: [] })}
        cursor={hover}
        onHover={setHover}
        onPick={(square) => tool === 'Sight' && setMapEditor({ eye: square === eye ? null : square })}
        onStroke={painting ? stroke : undefined}
      >
        {fought && <Pieces pack={pack} battle={fought.battle} />}
        {view && <Region cells={view.unseen} look="unseen" />}
        {view && <Region cells={[view.eye]} look="picked" />}
        <Region cells={checks.flatMap(({ faults }) => faults.flatMap(({ cells }) => cells))} look="blocker" />
        <BrushMark
          cells={pointed}
          twins={painting && mirror ? pointed.map((square) => twinOf(board, mirror, square)) : []}
        />
      </SquarePane>
    </MapPage>
  );
}
