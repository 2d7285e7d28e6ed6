import { useState } from 'react';
import type { Framing } from './framing';
import type { Cell } from './geometry';

export const WHOLE: Framing = { cells: [] };

/** The view is set anew whenever `key` changes, and otherwise only follows a `glance` at something out of sight. */
export interface Subject {
  key: string;
  framing: () => Framing;
  glance: Cell[];
  /** The largest scale for a glance. */
  closest?: number;
}

interface Camera {
  framing: Framing;
  /** The player has asked for the whole board, and keeps it until they pan, zoom or ask again. */
  whole: boolean;
  toggleWhole: () => void;
  onPan: () => void;
}

/** Follows a subject, and stays put while there is none. A replay starts on the whole board, which holds still under a scrub. */
export function useCamera(now: Subject | null, replaying: boolean): Camera {
  const [whole, setWhole] = useState(replaying);
  const [held, hold] = useState(() => ({
    key: now?.key,
    glance: '',
    framing: now && !whole ? now.framing() : WHOLE,
  }));
  if (now && (now.key !== held.key || now.glance.join() !== held.glance)) {
    const glanced = now.glance.length > 0 ? { cells: now.glance, ifHidden: true, closest: now.closest } : held.framing;
    hold({
      key: now.key,
      glance: now.glance.join(),
      framing: whole ? held.framing : now.key === held.key ? glanced : now.framing(),
    });
  }
  const toggleWhole = (): void => {
    setWhole(!whole);
    hold({ ...held, framing: { ...(whole && now ? now.framing() : WHOLE) } });
  };
  return { framing: held.framing, whole, toggleWhole, onPan: () => setWhole(false) };
}
