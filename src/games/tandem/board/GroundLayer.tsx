import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Battle, Ground } from '../../../engine/tandem/model/battle';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { Badge } from '../../../ui/ink/Badge';
import { BARRIER, CRATE, ORDERS } from '../art/machines/orders';
import { MechFigure } from '../art/MechFigure';
import { AtSquare } from './AtSquare';
import styles from './ground/ground.module.css';
import { Fires, Smoke } from './ground/Hazards';
import { MarkedArea } from './ground/Marks';
import { Prop } from '../../../ui/ink/Prop';
import { SideShape } from './SideShape';

const WRECK = { status: 'destroyed' } as const;
const SPANNER = 'M-4 4L.5-.5M4.5-2A3 3 0 1 1 2-4.5';

function Wreck({ pack, wreck }: { pack: Pack; wreck: Ground['wrecks'][number] }): ReactNode {
  const { square, drawing, salvage } = wreck;
  return (
    <AtSquare square={square} className={clsx(!salvage && styles.stripped)} data-ground="wreck">
      <ellipse className={styles.scorch} cy={8} rx={26} ry={17} />
      <g transform="translate(-27 -31) scale(.27)">
        <MechFigure pack={pack} spec={{ drawing, systems: [] }} side={0} unit={WRECK} />
      </g>
      {salvage && (
        <g transform="translate(18 -18)" data-ground="salvage">
          <Badge fill="var(--caution)" path={SPANNER} />
        </g>
      )}
    </AtSquare>
  );
}

const Things = memo(function Things({ pack, ground, round }: { pack: Pack; ground: Ground; round: number }): ReactNode {
  return (
    <>
      <Fires fires={ground.fires} />
      {ground.wrecks.map((wreck, index) => (
        <Wreck key={index} pack={pack} wreck={wreck} />
      ))}
      {ground.crates.map(({ square }) => (
        <AtSquare key={square} square={square} data-ground="crate">
          <Prop drawing={CRATE} />
        </AtSquare>
      ))}
      {ground.covers
        .flatMap(({ squares }) => squares)
        .map((square) => (
          <AtSquare key={square} square={square} data-ground="cover">
            <Prop drawing={BARRIER} />
          </AtSquare>
        ))}
      <Smoke smoke={ground.smoke} round={round} />
      {ground.turrets.map(({ square, side }) => (
        <AtSquare key={square} square={square} className={`side-${side}`} data-ground="turret">
          <SideShape className={styles.emplacement} side={side} radius={24} />
          <Prop
            drawing={ORDERS.turret}
            side={side}
            transform={`scale(${side === 0 ? 0.66 : -0.66} .66) translate(-9 3)`}
          />
        </AtSquare>
      ))}
    </>
  );
});

interface GroundLayerProps {
  pack: Pack;
  battle: Pick<Battle, 'ground' | 'marks' | 'round'>;
}

/** All that a battle has put on the map, to go under the tokens. */
export function GroundLayer({ pack, battle }: GroundLayerProps): ReactNode {
  const { ground, marks, round } = battle;
  return (
    <g aria-hidden>
      <Things pack={pack} ground={ground} round={round} />
      {marks.map((mark, index) => (
        <MarkedArea key={index} mark={mark} round={round} />
      ))}
    </g>
  );
}
