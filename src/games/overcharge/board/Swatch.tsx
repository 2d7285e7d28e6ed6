import type { ReactNode } from 'react';
import type { Terrain } from '../../../engine/overcharge/board/map';
import type { Hazard, Thing } from '../../../engine/overcharge/board/mapSchema';
import { pointText } from '../../../ui/board/geometry';
import { SAMPLE, Sample } from '../../../ui/board/terrain/Landscape';
import { centreOf } from './layout';
import { Deployment, Exits, Indoors, Rough } from './terrain/Floors';
import { Hazards } from './terrain/Hazards';
import { soilAround } from './terrain/palette';
import { BasicWalls, ReinforcedWalls } from './terrain/Walls';
import { ThingMark } from './Things';

interface SwatchProps {
  terrain?: Terrain;
  hazard?: Pick<Hazard, 'type' | 'severity'>;
  thing?: Thing['kind'];
  onFoot?: boolean;
}

/** One hex, for a legend or a brush. It is decoration: put its name beside it. */
export function Swatch({ terrain = 'open', hazard, thing, onFoot }: SwatchProps): ReactNode {
  const hexes = [SAMPLE];
  const floors: Record<Terrain, ReactNode> = {
    open: null,
    rough: <Rough hexes={hexes} />,
    basicWall: <BasicWalls hexes={hexes} />,
    reinforcedWall: <ReinforcedWalls hexes={hexes} />,
    indoors: <Indoors hexes={hexes} />,
    firstDeployment: <Deployment hexes={hexes} side={0} />,
    secondDeployment: <Deployment hexes={hexes} side={1} />,
    exit: <Exits hexes={hexes} />,
  };
  return (
    <Sample soil={soilAround(0)}>
      <g className="daylight">
        {floors[terrain]}
        {hazard && <Hazards hexes={hexes} hazard={hazard} />}
        {thing && (
          <g transform={`translate(${pointText(centreOf(SAMPLE))})`}>
            <ThingMark kind={thing} onFoot={onFoot} />
          </g>
        )}
      </g>
    </Sample>
  );
}
