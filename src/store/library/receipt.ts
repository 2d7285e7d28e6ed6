import { create } from 'zustand';
import { counted, listed } from '../../saves/words';
import { isKnown, type Arrival } from './games';

/** How an import is going, or how it went. */
export interface Receipt {
  busy: boolean;
  arrivals: Arrival[];
  refusals: string[];
  /** A line for each file that had unknown keys. */
  ignored: string[];
}

export const useReceipt = create<{ receipt: Receipt | null }>(() => ({ receipt: null }));

export const closeReceipt = (): void => useReceipt.setState({ receipt: null });

function countText(arrivals: readonly Arrival[]): string {
  const counts = ['game', 'roster', 'pack', 'map', 'operation', 'run'].flatMap((noun) => {
    const { length } = arrivals.filter(({ shelf }) => shelf === `${noun}s`);
    return length > 0 ? [counted(length, noun)] : [];
  });
  return listed(counts);
}

export function receiptText({ busy, arrivals }: Receipt): string {
  const added = arrivals.filter((arrival) => arrival.added);
  if (busy) return added.length > 0 ? `Importing: ${countText(added)} so far…` : 'Importing…';
  const remarks = Object.entries({
    'Set aside as damaged': added.filter(({ damaged }) => damaged),
    'Kept for a newer version': added.filter((arrival) => !isKnown(arrival)),
    'Here already': arrivals.filter((arrival) => !arrival.added),
  }).flatMap(([lead, those]) => (those.length > 0 ? [`${lead}: ${countText(those)}.`] : []));
  return [added.length > 0 ? `Added ${countText(added)}.` : 'Nothing was added.', ...remarks].join(' ');
}
