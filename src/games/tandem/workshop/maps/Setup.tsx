import type { ReactNode } from 'react';
import { MOST_COLUMNS, MOST_ROWS } from '../../../../engine/core/square';
import { boardOf } from '../../../../engine/tandem/board/map';
import { type GameMap, LEAST_SIZE } from '../../../../engine/tandem/board/mapSchema';
import { SYMMETRIES } from '../../../../engine/tandem/board/symmetry';
import { Choices } from '../../../../ui/kit/Choices';
import { MapSize } from '../../../../ui/workshop/maps/MapSize';
import { mapShelf, useMapEditor } from './editor';
import { makeEven, mirrorOf } from './edits';
import { resized } from './painting';

const USES = [
  { value: 'duel', label: 'Duels' },
  { value: 'mission', label: 'Missions' },
] as const;

const SYMMETRY_NAMES = { halfTurn: 'Half turn', leftRight: 'Left, right', topBottom: 'Top, bottom' };

/** A map's use, size and symmetry. */
export function Setup({ map }: { map: GameMap }): ReactNode {
  const { columns, rows } = boardOf(map);
  const mirror = mirrorOf(
    map,
    useMapEditor(({ symmetry }) => symmetry),
  );
  const resize = (wide: number, high: number): void => mapShelf.editMap(() => resized(map, wide, high, mirror));
  return (
    <>
      <h3>Used for</h3>
      <Choices
        label="Used for"
        choices={USES}
        value={map.use}
        onChoose={(use) => mapShelf.editMap(() => ({ ...map, use }))}
      />
      <MapSize size={[columns, rows]} least={LEAST_SIZE} most={[MOST_COLUMNS, MOST_ROWS]} onResize={resize} />
      {mirror && (
        <>
          <h3>Symmetry</h3>
          <Choices
            label="Symmetry"
            choices={SYMMETRIES.map((value) => ({ value, label: SYMMETRY_NAMES[value] }))}
            value={mirror}
            onChoose={makeEven}
          />
          <p className="muted">
            Choosing one copies the map’s first half over its second. That also evens out a lopsided map.
          </p>
        </>
      )}
    </>
  );
}
