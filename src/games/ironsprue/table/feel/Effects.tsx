import type { ReactNode } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { type Scene, sightIn } from '../../../../engine/ironsprue/scene';
import type { Cue, CueOf } from './cues';
import { useLiveCues, useSounds } from './useCues';
import { centreOf } from '../../board/layout';
import type { Point } from '../../../../ui/board/geometry';
import { At, Spray, Star, Tracer, Wave } from '../../../../ui/feel/Effect';
import { scatter } from '../../../../ui/feel/scatter';
import { bearing } from './bearing';
import { soundOf } from './sounds';
import clsx from 'clsx';
import styles from './effects.module.css';

/** A mech's chest is this far above the centre of its hex. */
const CHEST = 16;

const chestAt = (hex: Hex): Point => ({ x: centreOf(hex).x, y: centreOf(hex).y - CHEST });
const wallOf = (scene: Scene, { from, hex }: { from: Hex; hex: Hex }): Point =>
  centreOf(sightIn(scene, from, hex).wall ?? hex);

function shotEnd(scene: Scene, cue: CueOf<'shot'>): Point {
  if (cue.end === 'wall') return wallOf(scene, cue);
  const { x, y } = chestAt(cue.hex);
  if (cue.end === 'mech') return { x: x + 6 * scatter(cue.at), y: y + 8 * scatter(cue.at + 1) };
  const astray = bearing(cue.from, cue.hex) + (scatter(cue.at) < 0 ? -0.65 : 0.65);
  return { x: x + 85 * Math.cos(astray), y: y + 85 * Math.sin(astray) };
}

function Shot({ scene, cue }: { scene: Scene; cue: CueOf<'shot'> }): ReactNode {
  const [from, to] = [chestAt(cue.from), shotEnd(scene, cue)];
  const look = clsx(cue.look === 'lob' && styles.lob, cue.look === 'beam' && styles.beam);
  return (
    <>
      <Tracer from={from} to={to} lift={cue.look === 'lob' ? 190 : 0} className={look} />
      <At point={from} look="muzzle">
        <Star />
      </At>
    </>
  );
}

/** The flash of a blow, a parry, a broken part or a death. Other cues have none. */
export function Burst({ kind, point }: { kind: Cue['kind']; point: Point }): ReactNode {
  switch (kind) {
    case 'impact':
    case 'parry':
    case 'break':
      return (
        <At point={point} className={styles[kind]}>
          <Star />
          <Spray count={7} reach={kind === 'break' ? 60 : 38} />
        </At>
      );
    case 'wreck':
    case 'meltdown':
      return (
        <At point={point} look="blast" className={styles[kind]}>
          {kind === 'meltdown' && <Wave radius={44} className={styles.swell} />}
          <Wave radius={40} />
          <Spray count={14} reach={kind === 'meltdown' ? 150 : 80} />
          <Star />
          <Star heart className={styles.heart} />
        </At>
      );
    default:
      return null;
  }
}

function Effect({ scene, cue }: { scene: Scene; cue: Cue }): ReactNode {
  switch (cue.kind) {
    case 'shot':
      return <Shot scene={scene} cue={cue} />;
    case 'step':
      return (
        <At point={{ ...centreOf(cue.hex), y: centreOf(cue.hex).y + 16 }} look="dust">
          <Spray count={3} reach={14} />
        </At>
      );
    case 'steam':
      return (
        <At point={chestAt(cue.hex)} look="steam">
          <Spray count={7} reach={52} toward={-Math.PI / 2} spread={2.2} />
        </At>
      );
    case 'wall':
      return (
        <At point={wallOf(scene, cue)} className={styles.rubble}>
          <Star />
          <Spray count={9} reach={46} toward={bearing(cue.hex, cue.from)} spread={3.4} />
        </At>
      );
    case 'blast':
      return <Burst kind="meltdown" point={centreOf(cue.hex)} />;
    case 'lock':
      return (
        <At point={centreOf(cue.hex)} className={styles.lock}>
          <Wave radius={40} />
        </At>
      );
    default:
      return 'hex' in cue && <Burst kind={cue.kind} point={chestAt(cue.hex)} />;
  }
}

/** What is seen and heard as events are played. Each effect starts when it is mounted, and ends out of sight. */
export function Effects({ scene }: { scene: Scene }): ReactNode {
  useSounds(soundOf);
  return (
    <g aria-hidden data-effects>
      {useLiveCues().map((cue) => (
        <Effect key={cue.at} scene={scene} cue={cue} />
      ))}
    </g>
  );
}
