import { parseArgs } from 'node:util';
import { type Command, Option } from 'commander';
import { present } from '../engine/core/inconsistency';
import { withSubcommands } from './terminal';

/** The value of `--system`, read ahead of the rest, since it decides which other flags there are. */
function systemIn(args: readonly string[]): unknown {
  return parseArgs({ args: [...args], options: { system: { type: 'string' } }, strict: false }).values.system;
}

/** Has `command` refuse the flags that only another game's form of it has, and say whose they are. */
function refuseFlagsOf(command: Command, system: string, other: Command, owner: string): void {
  for (const { long } of other.options) {
    if (!long || command.options.some((own) => own.long === long)) continue;
    const refuse = (): never => command.error(`error: ${long} is for --system ${owner}, not for ${system}.`);
    command.addOption(new Option(`${long} [value]`).hideHelp()).on(`option:${long.slice(2)}`, refuse);
  }
}

/** Of a command that each game has in its own form, the one that `args` ask for. By default, the first game's. */
export function bySystem(args: readonly string[], forms: Readonly<Record<string, Command>>): Command {
  const [asked, entries] = [systemIn(args), Object.entries(forms)];
  const [system, command] = present(entries.find(([name]) => name === asked) ?? entries[0], 'game');
  for (const each of withSubcommands(command)) {
    const flag = new Option('--system <game>', 'the game, which decides what the other options are');
    each.addOption(flag.choices(Object.keys(forms)).default(entries[0]?.[0]));
  }
  for (const [owner, other] of entries) refuseFlagsOf(command, system, other, owner);
  return command;
}
