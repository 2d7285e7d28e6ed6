import { Command } from 'commander';
import { matching } from '../../sim/studies/settings/find';
import { settingsIn, valueName } from '../../sim/studies/settings/settings';
import { oneLine } from '../../sim/tables/text';
import { asJson, type Terminal } from '../terminal';
import { rostersAt } from './rostersAt';
import { systemOption } from './varying';

export function settingsCommand(terminal: Terminal): Command {
  return new Command('settings')
    .description('list the settings that sweep and tune can vary')
    .argument('[words...]', 'only those with all of these words, such as light armor')
    .option('--rules <file>', 'the rules pack, if not the standard one')
    .addOption(systemOption())
    .option('--json', 'print the result as JSON')
    .action(async (words: string[], _, command: Command) => {
      const flags = command.optsWithGlobals<{ rules?: string; system: string; json?: true }>();
      const { game, pack } = await rostersAt([], flags, terminal);
      const { format } = game.tunable;
      const found = matching(settingsIn(format, pack), words.join(' '));
      const lines = found.map((each) => `${each.id}=${valueName(format, pack, each, each.value)}  (${each.name})`);
      const settings = found.map(({ id, name, kind, value }) => ({ id, name, kind, value }));
      if (flags.json) terminal.out(asJson({ settings }));
      else terminal.out(`${lines.map(oneLine).join('\n') || 'No setting has all of those words.'}\n`);
    });
}
