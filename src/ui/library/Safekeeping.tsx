import type { ReactNode } from 'react';
import { useUnsaved } from '../../store/autosave';
import { useReceipt } from '../../store/library/importing';
import { useScreen } from '../../store/screen';
import { late } from '../kit/late';
import { DropZone } from './DropZone';
import { SecretWarning } from './SecretWarning';
import { Unstored } from './Unstored';

const ImportReceipt = late(async () => (await import('./ImportReceipt')).ImportReceipt);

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
