import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { BasePack } from '../../../saves/packs/values';
import type { SearchFindings } from '../../../sim/search/findings';
import type { LabParts } from '../../../store/lab/labParts';
import { ButtonLink } from '../../kit/Button';
import { Card } from '../../kit/Card';
import styles from './found-roster.module.css';

interface FoundRosterProps {
  parts: LabParts;
  pack: BasePack;
  findings: SearchFindings;
}

export function FoundRoster({ parts, pack, findings: { roster, units } }: FoundRosterProps): ReactNode {
  const portraits = parts.portraits(pack, roster);
  return (
    <Card title={roster.name}>
      <ul className={clsx(styles.units, 'plain-list')} aria-label="The roster found">
        {units.map((fittings, place) => (
          <li key={place}>
            <div className={styles.portrait}>{portraits[place]}</div>
            <dl>
              {fittings.map(({ kind, items }) => (
                <div key={kind}>
                  <dt className="muted">{kind}</dt>
                  <dd>{items}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
      <ButtonLink className={styles.open} primary small side={0} href={parts.linkTo(roster)}>
        Open on the bench
      </ButtonLink>
    </Card>
  );
}
