import type { ReactNode } from 'react';
import { useUnsaved } from '../../store/autosave';
import { useReceipt } from '../../store/library/importing';
import { useScreen } from '../../store/screen';
import { DropZone } from './DropZone';
import { ImportReceipt } from './ImportReceipt';
import { SecretWarning } from './SecretWarning';
import { Unstored } from './Unstored';

/** The parts of the library that lie over every screen. The report takes its own dropped files. */
export function Safekeeping(): ReactNode {
  const { screen } = useScreen();
  const { receipt } = useReceipt();
  const [latest, another] = useUnsaved().unsaved;
  return (
    <>
      {screen !== 'report' && <DropZone />}
      {receipt && <ImportReceipt receipt={receipt} />}
      {latest && <Unstored key={latest.kept.key} latest={latest} several={another !== undefined} />}
      <SecretWarning />
    </>
  );
}
