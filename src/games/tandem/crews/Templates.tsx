import type { ReactNode } from 'react';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { SEATS } from '../../../engine/tandem/pack/terms';
import { templatesAt } from '../../../engine/tandem/unit/specs';
import { Card } from '../../../ui/kit/Card';
import { templateText } from '../words/items';
import { SEAT_NAMES, STAT_NAMES } from '../words/labels';
import styles from './templates.module.css';

interface TemplatesProps {
  pack: Pack;
  title: string;
  /** The first and the last level to show. */
  from: number;
  to: number;
}

/** T28, T29. What levels give each seat. It is nothing if they give nothing. */
export function Templates({ pack, title, from, to }: TemplatesProps): ReactNode {
  const templates = templatesAt(pack, to).filter(({ level }) => level >= from);
  if (templates.length === 0) return null;
  return (
    <Card aria-label={title} quiet>
      <h2 className="minor">{title}</h2>
      <div className={styles.seats}>
        {SEATS.map((seat) => (
          <ul key={seat} className="plain-list" aria-label={SEAT_NAMES[seat]}>
            {templates
              .filter((template) => template.seat === seat)
              .map(({ id, name, level, bonus, effect, class: calling }) => (
                <li key={id}>
                  <span className={styles.badge}>
                    {calling} <b>{level}</b>
                  </span>
                  <p>
                    <b>{name}.</b> {templateText(pack, effect)}{' '}
                    {bonus > 0 && (
                      <span className="good">
                        +{bonus} {STAT_NAMES[seat]}.
                      </span>
                    )}
                  </p>
                </li>
              ))}
          </ul>
        ))}
      </div>
    </Card>
  );
}
