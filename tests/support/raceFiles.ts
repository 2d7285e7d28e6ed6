import { z } from 'zod';
import { readAs, readEdited, type UserFile } from '../../src/saves/readFile';
import { race, RACE_PACK, raceRules } from './toyGame';

const head = (kind: string) => ({
  format: z.literal(`ironsprue/${kind}`),
  version: z.literal(1),
  system: z.literal('race'),
});

const pack = z
  .object(head('rules'))
  .partial()
  .extend({ name: z.string(), goal: z.int().min(1) });
const roster = z.object({ ...head('roster'), name: z.string(), runner: z.string() });

/** Race, with packs that can be files of their own. */
export const filedRace = { ...race, rules: { ...raceRules, schemas: { ...raceRules.schemas, pack } } };

export const readRaceRoster = (file: UserFile) => readEdited(readAs('roster', file, race), roster);

const fileOf = (kind: string, fields: object) =>
  JSON.stringify({ format: `ironsprue/${kind}`, version: 1, system: 'race', ...fields });

export const RACE_ROSTER_FILE = fileOf('roster', { name: 'Hares', runner: 'Hare' });
export const RACE_PACK_FILE = fileOf('rules', RACE_PACK);
