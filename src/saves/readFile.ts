import { type GameMap, mapSchema } from '../engine/board/map';
import { mapFaults } from '../engine/board/mapFaults';
import { packFaults } from '../engine/build/packFaults';
import { type Pack, packSchema } from '../engine/pack/pack';
import { type Backup, backupSchema } from './backup';
import { BadFile, conform, faulty, openEnvelope } from './envelope';
import type { Match } from './match';
import { openSave } from './openSave';
import { type Roster, rosterFileSchema } from './roster';
import { saveSchema } from './save';

export type KeptFile =
  | { kind: 'save'; match: Match }
  | { kind: 'rules'; pack: Pack }
  | { kind: 'map'; map: GameMap }
  | { kind: 'roster'; roster: Roster }
  | { kind: 'backup'; backup: Backup };

export const FILE_KINDS: Record<KeptFile['kind'], string> = {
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

type Reader<K> = (document: unknown, what: string, leniency: Leniency) => KeptFile & { kind: K };

const READERS: { [K in KeptFile['kind']]: Reader<K> } = {
  save: (document, what) => ({ kind: 'save', match: openSave(conform(saveSchema, document, what)) }),
  rules(document, what, { drafts }) {
    const pack = conform(packSchema, document, what);
    return { kind: 'rules', pack: drafts ? pack : sound(pack, packFaults, what) };
  },
  map: (document, what) => ({ kind: 'map', map: sound(conform(mapSchema, document, what), mapFaults, what) }),
  roster: (document, what) => ({ kind: 'roster', roster: conform(rosterFileSchema, document, what) }),
  backup: (document, what) => ({ kind: 'backup', backup: conform(backupSchema, document, what) }),
};

const isKind = (kind: string): kind is KeptFile['kind'] => Object.hasOwn(READERS, kind);

/** Reads any file that users keep, knowing it by its content and not its name. Throws `BadFile`. */
export function readFile(file: Uint8Array | string, leniency: Leniency = {}): KeptFile {
  const { format, version, document } = openEnvelope(file);
  const kind = format.slice('ironsprue/'.length);
  if (kind === 'shard') throw new ShardFile('This is a shard of a batch of bot games, for "ironsprue merge".');
  if (!isKind(kind)) throw new BadFile(`This version of Ironsprue does not know the format "${format.slice(0, 60)}".`);
  if (version > LATEST_VERSION) {
    throw new BadFile(
      `This ${FILE_KINDS[kind]} is in format version ${version}, from a newer Ironsprue. This one reads up to version ${LATEST_VERSION}: update it to open the file.`,
    );
  }
  return READERS[kind](document, FILE_KINDS[kind], leniency);
}

export function readAs<K extends KeptFile['kind']>(
  kind: K,
  file: Uint8Array | string,
  leniency?: Leniency,
): KeptFile & { kind: K } {
  const read = readFile(file, leniency);
  if (read.kind !== kind) throw new BadFile(`This is a ${FILE_KINDS[read.kind]}, not a ${FILE_KINDS[kind]}.`);
  return read as KeptFile & { kind: K };
}

export const readSave = (file: Uint8Array | string): Match => readAs('save', file).match;
export const readDraftPack = (file: Uint8Array | string): Pack => readAs('rules', file, { drafts: true }).pack;
export const readRoster = (file: Uint8Array | string): Roster => readAs('roster', file).roster;
