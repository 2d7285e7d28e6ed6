import type { ReactNode } from 'react';
import { type GameMap, HAZARD_LETTERS } from '../../../../engine/overcharge/board/mapSchema';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { Button } from '../../../../ui/kit/Button';
import { Palette } from '../../../../ui/workshop/maps/MapTools';
import { FieldRow } from '../../../../ui/workshop/maps/Pieces';
import { Swatch } from '../../board/Swatch';
import { hazardText } from '../../words/ground';
import { setMapEditor, useMapEditor } from './editor';
import { addHazard, hazardIn, removeHazard } from './edits';

const FIELDS = { name: 'Name', severity: 'Severity', type: 'Damage', check: 'A check prevents it' };

/** O11. A map's own hazards, one of which the brush paints. */
export function HazardTool({ pack, map }: { pack: Pack; map: GameMap }): ReactNode {
  const chosen = hazardIn(
    map,
    useMapEditor(({ hazard }) => hazard),
  );
  const nameOf = (letter: string): string => hazardIn(map, letter)?.name ?? '';
  return (
    <>
      {chosen && (
        <>
          <Palette
            label="Hazard to paint"
            terrains={map.hazards.map(({ letter }) => letter)}
            names={{ x: nameOf('x'), y: nameOf('y'), z: nameOf('z') }}
            swatch={(letter) => <Swatch hazard={hazardIn(map, letter)} />}
            value={chosen.letter}
            onChoose={(hazard) => setMapEditor({ hazard })}
          />
          <FieldRow
            path={['maps', pack.maps.indexOf(map), 'hazards', map.hazards.indexOf(chosen)]}
            names={FIELDS}
            owner="Hazard"
          />
          <p className="muted">{hazardText(pack, chosen)}</p>
        </>
      )}
      <div className="row">
        {map.hazards.length < HAZARD_LETTERS.length && (
          <Button small onClick={addHazard}>
            Add a hazard
          </Button>
        )}
        {chosen && (
          <Button small onClick={() => removeHazard(chosen)}>
            Remove this one
          </Button>
        )}
      </div>
    </>
  );
}
