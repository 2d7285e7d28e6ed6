import { expose } from 'comlink';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { summarize, type Summary } from '../words/playtests/summary';
import { type UnreadSave, savesIn } from '../../../saves/savesIn';
import { bytesOf, reasonFor } from '../../../store/files';

export type Reading = { name: string } & ({ summary: Summary; pack: Pack } | { reason: string });

function readingOf({ name, open }: UnreadSave): Reading {
  try {
    const { save } = open();
    return { name, summary: summarize(save, name), pack: save.pack };
  } catch (error) {
    return { name, reason: reasonFor(error) };
  }
}

/** One reading for a save or a bad file, and one for each game of a backup, in order. */
async function read(file: File, name: string): Promise<Reading[]> {
  try {
    return savesIn(await bytesOf(file), name).map(readingOf);
  } catch (error) {
    return [{ name, reason: reasonFor(error) }];
  }
}

export type Reader = typeof read;

expose(read);
