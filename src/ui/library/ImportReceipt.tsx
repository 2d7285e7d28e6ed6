import { type ReactNode, useEffect } from 'react';
import { openRoster } from '../../games/ironsprue/bench/benchStore';
import { useRosters } from '../../games/ironsprue/bench/rosters';
import { resumeGame } from '../../store/resumeGame';
import { closeReceipt, type Receipt, receiptText } from '../../store/library/importing';
import { openMap } from '../../games/ironsprue/workshop/maps/editor';
import { goTo, useScreen } from '../../store/screen';
import { choosePackKept } from '../../games/ironsprue/workshop/chosen';
import { openWorkshop } from '../../games/ironsprue/workshop/tab';

const MOST_REMARKS = 20;

/** Where to go to see what came in. */
function wayTo({ arrivals }: Receipt, inLibrary: boolean): { label: string; go: () => void } | null {
  const [first, second] = arrivals;
  if (!first) return null;
  if (arrivals.every(({ shelf }) => shelf === 'maps'))
    return { label: 'Open the maps', go: () => (openMap(first.key), openWorkshop('Maps')) };
  if (arrivals.every(({ shelf }) => shelf === 'packs')) {
    const go = (): void => {
      if (!first.damaged) choosePackKept(first.key);
      openWorkshop('Catalogue');
    };
    return { label: first.damaged ? 'Open the workshop' : 'Open the pack', go };
  }
  if (second || first.damaged) return inLibrary ? null : { label: 'Open the library', go: () => goTo('library') };
  if (first.shelf === 'games') return { label: 'Open the game', go: () => void resumeGame(first.key) };
  const go = (): void => {
    const roster = useRosters.getState().rosters.find(({ storageKey }) => storageKey.key === first.key);
    if (roster) openRoster(roster);
    goTo('bench');
  };
  return { label: 'Open the roster', go };
}

export function ImportReceipt({ receipt }: { receipt: Receipt }): ReactNode {
  const { screen } = useScreen();
  const { busy, refusals, ignored } = receipt;
  const remarks = [...refusals, ...ignored];
  const way = busy ? null : wayTo(receipt, screen === 'library');
  // Once read, it must not follow the player to the table and cover its controls.
  useEffect(() => useScreen.subscribe((now) => !busy && now.screen !== screen && closeReceipt()), [busy, screen]);
  const follow = (): void => {
    closeReceipt();
    way?.go();
  };
  return (
    <div className="notice library-receipt" role="status" aria-label="Import" data-sound={remarks.length === 0}>
      <div>
        <b>{receiptText(receipt)}</b>
        {remarks.slice(0, MOST_REMARKS).map((remark, index) => (
          <p key={index}>{remark}</p>
        ))}
        {remarks.length > MOST_REMARKS && <p>And {remarks.length - MOST_REMARKS} more.</p>}
      </div>
      {way && (
        <button type="button" className="button" onClick={follow}>
          {way.label}
        </button>
      )}
      {!busy && (
        <button type="button" className="button" onClick={closeReceipt}>
          OK
        </button>
      )}
    </div>
  );
}
