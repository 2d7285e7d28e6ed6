import { type CSSProperties, type ReactNode, useEffect } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { type Scene, sightIn } from '../../../../engine/ironsprue/scene';
import type { Cue, CueOf } from './cues';
import { cuesBetween, useLiveCues } from './useCues';
import { useMuted } from '../../../../store/muting';
import { ironsprue } from '../../files/game';
import { useStoreOf } from '../../../../store/match/hooks';
import { centreOf } from '../../board/layout';
import { type Point, pointText } from '../../../../ui/board/geometry';
import { bearing, scatter } from './bearing';
import { soundOf } from './sounds';
import clsx from 'clsx';
import styles from './effects.module.css';
import { SoundPlayer } from '../../../../ui/table/SoundPlayer';

/** A mech's chest is this far above the centre of its hex. */
const CHEST = 16;

const chestAt = (hex: Hex): Point => ({ x: centreOf(hex).x, y: centreOf(hex).y - CHEST });
const wallOf = (scene: Scene, { from, hex }: { from: Hex; hex: Hex }): Point =>
  centreOf(sightIn(scene, from, hex).wall ?? hex);

const STAR = `M${Array.from({ length: 18 }, (_, point) => {
  const [angle, reach] = [(point * Math.PI) / 9, point % 2 === 0 ? 20 + 5 * scatter(point) : 9];
  return pointText({ x: reach * Math.cos(angle), y: reach * Math.sin(angle) });
}).join('L')}Z`;

function At({ point, look, children }: { point: Point; look?: string; children: ReactNode }): ReactNode {
  return (
    <g className={clsx(styles.effect, look)} data-testid="effect" transform={`translate(${pointText(point)})`}>
      {children}
    </g>
  );
}

interface SprayProps {
  count: number;
  reach: number;
  toward?: number;
  spread?: number;
}

/** Sparks, chips or puffs that fly out `reach` pixels, over `spread` radians about `toward`. */
function Spray({ count, reach, toward = 0, spread = 2 * Math.PI }: SprayProps): ReactNode {
  return Array.from({ length: count }, (_, bit) => {
    const [angle, far] = [toward + spread * ((bit + 0.5) / count - 0.5), reach * (1 + 0.35 * scatter(bit + count))];
    const flight = { '--to': `${far * Math.cos(angle)}px ${far * Math.sin(angle)}px` } as CSSProperties;
    return <circle key={bit} className={styles.bit} style={flight} />;
  });
}

function shotEnd(scene: Scene, cue: CueOf<'shot'>): Point {
  if (cue.end === 'wall') return wallOf(scene, cue);
  const { x, y } = chestAt(cue.hex);
  if (cue.end === 'mech') return { x: x + 6 * scatter(cue.at), y: y + 8 * scatter(cue.at + 1) };
  const astray = bearing(cue.from, cue.hex) + (scatter(cue.at) < 0 ? -0.65 : 0.65);
  return { x: x + 85 * Math.cos(astray), y: y + 85 * Math.sin(astray) };
}

function Shot({ scene, cue }: { scene: Scene; cue: CueOf<'shot'> }): ReactNode {
  const [from, to] = [chestAt(cue.from), shotEnd(scene, cue)];
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - (cue.look === 'lob' ? 190 : 0) };
  const path = { d: `M${pointText(from)}Q${pointText(top)} ${pointText(to)}`, pathLength: 1 };
  return (
    <>
      <g className={clsx(styles.effect, styles.tracer, styles[cue.look])} data-testid="tracer">
        <path className={styles.edge} {...path} />
        <path {...path} />
      </g>
      <At point={from} look={styles.muzzle}>
        <path className={styles.star} d={STAR} />
      </At>
    </>
  );
}

function Effect({ scene, cue }: { scene: Scene; cue: Cue }): ReactNode {
  switch (cue.kind) {
    case 'shot':
      return <Shot scene={scene} cue={cue} />;
    case 'step':
      return (
        <At point={{ ...centreOf(cue.hex), y: centreOf(cue.hex).y + 16 }} look={styles.dust}>
          <Spray count={3} reach={14} />
        </At>
      );
    case 'steam':
      return (
        <At point={chestAt(cue.hex)} look={styles.steam}>
          <Spray count={7} reach={52} toward={-Math.PI / 2} spread={2.2} />
        </At>
      );
    case 'wall':
      return (
        <At point={wallOf(scene, cue)} look={styles.rubble}>
          <path className={styles.star} d={STAR} />
          <Spray count={9} reach={46} toward={bearing(cue.hex, cue.from)} spread={3.4} />
        </At>
      );
    case 'impact':
    case 'parry':
    case 'break':
      return (
        <At point={chestAt(cue.hex)} look={styles[cue.kind]}>
          <path className={styles.star} d={STAR} />
          <Spray count={7} reach={cue.kind === 'break' ? 60 : 38} />
        </At>
      );
    case 'lock':
      return (
        <At point={centreOf(cue.hex)} look={styles.lock}>
          <circle className={styles.wave} r={40} pathLength={8} />
        </At>
      );
    case 'wreck':
    case 'meltdown':
      return (
        <At point={chestAt(cue.hex)} look={clsx(styles.blast, styles[cue.kind])}>
          {cue.kind === 'meltdown' && <circle className={styles.swell} r={44} />}
          <circle className={styles.wave} r={40} />
          <Spray count={14} reach={cue.kind === 'meltdown' ? 150 : 80} />
          <path className={styles.star} d={STAR} />
          <path className={clsx(styles.star, styles.heart)} d={STAR} />
        </At>
      );
    default:
      return null;
  }
}

/** What is seen and heard as events are played. Each effect starts when it is mounted, and ends out of sight. */
export function Effects({ scene }: { scene: Scene }): ReactNode {
  const store = useStoreOf(ironsprue);
  useEffect(() => {
    const player = new SoundPlayer();
    const unsubscribe = store.subscribe(({ playback: { events, cursor, settled } }, { playback: before }) => {
      if (useMuted.getState()) return;
      for (const cue of cuesBetween(events, Math.max(settled, before.cursor), cursor)) player.play(soundOf(cue));
    });
    return () => {
      unsubscribe();
      player.close();
    };
  }, [store]);
  return (
    <g aria-hidden data-effects>
      {useLiveCues().map((cue) => (
        <Effect key={cue.at} scene={scene} cue={cue} />
      ))}
    </g>
  );
}
