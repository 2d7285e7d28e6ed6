import type { Reporter } from '../../sim/report/reporter';
import { readSaves, type SaveReading } from '../../sim/report/summary';
import { bytesOf } from '../files';

/** What a game's report worker exposes. */
export type SaveReader = (file: File, name: string) => Promise<SaveReading[]>;

export const saveReader =
  (reporter: Reporter): SaveReader =>
  (file, name) =>
    readSaves(name, bytesOf(file), () => reporter);
