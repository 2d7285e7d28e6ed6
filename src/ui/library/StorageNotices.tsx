import type { ReactNode } from 'react';
import { useUnsaved } from '../../store/autosave';
import { useReceipt } from '../../store/library/receipt';
import { useScreen } from '../../store/screen';
import { useOtherVersion } from '../../store/storage';
import { DropZone } from './DropZone';
import { UnsavedNotice } from './UnsavedNotice';
import { ImportReceipt } from './ImportReceipt';
import { NoticeBox } from '../kit/Notices';

const OTHER_VERSION = {
  older: 'Another tab has an older Ironsprue open. Close it, and this tab can read and store your files.',
  newer: 'A newer Ironsprue has taken over this browser’s storage. Export what is not saved, then update from Home.',
};

/** The parts of the library that lie over every screen. The report takes its own dropped files. */
export function StorageNotices(): ReactNode {
  const { screen } = useScreen();
  const { receipt } = useReceipt();
  const otherVersion = useOtherVersion();
  const [latest, another] = useUnsaved().unsaved;
  return (
    <>
      {screen !== 'report' && <DropZone />}
      {otherVersion && <NoticeBox>{OTHER_VERSION[otherVersion]}</NoticeBox>}
      {latest && <UnsavedNotice key={latest.storageKey.key} latest={latest} several={another !== undefined} />}
      {receipt && <ImportReceipt receipt={receipt} />}
    </>
  );
}
