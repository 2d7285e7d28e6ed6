import type { ReactNode } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { MAP_DEMANDS, type MapDemand, type mapFindings } from '../../../../engine/ironsprue/board/mapFaults';
import { MapChecks } from '../../../../ui/workshop/maps/MapChecks';

const DEMANDS: Record<MapDemand, string> = {
  even: 'The same after a half turn',
  whole: 'Zones are whole',
  apart: 'Zones are apart',
  roomy: 'Room to deploy',
  reachable: 'Zones are reached from both ends',
};

interface ChecksProps {
  findings: ReturnType<typeof mapFindings>;
  /** Why it could not be played with Hazardous height, which any match may turn on. */
  hazard: string | undefined;
  zoned: boolean;
  onShow: (hexes: readonly Hex[]) => void;
}

export function Checks({ findings, hazard, zoned, onShow }: ChecksProps): ReactNode {
  const checks = MAP_DEMANDS.map((demand) => ({
    demand: DEMANDS[demand],
    faults: findings.filter((finding) => finding.demand === demand).map(({ text, hexes }) => ({ text, cells: hexes })),
  }));
  return (
    <MapChecks rule="H1" checks={checks} ready={hazard && 'Ready, but not for Hazardous height'} onShow={onShow}>
      {findings.length === 0 && hazard && <p className="bad">{hazard} A match with that option leaves this map out.</p>}
      {!zoned && <p className="muted">With no zones, only kills score.</p>}
    </MapChecks>
  );
}
