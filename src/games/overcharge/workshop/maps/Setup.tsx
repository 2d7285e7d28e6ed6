import type { ReactNode } from 'react';
import { COLUMNS, ROWS } from '../../../../engine/core/hex';
import { boardOf } from '../../../../engine/overcharge/board/map';
import { type GameMap, LEAST_SIZE } from '../../../../engine/overcharge/board/mapSchema';
import { Button } from '../../../../ui/kit/Button';
import { Choices } from '../../../../ui/kit/Choices';
import { MapSize } from '../../../../ui/workshop/maps/MapSize';
import { mapShelf } from './editor';
import { evened, resized } from './painting';

const { editMap } = mapShelf;

const USES = [
  { value: 'duel', label: 'Duels' },
  { value: 'sortie', label: 'Sorties' },
] as const;

/** A map's use and size. */
export function Setup({ map }: { map: GameMap }): ReactNode {
  const { columns, rows } = boardOf(map);
  const isDuel = map.use === 'duel';
  return (
    <>
      <h3>Used for</h3>
      <Choices label="Used for" choices={USES} value={map.use} onChoose={(use) => editMap(() => ({ ...map, use }))} />
      <MapSize
        size={[columns, rows]}
        least={LEAST_SIZE}
        most={[COLUMNS, ROWS]}
        rowStep={isDuel ? 2 : 1}
        onResize={(wide, high) => editMap(() => resized(map, wide, high))}
      />
      {isDuel && (
        <>
          <h3>Symmetry</h3>
          <Button onClick={() => editMap(evened)}>Even it out</Button>
          <p className="muted">That copies the left half over the right, through a half turn.</p>
        </>
      )}
    </>
  );
}
