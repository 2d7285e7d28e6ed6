import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { type Hex, neighbours } from '../../../../engine/core/hex';
import { wallsInSight } from '../../../../engine/overcharge/board/sight';
import { NO_WALL, siteIn } from '../../../../engine/overcharge/board/site';
import { groundSpot, spotOf, unitAt } from '../../../../engine/overcharge/board/space';
import type { Unit } from '../../../../engine/overcharge/model/unit';
import type { Threat } from '../../../../engine/overcharge/odds/threats';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { pointText } from '../../../../ui/board/geometry';
import { Legible } from '../../../../ui/board/Legible';
import { HatchedRegion, Region } from '../../../../ui/board/Region';
import { centreOf, geometryOf } from '../../board/layout';
import { type Band, bandsOf, labelHex } from './bands';
import styles from './zones.module.css';

const priceText = ({ ap, overcharge }: Band): string => (overcharge ? '+Heat' : `${ap} AP`);

/** Where a move can end. The tint fades with each AP, and what needs Overcharge is violet and dotted. */
export const Bands = memo(function Bands({ scene, bands }: { scene: Scene; bands: readonly Band[] }): ReactNode {
  const board = boardIn(scene);
  const isFree = (hex: Hex): boolean => !unitAt(scene.state, hex) && board.things.every((thing) => thing.hex !== hex);
  // Someone who stands inside a band makes no hole in its outline.
  const filled = board.hexes.filter((hex) => unitAt(scene.state, hex));
  return bands.map((band, index) => {
    const label = labelHex(band, geometryOf(board).middle, isFree);
    const inside = filled.filter((hex) => isEnclosed(hex, band.within, filled));
    return (
      <g key={band.ap} className={clsx(band.overcharge && styles.charged)} data-band={band.ap}>
        <g opacity={band.overcharge ? 1 : 0.55 ** index}>
          <Region cells={band.hexes} className={styles.tint} />
        </g>
        <Region cells={[...band.within, ...inside]} className={styles.border} />
        {label !== undefined && (
          <g transform={`translate(${pointText(centreOf(label))})`} aria-hidden>
            <Legible>
              <text className={styles.price} y={5}>
                {priceText(band)}
              </text>
            </Legible>
          </g>
        )}
      </g>
    );
  });
});

const isEnclosed = (hex: Hex, within: readonly Hex[], filled: readonly Hex[]): boolean =>
  !within.includes(hex) &&
  neighbours(hex).every((next) => within.includes(next) || filled.includes(next)) &&
  neighbours(hex).some((next) => within.includes(next));

/** A unit's next turn: hatched where it could strike, and outlined where it could go. Dots are with Overcharge. */
export const ThreatZones = memo(function ThreatZones({ unit, threat }: { unit: Unit; threat: Threat }): ReactNode {
  const { strikes, overcharged, stances, ap } = threat;
  const moves = bandsOf(unit, stances, ap).findLast(({ overcharge }) => !overcharge);
  return (
    <g className={`side-${unit.side}`} data-testid="reach">
      <g className={styles.charged}>
        <Region cells={overcharged.filter((hex) => !strikes.includes(hex))} className={styles.tint} />
        <Region cells={overcharged} className={styles.border} />
      </g>
      <HatchedRegion cells={strikes} side={unit.side} className={styles.strikes} />
      <Region cells={moves?.within ?? []} look="near" />
    </g>
  );
});

/** Shades all the ground that a unit cannot see. */
export const OutOfSight = memo(function OutOfSight({ scene, unit }: { scene: Scene; unit: Unit }): ReactNode {
  const [site, eyes] = [siteIn(scene), spotOf(scene, unit)];
  const hidden = site.board.hexes.filter((hex) => wallsInSight(site, eyes, groundSpot(scene, hex)) !== NO_WALL);
  return <Region cells={hidden} look="unseen" />;
});
