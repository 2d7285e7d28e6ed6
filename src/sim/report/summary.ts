import type { Types } from '../../engine/core/rules';
import type { Save } from '../../saves/save';
import type { PlayedGame, Reporter } from './reporter';
import { trailOf } from './trail';
import { reasonFor } from '../../saves/badFile';
import { readFile, readSaveOf, type UserFile } from '../../saves/readFile';
import { savesIn, type UnreadSave } from '../../saves/savesIn';

/** `game` counts from 1, `round` is 0 before the first, and `event` is how many events of the save had happened. */
export interface PinnedNote {
  file: string;
  game: number;
  round: number;
  event: number;
  players: string;
  text: string;
  /** The moment in words, where a game and a round do not tell it. */
  place?: string;
  /** The number of the match inside the save that it is pinned to. */
  inner?: number;
}

export type Company = 'people' | 'mixed' | 'bots';

/** All that is kept of one save: its pack and a few kilobytes, whatever its size. */
export interface SaveSummary extends Pick<Save, 'system' | 'id' | 'begunAt' | 'reviews' | 'pack'> {
  file: string;
  branch: boolean;
  staged: boolean;
  /** See `trailOf`. */
  trail: number[];
  company: Company;
  games: PlayedGame[];
  /** Each with the entry of the record that its moment falls in. */
  notes: (PinnedNote & { decision: number })[];
}

function companyOf({ seats }: Save): Company {
  if (seats.every(({ kind }) => kind === 'person')) return 'people';
  return seats.every(({ kind }) => kind === 'bot') ? 'bots' : 'mixed';
}

/** `file` is what to call the save. */
export function summarize<T extends Types>(reporter: Reporter<T>, save: Save<T>, file: string): SaveSummary {
  const { id, parent, begunAt, reviews, pack, record } = save;
  const { staged, games, moments, players } = reporter.read(save);
  const notes: SaveSummary['notes'] = save.notes.map(({ at, text }) => {
    const event = Math.min(at, moments.length - 1);
    return { file, game: 1, round: 0, decision: 0, ...moments[event], event, players, text };
  });
  for (const { number: inner, save: held } of save.inner ?? []) {
    const within = {
      file,
      game: 1,
      round: 0,
      decision: 0,
      players,
      inner,
      place: `${reporter.game.holder?.words.inner} ${inner}`,
    };
    notes.push(...held.notes.map(({ at, text }) => ({ ...within, event: at, text })));
  }
  const trail = trailOf(record.map(({ events }) => events.filter((event) => !reporter.isSecret(event))));
  const [{ system }, branch, company] = [reporter, parent !== null, companyOf(save)];
  return { system, file, id, branch, staged, begunAt, trail, company, games, notes, reviews, pack };
}

export interface RefusedFile {
  file: string;
  reason: string;
}

/** A save that belongs in another game's report. */
interface OtherGame {
  file: string;
  otherGame: true;
}

export type SaveReading = SaveSummary | RefusedFile | OtherGame;

/** One reading for a save or a bad file, and one for each game of a backup, in order. */
export function readSaves(
  name: string,
  bytes: Promise<Uint8Array>,
  reporterFor: (file: UserFile) => Reporter,
): Promise<SaveReading[]> {
  const read = (save: UnreadSave): SaveReading => {
    try {
      const file = readFile(save.input);
      const reporter = reporterFor(file);
      if (file.kind === 'save' && file.system && file.system !== reporter.system)
        return { file: save.name, otherGame: true };
      return summarize(reporter, readSaveOf(reporter.game, file).save, save.name);
    } catch (error) {
      return { file: save.name, reason: reasonFor(error) };
    }
  };
  return bytes
    .then((all) => savesIn(all, name).map(read))
    .catch((error: unknown) => [{ file: name, reason: reasonFor(error) }]);
}
