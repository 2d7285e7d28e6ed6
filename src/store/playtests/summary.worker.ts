import { expose } from 'comlink';
import type { Pack } from '../../engine/pack/pack';
import { summarize, type Summary } from '../../report/playtests/summary';
import { BadFile, checkSize } from '../../saves/envelope';
import { readSave } from '../../saves/readFile';

export type Reading = { summary: Summary; pack: Pack } | { reason: string };

async function read(file: Blob, name: string): Promise<Reading> {
  try {
    checkSize(file.size);
    const { save } = readSave(new Uint8Array(await file.arrayBuffer()));
    return { summary: summarize(save, name), pack: save.pack };
  } catch (error) {
    return { reason: error instanceof BadFile ? error.message : 'The browser could not read it.' };
  }
}

export type Reader = typeof read;

expose(read);
