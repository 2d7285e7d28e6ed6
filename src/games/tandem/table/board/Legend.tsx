import type { ReactNode } from 'react';
import type { Terrain } from '../../../../engine/tandem/board/map';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { counted } from '../../../../saves/words';
import { LegendButton, LegendRow } from '../../../../ui/board/Legend';
import { TerrainSwatch } from '../../board/TerrainLayer';
import { TERRAIN_NAMES } from '../../words/labels';
import { terrainNote } from '../../words/places';

const EXPLAINED: Terrain[] = ['wall', 'lowCover', 'rubble', 'thicket', 'beacon', 'exit'];

/** Of the terrains that this map has, and of what the table draws over them. */
export function Legend({ scene }: { scene: Scene }): ReactNode {
  const { pack, state } = scene;
  const { duel, fire } = pack.numbers;
  const holding = `A side that alone is on or next to it as a round ends ${state.mode === 'duel' ? `scores ${counted(duel.beaconPoints, 'point')}` : 'holds it'}`;
  return (
    <LegendButton>
      {EXPLAINED.filter((terrain) => boardIn(scene).terrain.includes(terrain)).map((terrain) => (
        <LegendRow key={terrain} swatch={<TerrainSwatch terrain={terrain} />} name={TERRAIN_NAMES[terrain]}>
          {terrain === 'beacon' ? holding : terrainNote(pack, terrain)}.
        </LegendRow>
      ))}
      <p>
        <b>Smoke</b> blocks sight, and <b>fire</b> does {fire.damage} to a mech whose Pilot ends a turn in it. Walk over
        a <b>wreck</b> with a spanner to salvage it. A hatched area with a tag is a <b>marked Order</b>.
      </p>
      <p>
        A solid outline is how far a mech can <b>move</b>, and a dotted one how far with Thrusters. Crosses are where it
        could strike in <b>melee</b>, and a tint where it could <b>shoot</b> within Range. A dashed box is an{' '}
        <b>Overwatch</b>, which fires at a mech that crosses it on a hatched square.
      </p>
      <p>
        Under a mech, the grey bar is its Metal and the orange one its Heat. <b>Right-click</b> or <b>hold</b> it to see
        its sheet and its reach. Drag to pan, and scroll or pinch to zoom.
      </p>
    </LegendButton>
  );
}
