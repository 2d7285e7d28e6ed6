import { type ReactNode, useMemo, useState } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { mapFindings } from '../../../../engine/ironsprue/board/mapFaults';
import { mapRulesOf, whyUnplayable, withHazards } from '../../../../engine/ironsprue/pack/playableMaps';
import type { Framing } from '../../../../ui/board/framing';
import { SidePanel } from '../BoardPane';
import { useChosenPack } from '../packs';
import { Checks } from './Checks';
import { mapIn, useMapEditor } from './editor';
import { MapBar } from './MapBar';
import { MapBoard } from './MapBoard';
import { viewFrom } from './previews';
import { Tools } from './Tools';
import styles from './maps.module.css';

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
  return (
    <div className={styles.editor}>
      <MapBar pack={pack} map={map} />
      <SidePanel className={styles.panel} aria-label="Tools and checks">
        <Tools pack={pack} view={view} />
        <Checks findings={findings} hazard={hazard} zoned={map.zones.length > 0} onShow={frame} />
      </SidePanel>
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
    </div>
  );
}
