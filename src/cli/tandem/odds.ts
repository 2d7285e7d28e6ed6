import { Command } from 'commander';
import { type BareAttack, bareOdds } from '../../engine/tandem/odds/bare';
import { standardPack } from '../../games/tandem/files/standardPack';
import { damageDice, wholeNumber } from '../arguments';
import { oddsTable } from '../oddsTable';
import { asJson, type Terminal } from '../terminal';

export function oddsCommand(terminal: Terminal): Command {
  return new Command('odds')
    .description('give the exact odds of one attack')
    .requiredOption('--stat <number>', "the attacker's Prowess or Precision", wholeNumber(0, 99))
    .option('--modifier <number>', 'all that goes on the roll: a bonus is negative', wholeNumber(-99, 99), 0)
    .requiredOption('--damage <dice>', 'the dice and the number, such as 1d6+2', damageDice)
    .option('--plated', 'the target has High-Strength Plating', false)
    .option('--camouflaged', 'the target is Camouflaged', false)
    .option('--json', 'print the result as JSON')
    .action((_, command: Command) => {
      const { json, ...attack } = command.optsWithGlobals<BareAttack & { json?: true }>();
      const { directHit, graze, miss, meanDamage, damage } = bareOdds(standardPack.numbers, attack);
      const odds = { directHit, graze, miss, meanDamage, damage };
      const chances = { 'Direct Hit': directHit, 'Grazing Blow': graze, ...(attack.camouflaged && { Miss: miss }) };
      terminal.out(json ? asJson(odds) : oddsTable(chances, odds));
    });
}
