import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import { BoldName, Panel, Abreast } from './Panels';
import styles from './verdict.module.css';

/** Something that stood out, whose it was, and the figures that say so. */
export interface FindingCard {
  title: string;
  picture: ReactNode;
  subject: string;
  side: Side;
  owner: string;
  text: string;
}

interface VerdictProps {
  headline: ReactNode;
  /** Those that are falsy are left out. */
  facts: readonly (string | number | false | null)[];
  findings: readonly FindingCard[];
  /** What to say if there is no finding. */
  otherwise: string;
}

/** The result, and what lay behind it. */
export function Verdict({ headline, facts, findings, otherwise }: VerdictProps): ReactNode {
  return (
    <section className={styles.verdict} aria-label="Verdict">
      <header>
        <h1>{headline}</h1>
        <p>{facts.filter(Boolean).join(' · ')}</p>
      </header>
      {findings.length === 0 && <p className="muted">{otherwise}</p>}
      <Abreast as="ul">
        {findings.map(({ title, picture, subject, side, owner, text }) => (
          <Panel as="li" key={title} className={clsx(styles.finding, `side-${side}`)}>
            {picture}
            <div>
              <small className="muted">{title}</small>
              <h2>{subject}</h2>
              <BoldName side={side}>{owner}</BoldName>
              <p>{text}</p>
            </div>
          </Panel>
        ))}
      </Abreast>
    </section>
  );
}
