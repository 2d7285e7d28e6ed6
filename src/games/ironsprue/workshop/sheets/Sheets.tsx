import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { readSheets } from '../../../../saves/sheets/readSheets';
import { useEditedPack } from '../editing';
import { lastImportIn, sourcesOf, usePastedCells, useSheetTray } from './sheetsStore';
import { Incoming } from './Incoming';
import { Outgoing } from './Outgoing';
import { Applied, Guide, Preview } from './Preview';
import { SheetFaults } from './SheetFaults';
import './sheets.css';
import { useArrivals } from './useArrivals';

export default function Sheets(): ReactNode {
  const pack = useEditedPack();
  const { files, applied } = useSheetTray();
  const { pasted } = usePastedCells();
  const settled = useDeferredValue(pasted);
  const outcome = useMemo(() => {
    const sources = sourcesOf(files, settled);
    return sources.length > 0 ? readSheets(pack, sources) : null;
  }, [pack, files, settled]);
  const lastImport = useMemo(() => lastImportIn(pack, applied), [pack, applied]);
  const hovering = useArrivals();
  return (
    <div className="sheets" data-testid="sheets" data-hovering={hovering}>
      <Outgoing pack={pack} />
      <Incoming />
      <section className="sheets-verdict" aria-label="What the sheets change" aria-live="polite">
        {outcome?.faults && <SheetFaults faults={outcome.faults} />}
        {outcome?.pack && <Preview before={pack} after={outcome.pack} read={outcome.read} ignored={outcome.ignored} />}
        {!outcome && (lastImport ? <Applied changes={lastImport} /> : <Guide />)}
      </section>
    </div>
  );
}
