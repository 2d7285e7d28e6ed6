import type { CSSProperties, ReactNode } from 'react';
import { distance } from '../../../../engine/core/hex';
import type { Side } from '../../../../engine/core/sides';
import { indexOf } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import type { Point } from '../../../../ui/board/geometry';
import { Explosion, Flash, Later, Over } from '../../../../ui/feel/Bursts';
import { At, Spray, Tracer } from '../../../../ui/feel/Effect';
import { scatter } from '../../../../ui/feel/scatter';
import { Shot, Swing } from '../../../../ui/feel/Weapons';
import { Prop } from '../../../../ui/ink/Prop';
import { itemDrawing } from '../../art/ItemIcon';
import { LIT } from '../../art/paints';
import { centreOf } from '../../board/layout';
import type { CueOf } from './cues';
import styles from './effects.module.css';
import { lookOf } from './looks';

interface TumblingProps {
  pack: Pack;
  item: string;
  side: Side;
  from: Point;
  to: Point;
  /** It was torn off, and lies a moment before it fades. */
  torn?: boolean;
}

/** A weapon or a system that spins through the air. */
export function Tumbling({ pack, item, side, from, to, torn }: TumblingProps): ReactNode {
  const drawing = itemDrawing(pack, item);
  const flight = { '--across': `${to.x - from.x}px`, '--down': `${to.y - from.y}px` } as CSSProperties;
  return (
    <At point={from}>
      <g className={torn ? styles.torn : styles.thrown} style={flight}>
        {drawing && <Prop drawing={drawing} side={side} palette={LIT} transform="scale(.55)" halo />}
      </g>
    </At>
  );
}

/** A blow or a shot on its way, and an area as it lights up. */
export function Attack({ pack, cue }: { pack: Pack; cue: CueOf<'attack'> }): ReactNode {
  const { area, at, weapon } = cue;
  const look = lookOf(pack, cue);
  const from = { x: cue.from.body.x, y: cue.from.body.y - 6 * cue.from.size };
  const isBlast = indexOf(pack).weapons.get(weapon)?.area === 'blast';
  const depth = Math.max(0, ...area.map((hex) => distance(cue.to.hex, hex)));
  const ends = isBlast ? [] : area.filter((hex) => distance(cue.to.hex, hex) === depth).map(centreOf);
  const to = ends[0] ?? cue.to.body;
  const near = (round: number): Point => ({ x: to.x + 8 * scatter(at + round), y: to.y + 8 * scatter(at - round) });

  function delivery(): ReactNode {
    switch (look) {
      case 'blade':
      case 'fist':
        return <Swing from={from} to={to} look={look} />;
      case 'thrown':
        return <Tumbling pack={pack} item={weapon} side={cue.side} from={from} to={to} />;
      case 'spray':
        return ends.map((end, index) => <Shot key={index} from={from} to={() => end} look="gun" />);
      case 'flame':
        return area.map((hex) => (
          <Later key={hex} seconds={0.06 * distance(cue.to.hex, hex)}>
            <At point={centreOf(hex)} className={styles.flame}>
              <Spray count={4} reach={16} />
            </At>
          </Later>
        ));
      case 'cannon':
      case 'lance':
        return <Tracer from={from} to={to} className={styles[look]} />;
      default:
        return <Shot from={from} to={near} look={look === 'arc' ? 'cable' : look} />;
    }
  }

  return (
    <>
      {area.length > 0 && <Flash cells={area} hot={isBlast || look === 'flame'} />}
      {delivery()}
      {isBlast && <Over cells={area} start={0.22} each={(point) => <Explosion point={point} small />} />}
    </>
  );
}
