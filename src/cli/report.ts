import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { reportCsv } from '../sim/report/csv';
import { addToPile, emptyPile, type Pile } from '../sim/report/pile';
import { type Report, reportOn } from '../sim/report/report';
import { readSaves, type SaveReading } from '../sim/report/summary';
import { oneLine } from '../sim/tables/text';
import { reportText } from '../sim/report/text';
import { counted } from '../saves/words';
import { BadFile } from '../saves/badFile';
import { readBytes } from './readBytes';
import { asJson, type Terminal } from './terminal';
import { gameFor } from '../saves/systems';
import { CLI_GAMES } from './games';

/** The path itself, or all that a folder holds, less hidden files. Links to folders are not followed. */
async function filesAt(path: string): Promise<string[]> {
  const isFolder = (await stat(path).catch(() => null))?.isDirectory();
  const entries = isFolder ? await readdir(path, { withFileTypes: true }).catch(() => null) : null;
  if (!entries) return [path];
  const inside = entries
    .filter((entry) => !entry.name.startsWith('.') && (entry.isFile() || entry.isDirectory() || entry.isSymbolicLink()))
    .map(async (entry) => (entry.isDirectory() ? filesAt(join(path, entry.name)) : [join(path, entry.name)]));
  return (await Promise.all(inside)).flat().sort();
}

async function pileOf(paths: readonly string[], terminal: Terminal): Promise<Pile> {
  const pile = emptyPile();
  const add = (reading: SaveReading): void => {
    addToPile(pile, reading);
    if ('reason' in reading) terminal.err(`${oneLine(`${reading.file}: ${reading.reason}`)}\n`);
  };
  for (const path of paths) {
    const files = await filesAt(path);
    if (files.length === 0) add({ file: path, reason: 'This folder holds no file.' });
    for (const file of files) (await readSaves(file, readBytes(file), (save) => gameFor(CLI_GAMES, save))).forEach(add);
  }
  return pile;
}

/** Each table is its rows, under its ID. */
const factsOf = (report: Report): unknown => ({
  ...report,
  groups: report.groups.map(({ tables, ...group }) => ({
    ...group,
    ...Object.fromEntries(tables.map(({ id, rows }) => [id, rows])),
  })),
});

export function reportCommand(terminal: Terminal): Command {
  return new Command('report')
    .description('sum up playtests')
    .argument('<saves...>', 'saved games, backups, or folders of them')
    .option('--branches', 'count games that were branched from a replay too')
    .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
    .option('--json', 'print the result as JSON')
    .action(async (paths: string[], _, command: Command) => {
      const { json, csv, branches } = command.optsWithGlobals<{ json?: true; csv?: true; branches?: true }>();
      const report = reportOn(CLI_GAMES, await pileOf(paths, terminal), branches === true);
      if (json) terminal.out(asJson(factsOf(report)));
      else terminal.out(csv ? reportCsv(report) : reportText(report));
      const { length } = report.leftOut.refused;
      if (length > 0) throw new BadFile(`${length} of ${counted(report.files, 'file')} could not be counted.`);
    });
}
