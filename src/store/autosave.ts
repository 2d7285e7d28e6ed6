import { warn } from './notice';
import { remember, type Shelf, shelve, type Stored, unshelve } from './storage';

/** Where in the browser's storage one open game or roster is kept. */
export interface Keeping {
  shelf: Shelf;
  key: string;
  revision: number;
  failing: boolean;
}

const NOUNS: Record<Shelf, string> = { games: 'game', rosters: 'roster' };

/** `crypto.randomUUID` is missing on plain-HTTP hosts, and this is not. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const keeping = (shelf: Shelf, key = randomId(), revision = 0): Keeping => ({
  shelf,
  key,
  revision,
  failing: false,
});

/** Makes it the one that this tab comes back to after a reload. */
export function bookmark({ shelf, key }: Keeping): void {
  remember('sessionStorage', NOUNS[shelf], key);
}

type Contents = Pick<Stored, 'title' | 'progress' | 'text'>;

async function write(kept: Keeping, contents: () => Contents): Promise<void> {
  const noun = NOUNS[kept.shelf];
  try {
    const file = { ...contents(), savedAt: Date.now() };
    while (!(await shelve(kept.shelf, { ...file, key: kept.key, revision: kept.revision + 1 }))) {
      bookmark(Object.assign(kept, keeping(kept.shelf)));
      warn(`This ${noun} has changed in another tab. Both are kept: this tab now has a copy of its own.`);
    }
    kept.revision++;
    kept.failing = false;
  } catch {
    if (!kept.failing) {
      warn(
        `The browser will not store this ${noun}: its storage is full or switched off. You can go on, but export the ${noun} before you close the page.`,
      );
    }
    kept.failing = true;
  }
}

let writing = Promise.resolve();

/** Saves in the background, one write at a time and in order. */
export function autosave(kept: Keeping, contents: () => Contents): void {
  writing = writing.then(() => write(kept, contents));
}

export function discard({ shelf, key }: Keeping): void {
  writing = writing
    .then(() => unshelve(shelf, key))
    .catch(() => warn(`The browser would not delete the ${NOUNS[shelf]}.`));
}

export const whenSaved = (): Promise<void> => writing;
