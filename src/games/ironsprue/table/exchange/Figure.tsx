import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { fighterOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Location } from '../../../../engine/ironsprue/pack/build';
import type { Point } from '../../../../ui/board/geometry';
import { TEAM_COLOURS } from '../../../../ui/kit/TeamName';
import { lookOf, wearOf } from '../../art/look';
import { FIGURE_SIZE, MechFigure, partAnchor } from '../../art/MechFigure';
import { popOf } from '../board/Pops';
import { LoosePart } from '../feel/Debris';
import { Burst } from '../feel/Effects';
import { useBreaks, useLiveCues } from '../feel/useCues';
import { aimOf } from './aim';
import type { ExchangeProps } from './CloseUp';
import { TOP_DOWN } from './Parts';
import styles from './figure.module.css';

/** Whether it must be drawn in a mirror to have its weapon, or else its shield, toward the other. The first side stands on the left. */
function isMirrored({ spec, side }: Mech): boolean {
  const [right, left] = [spec.gear.rightHand?.item.kind, spec.gear.leftHand?.item.kind];
  const leadsToTheRight = lookOf(spec).twoHanded || (right !== 'melee' && (left === 'melee' || left === 'shield'));
  return leadsToTheRight === (side === 1);
}

/** One of the two, large: it winds up, swings, parries or reels as the latest blow has it, and what breaks falls. */
export function Figure({ view, exchange, mech }: ExchangeProps & { mech: Mech }): ReactNode {
  const { frame, began, strike, since, outcome } = exchange;
  const { id, spec, side } = mech;
  const look = lookOf(spec);
  const mirrored = isMirrored(mech);
  const across = (x: number): number => (mirrored ? FIGURE_SIZE - x : x);
  const spotOf = (part: Location): Point => ({ ...partAnchor(look, part), x: across(partAnchor(look, part).x) });
  const aim = aimOf(view, frame);
  const struck = strike?.target === id;
  const part = aim ? aim.mech !== id && aim.part : struck && !outcome && strike.part;
  const lit = part ? spotOf(part) : null;
  const pose = struck ? outcome : strike && (outcome ? 'swinging' : 'poised');
  // A striker moves the arm of its die's weapon, and whoever parries the arm that is nearer.
  const source = !struck && strike && fighterOf(frame, id).pool[strike.die]?.source;
  const usesLeft = source === 'leftHand' || (source !== 'rightHand' && mirrored === (side === 1));
  const shoulder = partAnchor(look, usesLeft ? 'leftArm' : 'rightArm');
  const words = since.map((event) => popOf(view.scene.state, event)).filter((pop) => pop?.mech === id);
  const cues = useLiveCues().filter((cue) => cue.at > began && 'mech' in cue && cue.mech === id);
  const fallen = useBreaks().filter((cue) => cue.at > began && cue.mech === id);
  const clash = { x: side === 0 ? 175 : 25, y: 70 };
  return (
    <div className={styles.figure} data-pose={pose}>
      <svg viewBox="0 0 200 200" aria-hidden>
        <rect className={styles.base} x={22} y={180} width={156} height={24} rx={side === 0 ? 78 : 3} />
        <g
          className={clsx(
            styles.mech,
            !look.twoHanded && (usesLeft ? styles.left : styles.right),
            (mech.prone || mech.status === 'destroyed') && styles.down,
          )}
          style={{ '--shoulder': `${shoulder.x}px ${shoulder.y}px` } as CSSProperties}
        >
          <g className={clsx(mirrored && styles.mirrored)}>
            <MechFigure
              look={look}
              colour={TEAM_COLOURS[side]}
              wear={wearOf(mech)}
              lostAs="gone"
              highlight={part || null}
            />
          </g>
        </g>
        {fallen.map(({ at, part: lost }, index) => {
          const { x, y } = spotOf(lost);
          const rest = x < 100 ? 34 + 14 * index : 166 - 14 * index;
          return (
            <g
              key={at}
              className={styles.fallen}
              data-fallen={lost}
              style={{ '--from': `${x}px ${y}px`, translate: `${rest}px 184px` } as CSSProperties}
            >
              <LoosePart spec={spec} side={side} part={lost} transform="rotate(80) scale(0.7)" />
            </g>
          );
        })}
        {part && lit && (
          <g className={styles.sight}>
            <path
              d={`M${side * FIGURE_SIZE} ${((TOP_DOWN.indexOf(part) + 0.5) * FIGURE_SIZE) / TOP_DOWN.length}L${lit.x} ${lit.y}`}
            />
            <circle cx={lit.x} cy={lit.y} r={2.5} />
          </g>
        )}
        {cues.map((cue) => (
          <Burst key={cue.at} kind={cue.kind} point={cue.kind === 'parry' ? clash : spotOf(strike?.part ?? 'core')} />
        ))}
      </svg>
      <p className={styles.words} data-testid="blow">
        {pose === 'landed' && words.length === 0 && <b>No damage</b>}
        {words.map((pop, index) => (
          <b key={index} className={clsx(pop?.loud && styles.loud)}>
            {pop?.text}
          </b>
        ))}
      </p>
    </div>
  );
}
