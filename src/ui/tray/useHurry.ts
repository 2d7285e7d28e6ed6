import { useEffect } from 'react';
import { useMatchStore } from '../../store/match/hooks';
import { skip } from '../../store/match/playback';

const INPUTS = ['click', 'keydown'] as const;
/** These only lead up to a press. Enter only confirms: one meant to skip might come late, and answer the next question. */
const PASSING_KEYS = ['Shift', 'Control', 'Alt', 'Meta', 'Tab', 'Enter'];

/**
 * Any click or key finishes what was being played when it came. It does so after its own handlers have run, so that
 * it cannot land on the question that comes next, nor skip the dice that it has itself just rolled.
 */
export function useHurry(): void {
  const store = useMatchStore();
  useEffect(() => {
    let before = store.getState().playback;
    const note = (): void => void (before = store.getState().playback);
    const hurry = (event: Event): void => {
      if (event instanceof KeyboardEvent && (event.repeat || PASSING_KEYS.includes(event.key))) return;
      // The second half of a double click belongs to the first.
      if (event instanceof MouseEvent && event.detail > 1) return;
      const { events, settled, replaying } = store.getState().playback;
      if (!replaying && events === before.events && settled < events.length) skip(store);
    };
    const listening = new AbortController();
    for (const input of INPUTS) {
      addEventListener(input, note, { capture: true, signal: listening.signal });
      addEventListener(input, hurry, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [store]);
}
