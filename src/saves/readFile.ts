import type { z } from 'zod';
import { type Backup, backupSchema } from './backup';
import { BadFile, faulty } from './badFile';
import { conform } from './conform';
import { type Envelope, openEnvelope } from './envelope';
import { refuseRepeatedKeys } from './json';
import type { Match } from './match';
import { openSave } from './openSave';
import { saveSchemaOf } from './save';
import { FIRST_SYSTEM, OtherSystem } from './systems';
import { ignoredKeys } from './unknownKeys';
import type { Types } from '../engine/core/rules';
import type { Game } from './game';

export const FILE_KINDS = {
  save: 'saved game',
  rules: 'rules pack',
  map: 'map',
  roster: 'roster',
  operation: 'campaign operation',
  backup: 'backup',
  run: 'Lab run',
};
type FileKind = keyof typeof FILE_KINDS;

/** A file that users keep, read far enough to know its kind and its game. */
export interface UserFile extends Envelope {
  kind: FileKind;
}

export type FileInput = Uint8Array | string | UserFile;

/** A shard is read by the simulator, and is not a file that the app keeps. */
export class ShardFile extends BadFile {}

const LATEST_VERSION = 1;

const isKind = (kind: string): kind is FileKind => Object.hasOwn(FILE_KINDS, kind);

/** Knows a file by its content and not its name. Like every reader here, it throws `BadFile`. */
export function readFile(input: FileInput): UserFile {
  if (typeof input !== 'string' && 'kind' in input) return input;
  const envelope = openEnvelope(input);
  const kind = envelope.format.slice('ironsprue/'.length);
  if (kind === 'shard') throw new ShardFile('This is a shard of a batch of bot games, for "ironsprue merge".');
  if (isKind(kind)) return { ...envelope, kind };
  throw new BadFile(`This version of Ironsprue does not know the format "${envelope.format.slice(0, 60)}".`);
}

/** Refuses a file of another kind, one that names another game, and one from a newer version. */
export function readAs(kind: FileKind, input: FileInput, game?: Game): UserFile {
  const file = readFile(input);
  const [what, wanted, system] = [FILE_KINDS[file.kind], game?.rules.system, file.system ?? FIRST_SYSTEM];
  if (wanted !== undefined && file.kind !== 'backup' && system !== wanted) throw new OtherSystem(what, system, wanted);
  if (file.version > LATEST_VERSION) {
    throw new BadFile(
      `This ${what} is in format version ${file.version}, from a newer Ironsprue. This one reads up to version ${LATEST_VERSION}: update it to open the file.`,
    );
  }
  if (file.kind !== kind) throw new BadFile(`This is a ${what}, not a ${FILE_KINDS[kind]}.`);
  return file;
}

/** What a file that people edit by hand holds, and the places of its unknown keys. */
export interface Edited<V> {
  value: V;
  ignored: string[];
}

/** Reads a pack, a roster or a map, where a slip in a key must not pass unseen. */
export function readEdited<V>(
  { kind, system, document, text }: UserFile,
  schema: z.ZodType<V>,
  faultsOf: (value: V) => string[] = () => [],
): Edited<V> {
  const what = FILE_KINDS[kind];
  const ignored = ignoredKeys(schema, document, what);
  const mayBeForeign = system === undefined && ignored.some((place) => !/[.[]/.test(place));
  const value = conform(
    schema,
    document,
    mayBeForeign ? `${what}, which names no "system" and so is Ironsprue’s,` : what,
  );
  refuseRepeatedKeys(text);
  const faults = faultsOf(value);
  if (faults.length > 0) throw faulty(what, faults);
  return { value, ignored };
}

/** A pack of the right shape. It may be a draft, with faults. */
export const readPackOf = <T extends Types>(game: Game<T>, input: FileInput): Edited<T['pack']> =>
  readEdited(readAs('rules', input, game), game.rules.schemas.pack);

export const readSaveOf = <T extends Types>(game: Game<T>, input: FileInput): Match<T> =>
  openSave(game, conform(saveSchemaOf(game), readAs('save', input, game).document, FILE_KINDS.save));

export const readBackup = (input: FileInput): Backup =>
  conform(backupSchema, readAs('backup', input).document, FILE_KINDS.backup);
