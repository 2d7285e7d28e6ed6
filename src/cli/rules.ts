import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { name as nameSchema } from '../engine/core/fields';
import { BadFile } from '../saves/badFile';
import type { PackFormat } from '../saves/packs/format';
import type { BasePack } from '../saves/packs/values';
import { type PackSheets, sheetsIn } from '../saves/sheets/columns';
import { readSheets } from '../saves/sheets/readSheets';
import { contentOf, type SheetSource } from '../saves/sheets/source';
import { faultPlace } from '../saves/sheets/table';
import { sheetFile } from '../saves/sheets/writeSheet';
import { counted, inWords } from '../saves/words';
import type { CliGame } from './cliGame';
import { packAt } from './packAt';
import { readBytes } from './readBytes';
import { asJson, printable, type Terminal } from './terminal';
import { type Output, writeAll } from './writeFiles';

interface RulesOptions {
  rules?: string;
  csv?: string;
  xlsx?: string;
  force?: true;
  name?: string;
  json?: true;
}

async function outputsOf(sheets: PackSheets, pack: BasePack, { csv, xlsx }: RulesOptions): Promise<Output[]> {
  const files =
    csv === undefined
      ? []
      : sheetsIn(sheets).map((sheet) => ({ path: join(csv, `${sheet}.csv`), content: sheetFile(sheets, pack, sheet) }));
  if (xlsx === undefined) return files;
  const { writeWorkbook } = await import('../saves/sheets/workbook/writeWorkbook');
  return [...files, { path: xlsx, content: await writeWorkbook(sheets, pack) }];
}

function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
  return a.dev === b.dev && a.ino === b.ino;
}

function workbookPath(text: string): string {
  if (text.trim() === '' || /[\\/]$/.test(text)) throw new InvalidArgumentError('Name a file, such as catalogue.xlsx.');
  return text;
}

async function sourceAt(name: string): Promise<SheetSource> {
  try {
    return { name, content: await contentOf(await readBytes(name)) };
  } catch (error) {
    if (error instanceof BadFile) return { name, content: error };
    throw error;
  }
}

function exportCommand(format: PackFormat, game: CliGame, terminal: Terminal): Command {
  return new Command('export')
    .description('print a rules pack as JSON, or write its catalogue as CSV or a workbook')
    .option('--rules <file>', 'the rules pack, if not the standard one')
    .option('--csv <folder>', `write the ${inWords(sheetsIn(format.sheets).length)} sheets into this folder`)
    .option('--xlsx <file>', 'write one workbook, with a tab for each sheet', workbookPath)
    .option('--force', 'overwrite files that hold something else')
    .option('--json', 'with --csv or --xlsx, list the files as JSON')
    .action(async (_, command: Command) => {
      const options = command.optsWithGlobals<RulesOptions>();
      const { rules, force, json } = options;
      const pack = await packAt(game, rules, terminal);
      const outputs = await outputsOf(format.sheets, pack, options);
      if (outputs.length === 0) return terminal.out(asJson(pack));
      const files = outputs.map(({ path }) => path);
      if (rules !== undefined && files.some((path) => isSameFile(path, rules)))
        throw new BadFile(`${rules} is the pack that is being exported. Nothing was written.`);
      writeAll(outputs, force === true);
      terminal.out(json ? asJson({ files }) : printable(`${files.join('\n')}\n`));
    });
}

function packName(text: string): string {
  const { data } = nameSchema.safeParse(text.trim());
  if (data === undefined) throw new InvalidArgumentError('A name has 1 to 60 characters.');
  return data;
}

function importCommand(format: PackFormat, game: CliGame, terminal: Terminal): Command {
  return new Command('import')
    .description('print a rules pack with sheets applied')
    .argument('<sheets...>', '.xlsx workbooks or CSV files; each sheet is known by its header')
    .option('--rules <file>', 'the rules pack to apply them to, if not the standard one')
    .option('--name <name>', 'a new name for the pack, which results will show', packName)
    .option('--json', 'print any errors as JSON too')
    .action(async (paths: string[], _, command: Command) => {
      const { rules, name, json } = command.optsWithGlobals<RulesOptions>();
      const refusal = (faults: readonly object[], lines: readonly string[]): BadFile => {
        if (json) terminal.out(asJson({ sound: false, faults }));
        return new BadFile([...lines, `${counted(lines.length, 'error')}. Nothing was applied.`].join('\n'));
      };
      const base = await packAt(game, rules, terminal);
      const outcome = readSheets(format.sheets, base, await Promise.all([...new Set(paths)].map(sourceAt)));
      if (outcome.faults) {
        const lines = outcome.faults.map((fault) => `${faultPlace(fault)}: ${fault.message}`);
        throw refusal(outcome.faults, lines);
      }

      const broken = format.faults(outcome.pack).map(({ message }) => ({ message }));
      if (broken.length > 0) {
        const lines = broken.map(({ message }) => `With these sheets the pack is not sound. ${message}`);
        throw refusal(broken, lines);
      }
      const notes = outcome.read.flatMap((read) => read.notes.map((note) => `${read.source}: ${note}`));
      const changes = format.changes(base, outcome.pack).map(({ text }) => text);
      const advice = format.advice(outcome.pack).map(({ message }) => `Advice: ${message}`);
      const report = [...outcome.ignored, ...notes, ...advice, ...changes, `${counted(changes.length, 'change')}.`];
      terminal.err(printable(`${report.join('\n')}\n`));
      terminal.out(asJson({ ...outcome.pack, name: name ?? outcome.pack.name }));
    });
}

export function rulesCommand(format: PackFormat, game: CliGame, terminal: Terminal): Command {
  return new Command('rules')
    .description('take a rules pack out as JSON or spreadsheets, and bring sheets back')
    .option('--json', 'print the result as JSON')
    .addCommand(exportCommand(format, game, terminal))
    .addCommand(importCommand(format, game, terminal));
}
