import { type ReactNode, useEffect } from 'react';
import { resumeGame } from '../../store/resumeGame';
import { type Arrival, gameFilesOf, isKnown, systemOf } from '../../store/library/games';
import { openTool } from '../../store/lab/tools';
import { closeReceipt, type Receipt, receiptText } from '../../store/library/receipt';
import { goTo, useScreen } from '../../store/screen';
import { explain } from '../../store/files';
import { NoticeBox } from '../kit/Notices';
import { Button } from '../kit/Button';
import styles from './import-receipt.module.css';

const MOST_REMARKS = 20;

/** Where to go to see what came in. */
function wayTo({ arrivals }: Receipt, inLibrary: boolean): { label: string; go: () => void } | null {
  const [first, second] = arrivals;
  if (!first) return null;
  const allOn = (wanted: Arrival['shelf']): boolean => arrivals.every(({ shelf }) => shelf === wanted);
  const go = (): void =>
    void gameFilesOf(first).then(
      (game) => game.show(first),
      (error: unknown) => explain('It was not opened.', error),
    );
  if (allOn('runs') && isKnown(first))
    return { label: 'Open the notebook', go: () => openTool('Notebook', systemOf(first)) };
  if (allOn('maps')) return { label: 'Open the maps', go };
  if (allOn('operations')) return { label: 'Open the operation', go };
  if (allOn('packs') && isKnown(first)) return { label: first.damaged ? 'Open the workshop' : 'Open the pack', go };
  if (second || first.damaged || !isKnown(first))
    return inLibrary ? null : { label: 'Open the library', go: () => goTo('library') };
  if (first.shelf === 'games') return { label: 'Open the game', go: () => void resumeGame(first.key) };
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
    <NoticeBox className={styles.receipt} role="status" aria-label="Import" data-sound={remarks.length === 0}>
      <div>
        <b>{receiptText(receipt)}</b>
        {remarks.slice(0, MOST_REMARKS).map((remark, index) => (
          <p key={index}>{remark}</p>
        ))}
        {remarks.length > MOST_REMARKS && <p>And {remarks.length - MOST_REMARKS} more.</p>}
      </div>
      {way && <Button onClick={follow}>{way.label}</Button>}
      {!busy && <Button onClick={closeReceipt}>OK</Button>}
    </NoticeBox>
  );
}
