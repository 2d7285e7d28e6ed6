import { Command } from 'commander';
import { operationText } from '../../games/campaign/files/readOperation';
import { BadFile } from '../../saves/badFile';
import { listed } from '../../saves/words';
import { packAt } from '../packAt';
import { asJson, type Terminal } from '../terminal';
import { campaignCli } from './game';

export function operationCommand(terminal: Terminal): Command {
  return new Command('operation')
    .description('print one of the campaign’s operations as a file to edit')
    .argument('[id]', 'its ID, if not the first')
    .option('--rules <file>', 'the campaign’s rules pack, if not the standard one')
    .option('--json', 'print the result as JSON, as it always is')
    .action(async (id: string | undefined, _, command: Command) => {
      const { operations } = await packAt(campaignCli, command.optsWithGlobals<{ rules?: string }>().rules, terminal);
      const operation = operations.find(
        (each) => id === undefined || each.id.toLowerCase() === id.trim().toLowerCase(),
      );
      const others = listed(operations.map((each) => `"${each.id}"`));
      if (!operation) throw new BadFile(`The pack has no such operation.${others && ` It has ${others}.`}`);
      terminal.out(asJson(JSON.parse(operationText(operation))));
    });
}
