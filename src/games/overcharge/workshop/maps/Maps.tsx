import { type ReactNode, useMemo, useState } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { footprintAt } from '../../../../engine/overcharge/board/footprint';
import { boardOf } from '../../../../engine/overcharge/board/map';
import { standingOf } from '../../../../engine/overcharge/board/site';
import { shapeOf, shutSite } from '../../../../engine/overcharge/board/survey';
import { mapIn } from '../../../../store/packs/mapShelf';
import type { Framing } from '../../../../ui/board/framing';
import { Region } from '../../../../ui/board/Region';
import { BrushMark } from '../../../../ui/workshop/maps/BrushMark';
import { MapChecks } from '../../../../ui/workshop/maps/MapChecks';
import { MapPage } from '../../../../ui/workshop/maps/MapPage';
import { ForceTokens } from '../../board/ForceTokens';
import { HexPane } from '../HexPane';
import { useChosenPack } from '../packs';
import { checksOf } from './checks';
import { isBrush, setMapEditor, useMapEditor } from './editor';
import { stroke, toggleThing, underBrush } from './edits';
import { MapBar, NO_BATTLE } from './MapBar';
import { twinsOn } from './painting';
import { outOfReach, viewFrom } from './previews';
import { Tools } from './Tools';

export function Maps(): ReactNode {
  const [pack, { map: id, tool, radius, eye, size }] = [useChosenPack(), useMapEditor()];
  const [hover, setHover] = useState<Hex | null>(null);
  const [framing, setFraming] = useState<Framing>({ cells: [] });
  const map = mapIn(pack, id);
  const board = boardOf(map);
  const battle = pack.battles.find((each) => each.map === map.id);
  const from = eye ?? (tool === 'Sight' ? hover : null);
  const view = useMemo(() => viewFrom(pack, board, from), [pack, board, from]);
  const unreached = useMemo(() => (tool === 'Fit' ? outOfReach(board, size) : []), [board, tool, size]);
  const checks = useMemo(() => checksOf(pack, map), [pack, map]);

  const edits = isBrush(tool) || tool === 'Things';
  const pointed =
    hover === null || !(edits || tool === 'Sight') ? [] : underBrush(map, hover, null, isBrush(tool) ? radius : 0);
  const tried = tool === 'Fit' ? hover : null;
  const pick = (hex: Hex): void => {
    if (tool === 'Things') toggleThing(hex);
    else if (tool === 'Sight') setMapEditor({ eye: hex === eye ? null : hex });
    else setHover(hex);
  };
  const fits = tried !== null && standingOf(shutSite(board), shapeOf(size)).fits[tried] === 1;
  const panel = (
    <>
      <Tools pack={pack} map={map} view={view} />
      <MapChecks rule="O34" checks={checks} onShow={(cells) => setFraming({ cells })}>
        {map.use === 'sortie' && !battle && <p className="muted">{NO_BATTLE}</p>}
      </MapChecks>
    </>
  );
  return (
    <MapPage bar={<MapBar pack={pack} map={map} />} panel={panel}>
      <HexPane
        key={`${board.columns} ${board.rows}`}
        {...{ board, framing, cursor: hover }}
        hint={isBrush(tool) ? 'Pan with two fingers or the right button.' : 'Drag to pan.'}
        there={tried === null ? [] : [fits ? 'it fits' : 'it does not fit']}
        onHover={setHover}
        onPick={pick}
        onStroke={isBrush(tool) ? stroke : undefined}
        onWhole={() => setFraming({ cells: [] })}
      >
        {battle && <ForceTokens pack={pack} battle={battle} />}
        <Region cells={tool === 'Fit' ? unreached : (view?.unseen ?? [])} look="unseen" />
        {view && tool !== 'Fit' && (
          <>
            <Region cells={view.screened} look="cover" />
            <Region cells={[view.eye]} look="picked" />
          </>
        )}
        {tried !== null && (
          <Region
            cells={footprintAt(shapeOf(size), tried).filter((hex) => board.terrain[hex])}
            look={fits ? 'picked' : 'blocker'}
          />
        )}
        <Region cells={checks.flatMap(({ faults }) => faults.flatMap(({ cells }) => cells))} look="blocker" />
        <BrushMark cells={pointed} twins={edits ? twinsOn(map, pointed) : []} />
      </HexPane>
    </MapPage>
  );
}
