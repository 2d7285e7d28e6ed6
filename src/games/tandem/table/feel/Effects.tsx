import { memo, type ReactNode, useCallback } from 'react';
import type { Square } from '../../../../engine/core/square';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import type { Point } from '../../../../ui/board/geometry';
import { squareCentre } from '../../../../ui/board/squareGeometry';
import { Explosion, Flash, Impact, Later, Over, Puff } from '../../../../ui/feel/Bursts';
import { At, Spray, Tracer, Wave } from '../../../../ui/feel/Effect';
import { angleBetween } from '../../../../ui/feel/scatter';
import { Attack } from './Attack';
import type { Cue, CueOf } from './cues';
import styles from './effects.module.css';
import { isStrike, lookOf } from './looks';
import { Pops } from './Pops';
import { soundOf } from './sounds';
import { useSounds } from './useCues';

const UP = -Math.PI / 2;

const feetAt = (square: Square): Point => ({ ...squareCentre(square), y: squareCentre(square).y + 16 });

/** Bombs fall all over an area. A strike on one square is a beam from straight above. */
function Strike({ squares }: { squares: Square[] }): ReactNode {
  const beam = squares.length === 1;
  const sky = ({ x, y }: Point): Point => (beam ? { x, y: y - 900 } : { x: x - 130, y: y - 320 });
  return (
    <>
      <Flash cells={squares} hot />
      <Over
        cells={squares}
        each={(to) => <Tracer from={sky(to)} to={to} className={beam ? styles.beam : styles.bomb} />}
      />
      <Over cells={squares} start={0.2} each={(point) => <Explosion point={point} small={!beam} />} />
    </>
  );
}

/** A Direct Hit bursts on its target, and a graze only throws sparks on past it. */
function Harm({ cue: { from, square, cause } }: { cue: CueOf<'harm'> }): ReactNode {
  const point = squareCentre(square);
  if (cause === 'noHeat') return <Puff point={point} look="steam" />;
  const toward = cause === 'fire' ? UP : angleBetween(squareCentre(from), point);
  return <Impact point={point} toward={toward} glancing={cause === 'graze' || cause === 'fire'} />;
}

function Effect({ pack, cue }: { pack: Pack; cue: Cue }): ReactNode {
  switch (cue.kind) {
    case 'attack':
      return <Attack cue={cue} look={lookOf(pack, cue.weapon)} />;
    case 'harm':
      return <Harm cue={cue} />;
    case 'walk':
    case 'slide':
      return [cue.from, ...cue.route.slice(0, -1)].map((square, step) => (
        <Later key={step} seconds={0.1 * step}>
          <Puff point={feetAt(square)} look="dust" count={3} />
        </Later>
      ));
    case 'leap':
      return <Over cells={cue.route} start={0.28} each={(point) => <Puff point={point} look="dust" count={12} />} />;
    case 'drop':
    case 'liftOff':
      return <Puff point={feetAt(cue.square)} look={cue.kind === 'drop' ? 'dust' : 'steam'} count={9} />;
    case 'misfire':
      return <Puff point={squareCentre(cue.square)} look="steam" />;
    case 'aim':
    case 'scan':
    case 'shield':
    case 'fade':
      return (
        <At point={squareCentre(cue.square)} look={cue.kind}>
          <Wave radius={32} />
        </At>
      );
    case 'mend':
    case 'find':
      return (
        <At point={squareCentre(cue.square)} look={cue.kind}>
          <Spray count={6} reach={44} toward={UP} spread={1.8} />
        </At>
      );
    case 'pop':
    case 'wreck':
      return <Explosion point={squareCentre(cue.square)} small={cue.kind === 'pop'} />;
    case 'call':
      return <Flash cells={cue.squares} />;
    case 'strike':
      return isStrike(pack, cue.order) ? <Strike squares={cue.squares} /> : <Flash cells={cue.squares} />;
    case 'blast':
    case 'fire':
      return (
        <>
          <Flash cells={cue.squares} hot />
          <Over cells={cue.squares} each={(point) => <Explosion point={point} small />} />
        </>
      );
    case 'smoke':
    case 'douse':
    case 'place':
      return (
        <Over
          cells={cue.squares}
          each={(point) => <Puff point={point} look={cue.kind === 'place' ? 'dust' : 'steam'} />}
        />
      );
    default:
      return null;
  }
}

/** What is seen and heard as events are played. Each effect starts when it is mounted, and ends out of sight. */
export const Effects = memo(function Effects({ pack, cues }: { pack: Pack; cues: readonly Cue[] }): ReactNode {
  useSounds(useCallback((cue) => soundOf(pack, cue), [pack]));
  return (
    <g aria-hidden data-effects>
      {cues.map((cue) => (
        <Effect key={cue.at} pack={pack} cue={cue} />
      ))}
      <Pops cues={cues} />
    </g>
  );
});
