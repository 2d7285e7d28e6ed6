import type { ReactNode } from 'react';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import { type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import { lookOf } from '../../art/look';
import { FIGURE_SIZE, MechFigure, partAnchor } from '../../art/MechFigure';
import { band, PLACES } from '../../art/partLabels';
import { statesOf } from '../../words/states';
import { Box } from '../../../../ui/bench/Boxes';
import { DurabilityBoxes } from './DurabilityBoxes';
import { lossText } from './losses';
import styles from './parts-diagram.module.css';
import type { SheetSubject } from './subject';

/** A sheet belongs to neither team, and pale plates spare the ink. */
const PRIMER = '#dfe2e6';

/** The drawing between the two columns of cards, in the figure's units. The style sheet keeps these proportions. */
const [WIDTH, HEIGHT] = [FIGURE_SIZE, 269];
const FIGURE_TOP = 28;

function PartCard({ part, ...subject }: SheetSubject & { part: Location }): ReactNode {
  const { scene, mech } = subject;
  const { parts } = mech.spec;
  const { name, armor, durability } = parts[part];
  const [critical] = statesOf(scene, { ...mech, criticals: [part] });
  const [right, row] = PLACES[part];
  return (
    <section
      className={styles.part}
      role="group"
      aria-label={PART_NAMES[part]}
      style={{ gridArea: `${row + 1} / ${right ? 3 : 1}` }}
    >
      <div>
        <b className={styles.faces}>{band(mech, part)}</b>
        <h3>{PART_NAMES[part]}</h3>
        <span className="clip">{name}</span>
        <span>
          Armor <b>{armor}</b>
        </span>
      </div>
      <DurabilityBoxes durability={durability} />
      <p>
        <Box /> <b>{critical?.label}:</b> {critical?.meaning}
      </p>
      <p>
        <b>Lost:</b> {lossText(subject, part)}
      </p>
    </section>
  );
}

/** C7, F7, F8. The figure, with a leader line to a card for each part. */
export function PartsDiagram({ scene, mech }: SheetSubject): ReactNode {
  const look = lookOf(mech.spec);
  return (
    <div className={styles.parts}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
        <text x={WIDTH / 2} y={HEIGHT - 12}>
          Roll a d20 for the part. Cross off a box for each damage.
        </text>
        <g transform={`translate(0 ${FIGURE_TOP})`}>
          <MechFigure look={look} colour={PRIMER} />
          {LOCATIONS.map((part) => {
            const [right, row] = PLACES[part];
            const { x, y } = partAnchor(look, part);
            const leader = `M${right ? WIDTH : 0} ${((row + 0.13) * HEIGHT) / 3 - FIGURE_TOP}h${right ? -8 : 8}L${x} ${y}`;
            return (
              <g key={part} className={styles.leader}>
                <path d={leader} />
                <path d={leader} />
                <circle cx={x} cy={y} r={2.4} />
              </g>
            );
          })}
        </g>
      </svg>
      {LOCATIONS.map((part) => (
        <PartCard key={part} scene={scene} mech={mech} part={part} />
      ))}
    </div>
  );
}
