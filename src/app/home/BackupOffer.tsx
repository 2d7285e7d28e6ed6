import { type ReactNode, useEffect, useState } from 'react';
import { workAtRisk } from '../../store/library/atRisk';
import { backUp } from '../../store/library/exporting';
import { HomeNote, TextButton } from '../../ui/home/HomePage';

/** Safari erases a site's storage after seven days unused, and other browsers when they are short of room. */
export function BackupOffer(): ReactNode {
  const [work, setWork] = useState('');
  const look = (): void => void workAtRisk().then(setWork);
  useEffect(look, []);
  if (!work) return null;
  return (
    <HomeNote role="status" aria-label="Backup">
      In no backup: {work}. A browser may erase unused work.{' '}
      <TextButton onClick={() => void backUp().then(look)}>Back up now</TextButton>
    </HomeNote>
  );
}
