import { Command } from 'commander';
import { plateOdds, type PlateVolley } from '../../engine/ironsprue/odds/plate';
import { standardPack } from '../../games/ironsprue/files/standardPack';
import { damageDice, wholeNumber } from '../arguments';
import { oddsTable } from '../oddsTable';
import { asJson, type Terminal } from '../terminal';

/** The work grows with the square of this. It is many times the Hull of any mech. */
const MOST_DAMAGE = 1000;

export function oddsCommand(terminal: Terminal): Command {
  return new Command('odds')
    .description('give the exact odds of a volley at a bare plate')
    .requiredOption('--accuracy <number>', 'Ranged Accuracy, all told', wholeNumber(-99, 99))
    .requiredOption('--evasion <number>', "the target's Evasion", wholeNumber(0, 99))
    .option('--dice <number>', 'net condition dice: bonus dice less penalty dice', wholeNumber(-20, 20), 0)
    .option('--shots <number>', 'projectiles in the volley', wholeNumber(1, 12), 1)
    .requiredOption('--pen <number>', "the weapon's Pen", wholeNumber(-99, 99))
    .requiredOption('--armor <number>', "the plate's Armor", wholeNumber(0, 99))
    .requiredOption('--damage <dice>', 'the damage of one projectile, such as 2d6+1', damageDice)
    .option('--enraged', 'reroll the first miss', false)
    .option('--json', 'print the result as JSON')
    .action((_, command: Command) => {
      const { json, ...volley } = command.optsWithGlobals<PlateVolley & { json?: true }>();
      const { count, sides, bonus } = volley.damage;
      const most = volley.shots * (count * sides + bonus);
      if (most > MOST_DAMAGE) {
        command.error(
          `error: this volley could do ${most} damage, and the limit is ${MOST_DAMAGE}. Lower --shots or --damage.`,
        );
      }
      const odds = plateOdds(volley, standardPack.numbers.shot);
      const chances = { 'At least one hit': odds.anyHit, 'At least one critical': odds.anyCritical };
      terminal.out(json ? asJson(odds) : oddsTable(chances, odds));
    });
}
