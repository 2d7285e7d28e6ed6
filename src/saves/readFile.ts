import type { Ironsprue } from '../engine/ironsprue/types';
import { ironsprue } from '../games/ironsprue/files/game';
import type { z } from 'zod';
import { type GameMap, mapSchema } from '../engine/ironsprue/board/mapSchema';
import { mapFaults } from '../engine/ironsprue/board/mapFaults';
import { packFaults } from '../engine/ironsprue/build/packFaults';
import { type Pack, packSchema } from '../engine/ironsprue/pack/pack';
import { type Backup, backupSchema } from './backup';
import { BadFile, faulty } from './badFile';
import { conform } from './conform';
import { type Envelope, openEnvelope } from './envelope';
import { refuseRepeatedKeys } from './json';
import type { Match } from './match';
import { openSave } from './openSave';
import { type Roster, rosterFileSchema } from '../games/ironsprue/files/roster';
import { saveSchemaOf } from './save';
import { ignoredKeys } from './unknownKeys';

type Content =
  | { kind: 'save'; match: Match<Ironsprue> }
  | { kind: 'rules'; pack: Pack }
  | { kind: 'map'; map: GameMap }
  | { kind: 'roster'; roster: Roster }
  | { kind: 'backup'; backup: Backup };

/** `ignored` holds the places of the unknown keys of a pack, a roster or a map. */
export type UserFile = Content & { ignored: string[] };

export const FILE_KINDS: Record<UserFile['kind'], string> = {
  save: 'saved game',
  rules: 'rules pack',
  map: 'map',
  roster: 'roster',
  backup: 'backup',
};

/** A shard is read by the simulator, and is not a file that the app keeps. */
export class ShardFile extends BadFile {}

const LATEST_VERSION = 1;

function sound<T>(value: T, faultsOf: (value: T) => string[], what: string): T {
  const faults = faultsOf(value);
  if (faults.length > 0) throw faulty(what, faults);
  return value;
}

interface Leniency {
  /** Takes a pack of the right shape whatever its faults, as the workshop does. */
  drafts?: boolean;
}

/** Reads a file of a kind that people edit by hand, where a slip in a key must not pass unseen. */
export function readEdited<T>(
  schema: z.ZodType<T>,
  { document, text }: Envelope,
  what: string,
): [T, ignored: string[]] {
  const ignored = ignoredKeys(schema, document, what);
  const value = conform(schema, document, what);
  refuseRepeatedKeys(text);
  return [value, ignored];
}

type Reader<K> = (envelope: Envelope, what: string, leniency: Leniency) => UserFile & { kind: K };

const READERS: { [K in UserFile['kind']]: Reader<K> } = {
  save: ({ document }, what) => ({
    kind: 'save',
    match: openSave(ironsprue, conform(saveSchemaOf(ironsprue), document, what)),
    ignored: [],
  }),
  rules(envelope, what, { drafts }) {
    const [pack, ignored] = readEdited(packSchema, envelope, what);
    return { kind: 'rules', pack: drafts ? pack : sound(pack, packFaults, what), ignored };
  },
  map(envelope, what) {
    const [map, ignored] = readEdited(mapSchema, envelope, what);
    return { kind: 'map', map: sound(map, mapFaults, what), ignored };
  },
  roster(envelope, what) {
    const [roster, ignored] = readEdited(rosterFileSchema, envelope, what);
    return { kind: 'roster', roster, ignored };
  },
  backup: ({ document }, what) => ({ kind: 'backup', backup: conform(backupSchema, document, what), ignored: [] }),
};

const isKind = (kind: string): kind is UserFile['kind'] => Object.hasOwn(READERS, kind);

/** Reads any file that users keep, knowing it by its content and not its name. Throws `BadFile`. */
export function readFile(file: Uint8Array | string, leniency: Leniency = {}): UserFile {
  const envelope = openEnvelope(file);
  const { format, version } = envelope;
  const kind = format.slice('ironsprue/'.length);
  if (kind === 'shard') throw new ShardFile('This is a shard of a batch of bot games, for "ironsprue merge".');
  if (!isKind(kind)) throw new BadFile(`This version of Ironsprue does not know the format "${format.slice(0, 60)}".`);
  if (version > LATEST_VERSION) {
    throw new BadFile(
      `This ${FILE_KINDS[kind]} is in format version ${version}, from a newer Ironsprue. This one reads up to version ${LATEST_VERSION}: update it to open the file.`,
    );
  }
  return READERS[kind](envelope, FILE_KINDS[kind], leniency);
}

export function readAs<K extends UserFile['kind']>(
  kind: K,
  file: Uint8Array | string,
  leniency?: Leniency,
): UserFile & { kind: K } {
  const read = readFile(file, leniency);
  if (read.kind !== kind) throw new BadFile(`This is a ${FILE_KINDS[read.kind]}, not a ${FILE_KINDS[kind]}.`);
  return read as UserFile & { kind: K };
}

export const readSave = (file: Uint8Array | string): Match<Ironsprue> => readAs('save', file).match;
export const readDraftPack = (file: Uint8Array | string): Pack => readAs('rules', file, { drafts: true }).pack;
export const readRoster = (file: Uint8Array | string): Roster => readAs('roster', file).roster;
