import { matchTitle, progressText } from '../report/progress';
import type { Match } from '../saves/match';
import { writeSave } from '../saves/save';
import { warn } from './notice';
import { remember, storeGame } from './storage';

/** Where in the browser's storage one open game is kept. */
export interface Slot {
  key: string;
  revision: number;
  failing: boolean;
}

/** `crypto.randomUUID` is missing on plain-HTTP hosts, and this is not. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Makes it the game that this tab resumes after a reload. */
export function openSlot(key = randomId(), revision = 0): Slot {
  remember('sessionStorage', 'game', key);
  return { key, revision, failing: false };
}

async function write(slot: Slot, match: Match): Promise<void> {
  const game = {
    savedAt: Date.now(),
    title: matchTitle(match.state),
    progress: progressText(match),
    text: writeSave(match.save),
  };
  try {
    while (!(await storeGame({ ...game, key: slot.key, revision: slot.revision + 1 }))) {
      Object.assign(slot, openSlot());
      warn('This game has moved on in another tab. Both are kept: this tab now plays a copy of its own.');
    }
    slot.revision++;
    slot.failing = false;
  } catch {
    if (!slot.failing)
      warn(
        'The browser will not store this game: its storage is full or switched off. You can play on, but export the game before you close the page.',
      );
    slot.failing = true;
  }
}

let writing = Promise.resolve();

/** Saves in the background, one write at a time and in order. */
export function autosave(slot: Slot, match: Match): void {
  writing = writing.then(() => write(slot, match));
}

export const whenSaved = (): Promise<void> => writing;
