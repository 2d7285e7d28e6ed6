import clsx from 'clsx';
import type { KeyboardEvent, ReactNode } from 'react';
import { armorOf } from '../../../engine/ironsprue/mech/abilities';
import { hasCritical, isWhole } from '../../../engine/ironsprue/mech/stats';
import { CRITICAL_NAMES, PART_NAMES } from '../../../engine/ironsprue/model/names';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { type Location, LOCATIONS } from '../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../engine/ironsprue/scene';
import { SHORT_PART_NAMES } from '../words/labels';
import type { Tray } from '../words/tray';
import { lookOf, wearOf } from '../art/look';
import { MechFigure, partAnchor } from '../art/MechFigure';
import { band, PLACES } from '../art/partLabels';
import { TEAM_COLOURS } from '../../../ui/kit/TeamName';
import { DieShape } from '../../../ui/tray/Die';
import styles from './silhouette.module.css';

export interface SilhouetteProps {
  scene: Scene;
  mech: Mech;
  /** A line more under a part's numbers, such as the odds of breaking it. */
  notes?: Partial<Record<Location, string>>;
  picked?: Location;
  onPick?: (part: Location) => void;
  landed?: Tray['struck'];
  className?: string;
}

const [WIDTH, HEIGHT] = [320, 190];
const FIGURE = { x: 77, y: 12, scale: 0.83 };
const LABEL = { width: 84, height: 60 };

function anchorOf(mech: Mech, part: Location): { x: number; y: number } {
  const { x, y } = partAnchor(lookOf(mech.spec), part);
  return { x: FIGURE.x + x * FIGURE.scale, y: FIGURE.y + y * FIGURE.scale };
}

function PartLabel({ scene, mech, part, notes, picked, onPick }: SilhouetteProps & { part: Location }): ReactNode {
  const [right, row] = PLACES[part];
  const [left, top] = [right ? WIDTH - LABEL.width : 0, row * (LABEL.height + 5)];
  const text = right ? LABEL.width - 3 : 3;
  const [now, most] = [mech.durability[part], mech.spec.parts[part].durability];
  const anchor = anchorOf(mech, part);
  const bar = LABEL.width - 6;
  const full = (bar * now) / most;
  const pick = isWhole(mech, part) && onPick ? () => onPick(part) : undefined;
  const note = notes?.[part];
  const critical = hasCritical(mech, part) && CRITICAL_NAMES[part];
  return (
    <g className={clsx(styles.label, picked === part && styles.picked, now === 0 && styles.lost)}>
      <path className={styles.leader} d={`M${left + 3 + (right ? 0 : bar)} ${top + 19}L${anchor.x} ${anchor.y}`} />
      <circle className={styles.leaderEnd} cx={anchor.x} cy={anchor.y} r={2.2} />
      <g
        transform={`translate(${left} ${top})`}
        textAnchor={right ? 'end' : 'start'}
        {...(pick && {
          role: 'button',
          tabIndex: 0,
          'aria-label': PART_NAMES[part],
          'aria-pressed': picked === part,
          onClick: pick,
          onKeyDown(event: KeyboardEvent) {
            // On the part that is picked already, Enter confirms.
            if (event.key !== ' ' && (event.key !== 'Enter' || picked === part)) return;
            event.preventDefault();
            pick();
          },
          'aria-description': note,
        })}
      >
        <rect className={styles.card} {...LABEL} height={note || critical ? LABEL.height - 8 : 38} rx={3} />
        <text className={styles.name} x={text} y={13}>
          {SHORT_PART_NAMES[part]} {!onPick && <tspan>d20: {band(mech, part)}</tspan>}
        </text>
        <rect className={styles.bar} x={3} y={17} width={bar} height={4} />
        <rect className={styles.left} x={3 + (right ? bar - full : 0)} y={17} width={full} height={4} />
        <text x={text} y={34}>
          {now === 0 ? 'lost' : `${now}/${most} · Armor ${armorOf(scene, mech, part)}`}
        </text>
        {(note ?? critical) && (
          <text className={clsx(styles.note, !note && styles.critical)} x={text} y={48}>
            {note ?? critical}
          </text>
        )}
      </g>
    </g>
  );
}

/** A mech as its instruction sheet: each part with its faces of the location die, its Durability and its Armor. */
export function Silhouette(props: SilhouetteProps): ReactNode {
  const { mech, picked, onPick, landed, className } = props;
  const spot = landed?.part && anchorOf(mech, landed.part);
  return (
    <svg
      className={clsx(styles.silhouette, className)}
      data-picking={onPick && true}
      data-testid="silhouette"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="group"
      aria-label={`${mech.spec.name}'s parts`}
    >
      <g transform={`translate(${FIGURE.x} ${FIGURE.y}) scale(${FIGURE.scale})`}>
        <MechFigure
          look={lookOf(mech.spec)}
          colour={TEAM_COLOURS[mech.side]}
          wear={wearOf(mech)}
          highlight={landed?.wall ? null : (landed?.part ?? picked)}
          onPartClick={onPick}
        />
      </g>
      {landed?.wall && <rect className={styles.wall} x={104} y={140} width={112} height={42} rx={4} />}
      {LOCATIONS.map((part) => (
        <PartLabel key={part} {...props} part={part} />
      ))}
      {spot && landed.die !== null && (
        <g key={`${landed.die} ${landed.part}`} transform={`translate(${spot.x} ${spot.y})`}>
          <DieShape face={landed.die} sides={20} role="signal" />
        </g>
      )}
    </svg>
  );
}
