import { type ReactNode, useEffect, useState } from 'react';
import { workAtRisk } from '../../store/library/atRisk';
import { backUp } from '../../store/library/exporting';

/** Safari erases a site's storage after seven days unused, and other browsers when they are short of room. */
export function BackupOffer(): ReactNode {
  const [work, setWork] = useState('');
  const look = (): void => void workAtRisk().then(setWork);
  useEffect(look, []);
  if (!work) return null;
  return (
    <p className="pack-in-use" role="status" aria-label="Backup">
      In no backup: {work}. A browser may erase unused work.{' '}
      <button type="button" className="text-link" onClick={() => void backUp().then(look)}>
        Back up now
      </button>
    </p>
  );
}
