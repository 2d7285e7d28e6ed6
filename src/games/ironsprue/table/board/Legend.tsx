import { zonePointsText } from '../../words/options';
import type { ReactNode } from 'react';
import { type Terrain, TERRAINS } from '../../../../engine/ironsprue/board/map';
import type { Numbers } from '../../../../engine/ironsprue/pack/numbers';
import { TERRAIN_NAMES } from '../../words/labels';
import { conditionDice } from '../../words/conditionDice';
import { TerrainSwatch } from '../../board/TerrainLayer';
import { LegendButton, LegendRow } from '../../../../ui/board/Legend';

function terrainNotes({ terrain, conditions }: Numbers): Record<Terrain, string> {
  const { cost, levelCost, waterVent, slagDamage } = terrain;
  return {
    open: `${cost.open} MP. Each level up or down costs ${levelCost} more; darker ground is higher.`,
    foliage: `${cost.foliage} MP. Shots at a mech in it take ${conditionDice(-conditions.foliage)}.`,
    water: `${cost.water} MP. Vent removes ${waterVent} more Heat.`,
    slag: `${cost.slag} MP, and ${slagDamage} damage to the Legs.`,
    lowWall: `${cost.lowWall} MP. Right behind it: ${conditionDice(-conditions.hardCover)}, and the Legs are safe.`,
    highWall: 'Blocks movement and sight.',
  };
}

interface LegendProps {
  numbers: Numbers;
  /** Zones and kills score nothing. */
  scoreless?: boolean;
  /** What a battle adds. */
  children?: ReactNode;
}

export function Legend({ numbers, scoreless, children }: LegendProps): ReactNode {
  const notes = terrainNotes(numbers);
  return (
    <LegendButton>
      {TERRAINS.map((terrain) => (
        <LegendRow key={terrain} swatch={<TerrainSwatch terrain={terrain} />} name={TERRAIN_NAMES[terrain]}>
          {notes[terrain]}
        </LegendRow>
      ))}
      {children}
      <p>
        {!scoreless && (
          <>
            <b>Zones</b> are lettered. A side alone in one scores {zonePointsText(numbers.game)}, and a kill scores{' '}
            {numbers.game.killPoints}.{' '}
          </>
        )}
        <b>Reach</b> is a solid outline, dotted with each Boost. <b>Overwatch</b> cones are hatched, and a gold line is
        a <b>Bond</b> in range. A dash-and-dot outline is the range of a <b>support</b> effect.
      </p>
      <p>
        <b>Danger</b> shades a hex once for each enemy that could attack it in its next activation. A thick purple line
        is how far their melee weapons reach.
      </p>
      <p>
        Under a mech, the dark bar is its Core and the orange cells its Heat; its badges are named on its sheet. To
        inspect a mech, press it in the top bar, or <b>right-click</b> or <b>hold</b> it. Drag to pan, and scroll or
        pinch to zoom.
      </p>
    </LegendButton>
  );
}
