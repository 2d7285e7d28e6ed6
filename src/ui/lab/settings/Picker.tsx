import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import type { Subject } from '../../../sim/standings';
import { matching } from '../../../sim/studies/settings/find';
import { Button } from '../../kit/Button';
import { Modal } from '../../kit/Modal';
import styles from './picker.module.css';

const MOST_LISTED = 60;

export interface Pickable extends Subject {
  /** Small print, which a search also reads. */
  about: string;
  value?: string;
}

interface PickerProps {
  title: string;
  placeholder: string;
  options: readonly Pickable[];
  chosen: readonly string[];
  /** It stays open, with a button to end it. */
  several?: boolean;
  onPick: (id: string) => void;
  onClose: () => void;
}

/** A dialog to choose from a long list, by searching it. */
export function Picker({ title, placeholder, options, chosen, several, onPick, onClose }: PickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const found = matching(options, search);
  const pick = (id: string): void => {
    onPick(id);
    if (!several) onClose();
  };
  return (
    <Modal title={title} className={styles.picker} onClose={onClose}>
      <input
        type="search"
        aria-label="Search"
        autoFocus
        maxLength={100}
        placeholder={placeholder}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && found[0] && pick(found[0].id)}
      />
      <ul key={search} className={clsx(styles.options, 'plain-list')}>
        {found.slice(0, MOST_LISTED).map(({ id, name, about, value }) => (
          <li key={id}>
            <button type="button" className={styles.option} aria-pressed={chosen.includes(id)} onClick={() => pick(id)}>
              <span>
                <b>{name}</b> <small className="muted">{about}</small>
              </span>{' '}
              {value}
            </button>
          </li>
        ))}
      </ul>
      <div className="spread">
        <small className="muted" role="status">
          {found.length === 0 && 'Nothing has all of those words.'}
          {found.length > MOST_LISTED && `The first ${MOST_LISTED} of ${found.length}. Search for the rest.`}
        </small>
        {several && <Button onClick={onClose}>Done, with {chosen.length} chosen</Button>}
      </div>
    </Modal>
  );
}
