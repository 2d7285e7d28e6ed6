import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { shortcutOf } from './shortcut';

/** How long after a press a second one may still be meant for the same button. */
const LATE_MS = 2000;
const OVERLAYS = '[role=dialog], [role=menu], [role=alert], [data-backdrop]';

type Spot = { x: number; y: number } | { key: string | null };

/** The last press, and a count of the overlays that have gone after taking one. */
const usePresses = create<{ last: { at: number; spot: Spot } | null; uncovered: number }>(() => ({
  last: null,
  uncovered: 0,
}));

export function watchPresses(): void {
  let cover: Element | null = null;
  const note = ({ target }: Event, spot: Spot): void => {
    usePresses.setState({ last: { at: performance.now(), spot } });
    cover = target instanceof Element ? target.closest(OVERLAYS) : null;
  };
  addEventListener('pointerdown', (event) => note(event, { x: event.clientX, y: event.clientY }), true);
  addEventListener('keydown', (event) => note(event, { key: shortcutOf(event) }), true);
  new MutationObserver(() => {
    if (!cover || cover.isConnected) return;
    cover = null;
    usePresses.setState(({ uncovered }) => ({ uncovered: uncovered + 1 }));
  }).observe(document.body, { subtree: true, childList: true });
}

function isOn(spot: Spot, button: Element, key: string | undefined): boolean {
  if ('key' in spot) return spot.key === key;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return spot.x >= left && spot.x <= right && spot.y >= top && spot.y <= bottom;
}

interface LatePressOptions {
  /** Changes when the button comes to mean something else. */
  meaning?: string;
  /** The user asked for this meaning, and so is ready for it. */
  expected?: boolean;
  key?: string;
  /** Whether a press could not be taken back. */
  isFinal?: () => boolean;
}

/**
 * For a button that may arrive or be uncovered where another was just pressed, or take over its key. If it does, it must
 * wait until a repeat of that press is no longer likely. Gives the button's ref, and whether it is waiting.
 */
export function useLatePress(options: LatePressOptions = {}): [RefObject<HTMLButtonElement | null>, boolean] {
  const { meaning, expected, key, isFinal } = options;
  const button = useRef<HTMLButtonElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [waiting, setWaiting] = useState(false);
  const weigh = useEffectEvent((surprise: boolean): void => {
    const { last } = usePresses.getState();
    const inItsPlace = surprise && last && button.current && isOn(last.spot, button.current, key);
    const left = inItsPlace ? last.at + LATE_MS - performance.now() : 0;
    const waits = left > 0 && (isFinal?.() ?? true);
    clearTimeout(timer.current);
    if (waits) timer.current = setTimeout(() => setWaiting(false), left);
    flushSync(() => setWaiting(waits));
  });
  // By the microtask a new screen has been scrolled to its top, and no press can have come between.
  useLayoutEffect(() => queueMicrotask(() => weigh(!expected)), [meaning, expected]);
  useEffect(() => usePresses.subscribe((now, before) => now.uncovered !== before.uncovered && weigh(true)), []);
  return [button, waiting];
}
