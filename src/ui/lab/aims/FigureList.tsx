import { type ReactNode, useState } from 'react';
import { type FigureGroup, figureText } from '../../../sim/figures';
import { matching } from '../../../sim/studies/settings/find';
import { Button } from '../../kit/Button';
import { SearchField } from '../../kit/SearchField';
import { AimButton } from './AimButton';
import styles from './aims.module.css';
import { useAims } from './context';

function entriesOf(
  { id, title, each, note = '', figures }: FigureGroup,
  sought: string,
): { id: string; label: string }[] {
  const whole = each === undefined ? [] : [{ id, name: each, label: each }];
  return matching(
    [...whole, ...figures].map((entry) => ({ ...entry, about: `${title} ${note}` })),
    sought,
  );
}

/** Every figure that the pack can have an aim on, by group, once it is asked for. */
export function FigureList(): ReactNode {
  const { known, measured } = useAims();
  const [sought, setSought] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const rows = new Map(measured?.rows.map((row) => [row.id, row]));
  const groups = (sought === '' && !showsAll ? [] : known)
    .map((group) => ({ ...group, entries: entriesOf(group, sought) }))
    .filter(({ figures, entries }) => figures.length > 0 && entries.length > 0);
  return (
    <>
      <div className={styles.search}>
        <SearchField label="Find a figure" placeholder="Add an aim: find a figure" value={sought} onType={setSought} />
        <Button aria-pressed={showsAll} onClick={() => (setShowsAll(!showsAll), setSought(''))}>
          All figures
        </Button>
      </div>
      <div className={styles.groups}>
        {groups.map(({ id, title, kind, entries }) => (
          <details key={`${id} ${String(sought === '')}`} open={sought !== ''}>
            <summary>{title}</summary>
            <ul className="plain-list">
              {entries.map(({ id, label }) => (
                <li key={id} className="row">
                  <span>{label}</span>
                  {rows.has(id) && <b>{figureText(kind, rows.get(id)?.value ?? null)}</b>}
                  <AimButton figure={id} />
                </li>
              ))}
            </ul>
          </details>
        ))}
      </div>
      {sought !== '' && groups.length === 0 && <p>No figure matches that search.</p>}
    </>
  );
}
