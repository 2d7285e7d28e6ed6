import '../../support/page';
import { beforeEach, onTestFinished } from 'vitest';
import type { Types } from '../../../src/engine/core/rules';
import type { Match } from '../../../src/saves/match';
import { storageKeyFor, whenSaved } from '../../../src/store/autosave';
import { give } from '../../../src/store/match/commands';
import { createMatchStore, type Guide } from '../../../src/store/match/matchStore';
import { dismissNotices, useNotices } from '../../../src/store/notice';
import { setPace } from '../../../src/store/pace';
import { latestFiles } from '../../../src/store/storage';

beforeEach(() => {
  dismissNotices();
  setPace('normal');
});

/** A store for one test, with short ways to what the tests ask of it. */
export function open<T extends Types>(match: Match<T>, guide?: Guide<T>) {
  const store = createMatchStore(match, guide ? { guide } : { storageKey: storageKeyFor('games') });
  onTestFinished(store.end);
  return {
    store,
    get match() {
      return store.getState().match;
    },
    get playback() {
      return store.getState().playback;
    },
    /** The types of the commands given since the match began. */
    get given() {
      return this.match.save.record.slice(1).map(({ command }) => command.type);
    },
    give(...commands: T['command'][]) {
      return give(store, this.match.state.decisions, commands);
    },
  };
}

export const notices = () => useNotices.getState().notices.map(({ message }) => message);

export async function storedSaves() {
  await whenSaved();
  return (await latestFiles('games')).map(({ text }) => JSON.parse(text));
}
