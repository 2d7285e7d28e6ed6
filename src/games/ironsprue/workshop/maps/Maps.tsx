import { type ReactNode, useMemo, useState } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { mapFindings } from '../../../../engine/ironsprue/board/mapFaults';
import { mapRulesOf, whyUnplayable, withHazards } from '../../../../engine/ironsprue/pack/playableMaps';
import { mapIn } from '../../../../store/packs/mapShelf';
import type { Framing } from '../../../../ui/board/framing';
import { MapPage } from '../../../../ui/workshop/maps/MapPage';
import { useChosenPack } from '../packs';
import { Checks } from './Checks';
import { useMapEditor } from './editor';
import { MapBar } from './MapBar';
import { MapBoard } from './MapBoard';
import { viewFrom } from './previews';
import { Tools } from './Tools';

export function Maps(): ReactNode {
  const pack = useChosenPack();
  const { map: id, eye, tool } = useMapEditor();
  const map = mapIn(pack, id);
  const [framing, setFraming] = useState<Framing>({ cells: [] });
  const [hover, setHover] = useState<Hex | null>(null);
  const findings = useMemo(() => mapFindings(map, mapRulesOf(pack)), [map, pack]);
  const hazard = whyUnplayable(withHazards(pack), map);
  const from = eye ?? (tool === 'Sight' ? hover : null);
  const view = useMemo(() => viewFrom(pack, map, from), [pack, map, from]);
  const frame = (hexes: readonly Hex[]): void => setFraming({ cells: hexes });
  const panel = (
    <>
      <Tools pack={pack} view={view} />
      <Checks findings={findings} hazard={hazard} zoned={map.zones.length > 0} onShow={frame} />
    </>
  );
  return (
    <MapPage bar={<MapBar pack={pack} map={map} />} panel={panel}>
      <MapBoard
        pack={pack}
        map={map}
        view={view}
        faulty={findings.map(({ hexes }) => hexes)}
        framing={framing}
        onWhole={() => frame([])}
        hover={hover}
        onHover={setHover}
      />
    </MapPage>
  );
}
