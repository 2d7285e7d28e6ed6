import { memo, type ReactNode, useCallback } from 'react';
import type { Board } from '../../../../engine/overcharge/board/map';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { isPlaying } from '../../../../store/match/playback';
import { type Point, pointText } from '../../../../ui/board/geometry';
import { Line } from '../../../../ui/board/Lines';
import { Region } from '../../../../ui/board/Region';
import { Explosion, Flash, Impact, Later, Over, Puff } from '../../../../ui/feel/Bursts';
import { At, Spray, Tracer, Wave } from '../../../../ui/feel/Effect';
import { FloatingWords, RECENT, type Said } from '../../../../ui/feel/FloatingWords';
import { angleBetween, scatter } from '../../../../ui/feel/scatter';
import { centreOf } from '../../board/layout';
import { stanceOf } from '../../board/stance';
import { overcharge } from '../../files/game';
import { HEX_DWELL } from '../../words/dwell';
import { Attack, Tumbling } from './Attack';
import type { Cue, Place } from './cues';
import styles from './effects.module.css';
import { soundOf } from './sounds';
import { cuesBetween, useSounds } from './useCues';

const [UP, DOWN] = [-Math.PI / 2, Math.PI / 2];
const BOLT = 'M4-34L-14 4H-2L-6 34L14-8H2Z';

const feetOf = ({ ground, size }: Place): Point => ({ x: ground.x, y: ground.y + stanceOf(size).feet });

function Ring({
  place,
  look,
  className,
}: {
  place: Place;
  look?: 'aim' | 'scan' | 'shield';
  className?: string;
}): ReactNode {
  return (
    <At point={place.body} look={look} className={className}>
      <Wave radius={stanceOf(place.size).reach + 8} />
    </At>
  );
}

/** Dust under a foot, and for a large machine a tremor through the ground. */
function Stamp({ place, hard }: { place: Place; hard?: boolean }): ReactNode {
  const { size } = place;
  return (
    <>
      <Puff point={feetOf(place)} look="dust" count={(hard ? 7 : 1) + 2 * size} />
      {(hard === true || size > 1) && (
        <At point={feetOf(place)} className={styles.tremor}>
          <ellipse rx={stanceOf(size).reach} ry={stanceOf(size).reach / 3} />
        </At>
      )}
    </>
  );
}

/** The column of light at either end of a teleport. */
function Rift({ place: { body, size } }: { place: Place }): ReactNode {
  const { reach } = stanceOf(size);
  return (
    <At point={body} className={styles.rift}>
      <ellipse rx={reach + 6} ry={1.5 * reach + 14} />
    </At>
  );
}

function Effect({ pack, board, cue }: { pack: Pack; board: Board; cue: Cue }): ReactNode {
  switch (cue.kind) {
    case 'attack':
      return <Attack pack={pack} cue={cue} />;
    case 'harm':
    case 'glance': {
      const toward = cue.from.hex === cue.to.hex ? UP : angleBetween(cue.from.body, cue.to.body);
      return <Impact point={cue.to.body} toward={toward} glancing={cue.kind === 'glance'} />;
    }
    case 'walk':
    case 'slide':
      return cue.way.slice(1).map((place, step) => (
        <Later key={step} seconds={cue.kind === 'walk' ? ((step + 1) * HEX_DWELL) / 1000 : 0.04 * step}>
          <Stamp place={place} />
        </Later>
      ));
    case 'fly':
    case 'eject': {
      const [from, to] = cue.way;
      if (!from || !to) return null;
      return (
        <>
          <Tracer from={from.body} to={to.body} lift={cue.kind === 'fly' ? 70 : 260} className={styles.contrail} />
          <At point={feetOf(from)} className={styles.flame}>
            <Spray count={6} reach={30} toward={DOWN} spread={2.4} />
          </At>
          {to.body.y === to.ground.y && (
            <Later seconds={0.45}>
              <Stamp place={to} hard={cue.kind === 'fly'} />
            </Later>
          )}
        </>
      );
    }
    case 'teleport':
      return (
        <>
          <Rift place={cue.from} />
          <Later seconds={0.18}>
            <Rift place={cue.to} />
          </Later>
        </>
      );
    case 'tech':
    case 'mount':
      return (
        <>
          <Tracer from={cue.from.body} to={cue.to.body} lift={40} className={styles.signal} />
          <Later seconds={0.15}>
            <Ring place={cue.to} look="scan" />
          </Later>
        </>
      );
    case 'trauma': {
      const { body, size } = cue.to;
      const to = { x: body.x + Math.sign(scatter(cue.at)) * (stanceOf(size).reach + 46), y: feetOf(cue.to).y };
      return (
        <>
          <Explosion point={body} small />
          <Tumbling pack={pack} item={cue.item} side={cue.side} from={body} to={to} torn />
        </>
      );
    }
    case 'meltdown':
      return (
        <>
          <Flash cells={cue.area} hot />
          <Ring place={cue.to} className={styles.shock} />
          <Over cells={cue.area} start={0.15} each={(point) => <Explosion point={point} />} />
        </>
      );
    case 'wreck':
      return (
        <g transform={`translate(${pointText(cue.to.body)}) scale(${0.8 + 0.25 * cue.to.size})`}>
          <Explosion point={{ x: 0, y: 0 }} />
        </g>
      );
    case 'surge':
    case 'powerUp':
      return (
        <At point={cue.to.body} className={styles.surge}>
          <Wave radius={stanceOf(cue.to.size).reach + 8} />
          <path className={styles.bolt} d={BOLT} />
        </At>
      );
    case 'aim':
    case 'shield':
      return <Ring place={cue.to} look={cue.kind} />;
    case 'fall':
    case 'drop':
    case 'collapse':
      return <Stamp place={cue.to} hard />;
    case 'dodge':
      return <Stamp place={cue.to} />;
    case 'vent':
    case 'scorch':
    case 'powerDown':
    case 'leave':
      return <Puff point={cue.to.body} look="steam" count={4 + 2 * cue.to.size} />;
    case 'mend':
    case 'find':
      return (
        <At point={cue.to.body} look={cue.kind}>
          <Spray count={7} reach={48} toward={UP} spread={2} />
        </At>
      );
    case 'door':
    case 'terminal':
    case 'works': {
      const thing = board.things[cue.thing];
      if (!thing) return null;
      return cue.kind === 'works' ? <Explosion point={centreOf(thing.hex)} /> : <Flash cells={[thing.hex]} />;
    }
    default:
      return null;
  }
}

const saidIn = (cues: readonly Cue[]): Said[] => cues.flatMap(({ at, words }) => (words ? [{ ...words, at }] : []));

/** The line and the area of the attack under way, which a paused replay shows too. */
function UnderWay({ recent }: { recent: readonly Cue[] }): ReactNode {
  const cue = recent.findLast(
    ({ kind }) => kind !== 'note' && kind !== 'harm' && kind !== 'glance' && kind !== 'dodge',
  );
  return (
    <>
      {cue && 'area' in cue && <Region cells={cue.area} className={styles.struck} />}
      {cue && 'from' in cue && <Line from={cue.from.hex} to={cue.to.hex} look="possible" />}
    </>
  );
}

/** What is seen and heard as events are played. Each effect starts when it is mounted, and ends out of sight. */
export const Effects = memo(function Effects(props: { pack: Pack; board: Board; cues: readonly Cue[] }): ReactNode {
  const { pack, board, cues } = props;
  const playback = usePlaybackOf(overcharge);
  const { events, cursor } = playback;
  useSounds(useCallback((cue) => soundOf(pack, cue), [pack]));
  return (
    <g aria-hidden data-effects>
      {isPlaying(playback) && <UnderWay recent={cuesBetween(events, cursor - RECENT, cursor)} />}
      {cues.map((cue) => (
        <Effect key={cue.at} pack={pack} board={board} cue={cue} />
      ))}
      <FloatingWords live={saidIn(cues)} between={(from, to) => saidIn(cuesBetween(events, from, to))} />
    </g>
  );
});
