import { memo, type ReactNode } from 'react';
import type { Terrain } from '../../../../engine/overcharge/board/map';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { LegendButton, LegendRow } from '../../../../ui/board/Legend';
import { Swatch } from '../../board/Swatch';
import { hazardText, terrainText, thingText } from '../../words/ground';
import { TERRAIN_NAMES, THING_NAMES } from '../../words/labels';

const EXPLAINED: Terrain[] = ['rough', 'basicWall', 'reinforcedWall', 'indoors', 'exit'];

/** Of what this map has, and of what the table draws over it. */
export const Legend = memo(function Legend({ scene }: { scene: Scene }): ReactNode {
  const { pack, state } = scene;
  const { terrain, things, hazards } = boardIn(scene);
  const { ground, falling } = pack.numbers;
  const kinds = new Map(things.map((thing) => [`${thing.kind} ${thing.ap} ${thing.onFoot}`, thing]));
  return (
    <LegendButton>
      {EXPLAINED.filter((kind) => terrain.includes(kind)).map((kind) => (
        <LegendRow key={kind} swatch={<Swatch terrain={kind} />} name={TERRAIN_NAMES[kind]}>
          {terrainText(pack, kind)}
        </LegendRow>
      ))}
      {[...new Set(hazards)].map(
        (hazard) =>
          hazard && (
            <LegendRow key={hazard.letter} swatch={<Swatch hazard={hazard} />} name={hazard.name}>
              {hazardText(pack, hazard)}
            </LegendRow>
          ),
      )}
      {[...kinds].map(([key, thing]) => (
        <LegendRow
          key={key}
          swatch={<Swatch thing={thing.kind} onFoot={thing.onFoot} />}
          name={THING_NAMES[thing.kind]}
        >
          {thingText(pack, thing, state.mode)}
        </LegendRow>
      ))}
      <p>
        A number on the ground is its <b>level</b>. Each level climbed costs {ground.climbCost} more Speed, and a{' '}
        <b>fall</b> does {falling.damage} damage for every {falling.hexes}.
      </p>
      <p>
        Each outline round the active unit is one more <b>AP</b> of Moves, and the violet, dotted one needs{' '}
        <b>Overcharge</b>. From the end of a move, a dashed line goes to whom it could Fight, and a red, dotted one
        comes from who could Fight it. A yellow arrow is <b>knockback</b>, and an orange area a <b>meltdown</b>.
      </p>
      <p>
        Under a unit, the green bar is its HP and the orange one its Heat. <b>Right-click</b> or <b>hold</b> it to see
        its next turn: outlined where it could go, and hatched where it could strike. Drag to pan, and scroll or pinch
        to zoom.
      </p>
    </LegendButton>
  );
});
