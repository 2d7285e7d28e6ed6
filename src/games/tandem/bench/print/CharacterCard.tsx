import type { ReactNode } from 'react';
import { type Seat, SPEEDS } from '../../../../engine/tandem/pack/terms';
import { templatesAt } from '../../../../engine/tandem/unit/specs';
import { Blank, Box } from '../../../../ui/bench/Boxes';
import { Face } from '../../art/Face';
import { templateText } from '../../words/items';
import { SEAT_NAMES, SPEED_NAMES, STAT_NAMES } from '../../words/labels';
import type { CrewOnBench } from '../benchStore';
import styles from './sheet.module.css';

/** `bonus` is what the character's templates add to the roll. */
export function CharacterCard({
  pack,
  level,
  crew,
  seat,
  bonus,
}: CrewOnBench & { seat: Seat; bonus: number }): ReactNode {
  const { name, face } = crew[seat];
  const templates = templatesAt(pack, level).filter((template) => template.seat === seat);
  return (
    <section className={styles.character}>
      <Face face={face} seat={seat} />
      <h3>
        {SEAT_NAMES[seat]}: {name}
      </h3>
      <p>
        <b>{STAT_NAMES[seat]}</b> <Blank /> ({pack.numbers.crew.statDice}
        {bonus > 0 && ` + ${bonus}`})
      </p>
      <p className={styles.ticks}>
        {[...SPEEDS.map((speed) => SPEED_NAMES[speed]), 'Reaction', 'Aim'].map((label) => (
          <span key={label}>
            <Box /> {label}
          </span>
        ))}
      </p>
      <div className={styles.templates}>
        {templates.map((template) => (
          <p key={template.id}>
            <b>{template.name}.</b> {templateText(pack, template.effect)}
          </p>
        ))}
      </div>
    </section>
  );
}
