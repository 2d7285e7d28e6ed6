import type { ReactNode } from 'react';
import type { Plan } from '../../../../engine/campaign/model/terms';
import { Page, type PageProps } from '../Page';
import styles from './muster.module.css';

/** A battle's page of the story, with what the pilots' own doings have changed of it. */
export function PlanPage({ plan: { title, text, drawing, twists }, ...props }: PageProps & { plan: Plan }): ReactNode {
  const story = twists.length > 0 && (
    <section className={styles.twists} aria-label="How the story has changed it">
      <h3>Because of what went before</h3>
      {twists.map((twist, at) => (
        <p key={at}>{twist}</p>
      ))}
    </section>
  );
  return <Page {...{ title, text, drawing, story }} kicker="Battle" opened="battleLoomed" {...props} />;
}
