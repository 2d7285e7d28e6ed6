import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { packFaults } from '../engine/build/packFaults';
import { name as nameSchema } from '../engine/pack/fields';
import type { Pack } from '../engine/pack/pack';
import { packChanges } from '../report/packChanges';
import { counted } from '../report/words';
import { BadFile } from '../saves/envelope';
import { readAs } from '../saves/readFile';
import { SHEETS } from '../saves/sheets/columns';
import { readSheets } from '../saves/sheets/readSheets';
import { faultPlace, type Source } from '../saves/sheets/table';
import { sheetFile } from '../saves/sheets/writeSheet';
import { standardPack } from '../saves/standardPack';
import { readBytes } from './readBytes';
import { asJson, printable, type Terminal } from './terminal';

interface RulesOptions {
  rules?: string;
  csv?: string;
  name?: string;
  json?: true;
}

async function packAt(path: string | undefined): Promise<Pack> {
  try {
    return path === undefined ? standardPack : readAs('rules', await readBytes(path)).pack;
  } catch (error) {
    throw error instanceof BadFile ? new BadFile(`${path ?? ''}: ${error.message}`) : error;
  }
}

async function writeSheets(pack: Pack, folder: string): Promise<string[]> {
  const files = SHEETS.map((sheet) => ({ path: join(folder, `${sheet}.csv`), text: sheetFile(pack, sheet) }));
  try {
    await mkdir(folder, { recursive: true });
    for (const { path, text } of files) await writeFile(path, text);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = ['EEXIST', 'ENOTDIR'].includes(code) ? 'it is a file, not a folder' : message;
    throw new BadFile(`The sheets cannot be written to ${folder}: ${cause}.`);
  }
  return files.map(({ path }) => path);
}

async function sourceAt(name: string): Promise<Source> {
  try {
    return { name, content: await readBytes(name) };
  } catch (error) {
    if (error instanceof BadFile) return { name, content: error };
    throw error;
  }
}

function exportCommand(terminal: Terminal): Command {
  return new Command('export')
    .description('print a rules pack as JSON, or write its catalogue as CSV')
    .option('--rules <file>', 'the rules pack, if not the standard one')
    .option('--csv <folder>', 'write the eight sheets into this folder')
    .option('--json', 'with --csv, list the files as JSON')
    .action(async (_, command: Command) => {
      const { rules, csv, json } = command.optsWithGlobals<RulesOptions>();
      const pack = await packAt(rules);
      if (csv === undefined) return terminal.out(asJson(pack));
      const files = await writeSheets(pack, csv);
      terminal.out(json ? asJson({ files }) : printable(`${files.join('\n')}\n`));
    });
}

function packName(text: string): string {
  const { data } = nameSchema.safeParse(text.trim());
  if (data === undefined) throw new InvalidArgumentError('A name has 1 to 60 characters.');
  return data;
}

function importCommand(terminal: Terminal): Command {
  return new Command('import')
    .description('print a rules pack with sheets applied')
    .argument('<sheets...>', 'CSV files, each known by its header')
    .option('--rules <file>', 'the rules pack to apply them to, if not the standard one')
    .option('--name <name>', 'a new name for the pack, which results will show', packName)
    .option('--json', 'print any errors as JSON too')
    .action(async (paths: string[], _, command: Command) => {
      const { rules, name, json } = command.optsWithGlobals<RulesOptions>();
      const refusal = (faults: readonly object[], lines: readonly string[]): BadFile => {
        if (json) terminal.out(asJson({ sound: false, faults }));
        return new BadFile([...lines, `${counted(lines.length, 'error')}. Nothing was applied.`].join('\n'));
      };
      const base = await packAt(rules);
      const outcome = readSheets(base, await Promise.all([...new Set(paths)].map(sourceAt)));
      if (outcome.faults) {
        const lines = outcome.faults.map((fault) => `${faultPlace(fault)}: ${fault.message}`);
        throw refusal(outcome.faults, lines);
      }

      const broken = packFaults(outcome.pack);
      if (broken.length > 0) {
        const lines = broken.map((message) => `With these sheets the pack is not sound. ${message}`);
        throw refusal(
          broken.map((message) => ({ message })),
          lines,
        );
      }
      const notes = outcome.read.flatMap((read) => read.notes.map((note) => `${read.source}: ${note}`));
      const changes = packChanges(base, outcome.pack).map(({ text }) => text);
      terminal.err(printable([...notes, ...changes, `${counted(changes.length, 'change')}.\n`].join('\n')));
      terminal.out(asJson({ ...outcome.pack, name: name ?? outcome.pack.name }));
    });
}

export function rulesCommand(terminal: Terminal): Command {
  return new Command('rules')
    .description('take a rules pack out as JSON or spreadsheets, and bring sheets back')
    .option('--json', 'print the result as JSON')
    .addCommand(exportCommand(terminal))
    .addCommand(importCommand(terminal));
}
