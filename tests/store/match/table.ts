import '../../support/page';
import { beforeEach } from 'vitest';
import type { Command } from '../../../src/engine/ironsprue/model/commands';
import type { Match } from '../../../src/saves/match';
import { whenSaved } from '../../../src/store/autosave';
import { give, type Guide, openGuided, openMatch, useMatch } from '../../../src/store/match';
import { dismissNotices, useNotices } from '../../../src/store/notice';
import { setPace, usePlayback } from '../../../src/store/playback';
import { latestFiles } from '../../../src/store/storage';

beforeEach(() => {
  dismissNotices();
  setPace('normal');
});

/** Opens a match, with short ways to what the tests ask of it. */
export function open(match: Match, guide?: Guide) {
  if (guide) openGuided(match, guide);
  else openMatch(match);
  return {
    get match() {
      return useMatch.getState().open!.match;
    },
    get playback() {
      return usePlayback.getState();
    },
    /** The types of the commands given since the match began. */
    get given() {
      return this.match.save.record.slice(1).map(({ command }) => command.type);
    },
    give(...commands: Command[]) {
      return give(this.match.state.decisions, commands);
    },
  };
}

export const notices = () => useNotices.getState().notices.map(({ message }) => message);

export async function storedSaves() {
  await whenSaved();
  return (await latestFiles('games')).map(({ text }) => JSON.parse(text));
}
