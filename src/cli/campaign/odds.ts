import { Command, Option } from 'commander';
import { checkOdds } from '../../engine/campaign/checks/odds';
import { STAKES, type Stakes } from '../../engine/campaign/pack/terms';
import { wholeNumber } from '../arguments';
import { chanceLines } from '../oddsTable';
import { packAt } from '../packAt';
import { asJson, type Terminal } from '../terminal';
import { campaignCli } from './game';

interface OddsOptions {
  bonus: number;
  dice: number;
  stakes: Stakes;
  rules?: string;
  json?: true;
}

export function oddsCommand(terminal: Terminal): Command {
  return new Command('odds')
    .description('give the exact odds of one check, not pushed')
    .option('--bonus <number>', 'the flat bonus of a trigger or a mech skill', wholeNumber(-99, 99), 0)
    .option('--dice <number>', 'Accuracy less Difficulty; write a negative one as --dice=-1', wholeNumber(-99, 99), 0)
    .addOption(new Option('--stakes <stakes>', 'what is at stake').choices(STAKES).default('normal'))
    .option('--rules <file>', 'the rules pack, if not the standard one')
    .option('--json', 'print the result as JSON')
    .action(async (_, command: Command) => {
      const { bonus, dice, stakes, rules, json } = command.optsWithGlobals<OddsOptions>();
      const { numbers } = await packAt(campaignCli, rules, terminal);
      const { success, consequence } = checkOdds(numbers.check, bonus, dice, stakes);
      terminal.out(
        json ? asJson({ success, consequence }) : chanceLines({ Success: success, Consequence: consequence }),
      );
    });
}
