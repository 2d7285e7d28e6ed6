import { type ReactNode, useMemo, useState } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { mapFindings } from '../../../../engine/ironsprue/board/mapFaults';
import { mapRulesOf, whyUnplayable, withHazards } from '../../../../engine/ironsprue/pack/playableMaps';
import { mapIn, useMapEditor } from './editor';
import { viewFrom } from './survey';
import { useEditedPack } from '../editing';
import type { Framing } from '../../../../ui/board/framing';
import '../easel.css';
import { Checks } from './Checks';
import { MapBar } from './MapBar';
import { MapBoard } from './MapBoard';
import './maps.css';
import { Tools } from './Tools';

export default function Maps(): ReactNode {
  const pack = useEditedPack();
  const { map: id, eye, tool } = useMapEditor();
  const map = mapIn(pack, id);
  const [framing, setFraming] = useState<Framing>({ cells: [] });
  const [hover, setHover] = useState<Hex | null>(null);
  const findings = useMemo(() => mapFindings(map, mapRulesOf(pack)), [map, pack]);
  const from = eye ?? (tool === 'Sight' ? hover : null);
  const view = useMemo(() => viewFrom(pack, map, from), [pack, map, from]);
  const frame = (hexes: readonly Hex[]): void => setFraming({ cells: hexes });
  return (
    <div className="map-editor">
      <MapBar pack={pack} map={map} />
      <aside className="easel-panel" aria-label="Tools and checks">
        <Tools pack={pack} view={view} />
        <Checks
          findings={findings}
          hazard={whyUnplayable(withHazards(pack), map)}
          zoned={map.zones.length > 0}
          onShow={frame}
        />
      </aside>
      <MapBoard
        pack={pack}
        map={map}
        view={view}
        faulty={findings.map(({ hexes }) => hexes)}
        framing={framing}
        onFrame={frame}
        hover={hover}
        onHover={setHover}
      />
    </div>
  );
}
