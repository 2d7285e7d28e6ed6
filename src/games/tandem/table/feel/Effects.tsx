import { type CSSProperties, memo, type ReactNode, useCallback } from 'react';
import type { Square } from '../../../../engine/core/square';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import type { Point } from '../../../../ui/board/geometry';
import { squareCentre, squareOutline } from '../../../../ui/board/squareGeometry';
import { At, Spray, Star, Tracer, Wave } from '../../../../ui/feel/Effect';
import { angleBetween, scatter } from '../../../../ui/feel/scatter';
import { Attack } from './Attack';
import type { Cue, CueOf } from './cues';
import styles from './effects.module.css';
import { isStrike, lookOf } from './looks';
import { Pops } from './Pops';
import { soundOf } from './sounds';
import { useSounds } from './useCues';

const UP = -Math.PI / 2;
const MOST_BURSTS = 13;

const feetAt = (square: Square): Point => ({ ...squareCentre(square), y: squareCentre(square).y + 16 });

function Later({ seconds, children }: { seconds: number; children: ReactNode }): ReactNode {
  return (
    <g className={styles.later} style={{ '--after': `${seconds}s` } as CSSProperties}>
      {children}
    </g>
  );
}

/** A few squares of an area, spread over it, each a moment after the last. */
function Over({
  squares,
  start = 0,
  each,
}: {
  squares: Square[];
  start?: number;
  each: (point: Point) => ReactNode;
}): ReactNode {
  const every = Math.ceil(squares.length / MOST_BURSTS);
  const some = squares.filter((_, index) => index % every === 0).sort((a, b) => scatter(a) - scatter(b));
  return some.map((square, index) => (
    <Later key={square} seconds={start + 0.025 * index}>
      {each(squareCentre(square))}
    </Later>
  ));
}

function Explosion({ point, small }: { point: Point; small?: boolean }): ReactNode {
  return (
    <At point={point} look="blast" className={small ? styles.small : undefined}>
      {!small && <Wave radius={34} />}
      <Spray count={small ? 5 : 14} reach={small ? 44 : 85} />
      <Star />
      <Star heart />
    </At>
  );
}

function Puff({ point, look, count = 4 }: { point: Point; look: 'dust' | 'steam'; count?: number }): ReactNode {
  return (
    <At point={point} look={look}>
      <Spray count={count} reach={look === 'dust' ? 8 + 3 * count : 40} />
    </At>
  );
}

/** An area lights up. */
function Flash({ squares, className }: { squares: Square[]; className?: string }): ReactNode {
  return (
    <At point={{ x: 0, y: 0 }} className={className}>
      <path className={styles.flash} d={squareOutline(squares)} />
    </At>
  );
}

/** Bombs fall all over an area. A strike on one square is a beam from straight above. */
function Strike({ squares }: { squares: Square[] }): ReactNode {
  const beam = squares.length === 1;
  const sky = ({ x, y }: Point): Point => (beam ? { x, y: y - 900 } : { x: x - 130, y: y - 320 });
  return (
    <>
      <Flash squares={squares} className={styles.hot} />
      <Over
        squares={squares}
        each={(to) => <Tracer from={sky(to)} to={to} className={beam ? styles.beam : styles.bomb} />}
      />
      <Over squares={squares} start={0.2} each={(point) => <Explosion point={point} small={!beam} />} />
    </>
  );
}

/** A Direct Hit bursts on its target, and a graze only throws sparks on past it. */
function Harm({ cue: { from, square, cause } }: { cue: CueOf<'harm'> }): ReactNode {
  const point = squareCentre(square);
  if (cause === 'noHeat') return <Puff point={point} look="steam" />;
  const toward = cause === 'fire' ? UP : angleBetween(squareCentre(from), point);
  const glancing = cause === 'graze' || cause === 'fire';
  return (
    <At point={point} className={glancing ? styles.sparks : styles.hit}>
      {!glancing && <Star />}
      <Spray count={glancing ? 5 : 9} reach={glancing ? 48 : 56} toward={toward} spread={glancing ? 1.1 : 4.5} />
    </At>
  );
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
      return <Over squares={cue.route} start={0.28} each={(point) => <Puff point={point} look="dust" count={12} />} />;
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
        <At point={squareCentre(cue.square)} className={styles[cue.kind]}>
          <Wave radius={32} />
        </At>
      );
    case 'mend':
    case 'find':
      return (
        <At point={squareCentre(cue.square)} className={styles[cue.kind]}>
          <Spray count={6} reach={44} toward={UP} spread={1.8} />
        </At>
      );
    case 'pop':
    case 'wreck':
      return <Explosion point={squareCentre(cue.square)} small={cue.kind === 'pop'} />;
    case 'call':
      return <Flash squares={cue.squares} />;
    case 'strike':
      return isStrike(pack, cue.order) ? <Strike squares={cue.squares} /> : <Flash squares={cue.squares} />;
    case 'blast':
    case 'fire':
      return (
        <>
          <Flash squares={cue.squares} className={styles.hot} />
          <Over squares={cue.squares} each={(point) => <Explosion point={point} small />} />
        </>
      );
    case 'smoke':
    case 'douse':
    case 'place':
      return (
        <Over
          squares={cue.squares}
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
