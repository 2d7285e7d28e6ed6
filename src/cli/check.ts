import { Command } from 'commander';
import { FaultyOperation } from '../games/campaign/files/faultyOperation';
import { counted, listed } from '../saves/words';
import { type Backup, BACKUP_LISTS } from '../saves/backup';
import { BadFile } from '../saves/badFile';
import type { Match } from '../saves/match';
import { prospectOf } from '../engine/core/prospect';
import { FILE_KINDS, readAs, readBackup, readFile, readPackOf, readSaveOf, ShardFile } from '../saves/readFile';
import type { Shard } from '../sim/shard';
import { readShard } from './readShard';
import { readRun, type RunFile } from '../sim/runFile';
import { tellIgnored } from './fromFile';
import { shippedPack } from './packAt';
import { readBytes } from './readBytes';
import { asJson, printable, type Terminal } from './terminal';
import type { Types } from '../engine/core/rules';
import { gameFor, UnknownSystem } from '../saves/systems';
import type { FileSummary } from './cliGame';
import { CLI_GAMES } from './games';

const KIND_NAMES = { ...FILE_KINDS, shard: 'shard' };

function saveSummary(match: Match): FileSummary {
  const { game, state, save } = match;
  const { obstacle } = prospectOf(game.rules, match);
  const { players, score, words } = gameFor(CLI_GAMES, save).standing(state);
  const result = game.rules.result(state);
  const [finished, winner, { decisions }] = [result !== null, result?.winner ?? null, state];
  const ending = !finished ? 'unfinished' : winner === null ? 'drawn' : `won by ${players[winner] ?? ''}`;
  return {
    facts: { id: save.id, players, finished, winner, score, decisions, ...(obstacle !== null && { obstacle }) },
    remark: obstacle === null ? undefined : `It cannot be played on. ${obstacle}`,
    words: `${words ?? `${players.join(' against ')}, ${ending}`} after ${counted(decisions, 'decision')}`,
  };
}

const BACKED_UP = { games: 'save', rosters: 'roster', packs: 'rules' } as const;

/** Reads a file of a backup as the library would, which takes drafts too. */
function readBackedUp(shelf: keyof Backup, text: string): void {
  if (shelf === 'runs') return void readRun(text);
  const file = readFile(text);
  const entry = gameFor(CLI_GAMES, file);
  readAs(BACKED_UP[shelf], file);
  if (shelf === 'rosters') entry.readDesign(file);
  else (shelf === 'games' ? readSaveOf : readPackOf)(entry.game, file);
}

/** A backup is sound even if it holds files that are damaged or of an unknown game: it restores them as they are. */
function backupSummary(backup: Backup): FileSummary {
  const { games, rosters, packs, runs } = backup;
  const damaged: { title: string; message: string }[] = [];
  const advice: string[] = [];
  for (const shelf of BACKUP_LISTS) {
    for (const { title, text } of backup[shelf]) {
      try {
        readBackedUp(shelf, text);
      } catch (error) {
        if (error instanceof UnknownSystem) advice.push(`${title} was not checked. ${error.message}`);
        else if (error instanceof BadFile) damaged.push({ title, message: error.message });
        else throw error;
      }
    }
  }
  const counts = [counted(games.length, 'game'), counted(rosters.length, 'roster'), counted(packs.length, 'pack')];
  const aside = damaged.length > 0 ? `; damaged: ${damaged.map(({ title }) => title).join(', ')}` : '';
  return {
    facts: { games: games.length, rosters: rosters.length, packs: packs.length, runs: runs.length, damaged },
    words: listed(runs.length > 0 ? [...counts, counted(runs.length, 'run')] : counts) + aside,
    advice,
  };
}

const shardSummary = ({ index, count, of, asked: { games, seed } }: Shard): FileSummary => ({
  facts: { index, count, games, seed, ...(of !== 'batch' && { study: of }) },
  words: `${index} of ${count}, of ${of === 'batch' ? counted(games, 'bot game') : `a ${of}`} on seed ${seed}`,
});

const runSummary = ({ tool, asked, seed, played, finished, headline, note }: RunFile): FileSummary => ({
  facts: { tool, asked, seed, played, finished, headline, note },
  words: `${asked}, after ${counted(played, 'bot game')} on seed ${seed}. ${headline.replace(/\.$/, '')}`,
});

/** The pack that `--rules` names. */
interface GivenPack {
  path: string;
  system: string;
  pack: Types['pack'];
}

async function givenPack(path: string, terminal: Terminal): Promise<GivenPack> {
  try {
    const file = readFile(shippedPack(path) ?? (await readBytes(path)));
    const entry = gameFor(CLI_GAMES, file);
    const { value, ignored } = entry.readPack(file);
    tellIgnored(path, ignored, terminal);
    return { path, system: entry.system, pack: value };
  } catch (error) {
    throw error instanceof BadFile ? new BadFile(`It cannot be checked against ${path}: ${error.message}`) : error;
  }
}

interface ReadFile {
  kind: keyof typeof KIND_NAMES;
  ignored?: string[];
  summary: (given?: GivenPack) => FileSummary;
}

function readUserFile(bytes: Uint8Array): ReadFile {
  const file = readFile(bytes);
  const { kind } = file;
  if (kind === 'backup') return { kind, summary: backupSummary.bind(null, readBackup(file)) };
  if (kind === 'run') return { kind, summary: runSummary.bind(null, readRun(file)) };
  // Only the campaign has operations, and its reader tells of a "system" that is missing or wrong.
  const entry = gameFor(CLI_GAMES, kind === 'operation' ? { system: 'campaign' } : file);
  if (kind === 'save') return { kind, summary: saveSummary.bind(null, readSaveOf(entry.game, file)) };
  if (kind === 'rules') {
    const { value, ignored } = entry.readPack(file);
    return { kind, ignored, summary: () => entry.packSummary(value, file) };
  }
  const design = entry.readDesign(file);
  const summary = (given?: GivenPack): FileSummary => {
    if (given && given.system !== entry.system)
      throw new BadFile(`It is for the game "${entry.system}", and ${given.path} is for "${given.system}".`);
    return design.summary(given?.pack ?? entry.standardPack);
  };
  return { kind, ignored: design.ignored, summary };
}

function readAny(bytes: Uint8Array): ReadFile {
  try {
    return readUserFile(bytes);
  } catch (error) {
    if (!(error instanceof ShardFile)) throw error;
    return { kind: 'shard', summary: shardSummary.bind(null, readShard(bytes)) };
  }
}

type Soundness =
  | { sound: true; kind: ReadFile['kind']; summary: FileSummary }
  | { sound: false; message: string; faults?: readonly object[] };
type CheckedFile = Soundness & { ignored: string[] };

async function checkFile(path: string, given: () => Promise<GivenPack> | undefined): Promise<CheckedFile> {
  let ignored: string[] = [];
  try {
    const file = readAny(await readBytes(path));
    ignored = file.ignored ?? [];
    return { sound: true, kind: file.kind, summary: file.summary(await given()), ignored };
  } catch (error) {
    if (error instanceof FaultyOperation)
      return { sound: false, message: error.message, faults: error.faults, ignored };
    if (error instanceof BadFile) return { sound: false, message: error.message, ignored };
    throw error;
  }
}

const factsOf = ({ ignored, ...checked }: CheckedFile): object => ({
  ...(checked.sound ? { sound: true, kind: checked.kind, ...checked.summary.facts } : checked),
  ...(checked.sound && checked.summary.advice?.length ? { advice: checked.summary.advice } : {}),
  ...(ignored.length > 0 && { ignored }),
});

export function checkCommand(terminal: Terminal): Command {
  return new Command('check')
    .description('identify each file, and list anything wrong with it')
    .argument('<file...>', 'saved games, rosters, rules packs, maps, operations, backups, Lab runs or shards')
    .option(
      '--rules <file>',
      'the rules pack to check a roster, a map or an operation against, if not the standard one',
    )
    .option('--json', 'print the result as JSON')
    .action(async (paths: string[], _, command: Command) => {
      const { json, rules } = command.optsWithGlobals<{ json?: true; rules?: string }>();
      const several = paths.length > 1;
      // Read once, since it may be a pipe.
      let pack: Promise<GivenPack> | undefined;
      const given = (): typeof pack => (rules === undefined ? undefined : (pack ??= givenPack(rules, terminal)));
      const results: object[] = [];
      const faults: string[] = [];
      for (const path of paths) {
        const checked = await checkFile(path, given);
        tellIgnored(path, checked.ignored, terminal);
        results.push({ ...(several && { file: path }), ...factsOf(checked) });
        if (!checked.sound) faults.push(`${path}: ${checked.message}`);
        else if (!json) {
          const { words, remark, advice = [] } = checked.summary;
          const sentence = `A sound ${KIND_NAMES[checked.kind]}: ${words}.${remark ? ` ${remark}` : ''}\n`;
          const lines = [several ? `${path}: ${sentence}` : sentence, ...advice.map((line) => `Advice: ${line}\n`)];
          terminal.out(printable(lines.join('')));
        }
      }
      if (json) terminal.out(asJson(several ? results : results[0]));
      if (faults.length > 0) throw new BadFile(faults.join('\n'));
    });
}
