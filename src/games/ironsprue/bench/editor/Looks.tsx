import type { ReactNode } from 'react';
import type { DraftBuild } from '../../../../engine/ironsprue/pack/buildSchema';
import { EMBLEMS } from '../../../../engine/ironsprue/pack/build';
import { EmblemIcon } from '../../art/EmblemIcon';
import { useEditing } from '../editing';
import styles from './looks.module.css';

const PAINTS = {
  Ivory: '#f3efe2',
  Amber: '#e9b52f',
  Sage: '#a9b79a',
  Jade: '#2f9e7a',
  Sky: '#8fd0ea',
  Violet: '#7b52a8',
  Rose: '#ee8fa8',
  Slate: '#39414f',
};

/** B7. Neither changes a stat. */
export function Looks({ build: { paint, emblem } }: { build: DraftBuild }): ReactNode {
  const { restyle } = useEditing();
  return (
    <div className={styles.looks}>
      <div className="row" role="group" aria-label="Paint">
        <small>Paint</small>
        {Object.entries(PAINTS).map(([name, colour]) => (
          <button
            key={name}
            type="button"
            title={name}
            aria-label={name}
            aria-pressed={paint === colour}
            style={{ background: colour }}
            onClick={() => restyle({ paint: colour })}
          />
        ))}
        <input
          type="color"
          title="Any colour"
          aria-label="Any colour"
          value={paint ?? PAINTS.Ivory}
          onChange={({ target }) => restyle({ paint: target.value }, 'paint')}
        />
      </div>
      <div className="row" role="group" aria-label="Pilot's emblem">
        <small>Emblem</small>
        {EMBLEMS.map((each) => (
          <button
            key={each}
            type="button"
            title={each}
            aria-label={each}
            aria-pressed={emblem === each}
            onClick={() => restyle({ emblem: emblem === each ? undefined : each })}
          >
            <EmblemIcon emblem={each} />
          </button>
        ))}
        <small className={styles.aside}>Red plates take the team&rsquo;s colour.</small>
      </div>
    </div>
  );
}
