import { Command, Option } from 'commander';
import { DICE_SUM_FORM, type DiceSum } from '../../engine/core/dice';
import { hitOdds } from '../../engine/overcharge/odds/bare';
import { type DamageType, damageType, readDamage } from '../../engine/overcharge/pack/terms';
import { standardPack } from '../../games/overcharge/files/standardPack';
import { damageBy, wholeNumber } from '../arguments';
import { oddsTable } from '../oddsTable';
import { asJson, type Terminal } from '../terminal';

interface OddsOptions extends Record<'braced' | 'piercing' | 'smart' | 'stunned', boolean> {
  damage: DiceSum;
  type: DamageType;
  hull: number;
  processing: number;
  json?: true;
}

const anyDamage = damageBy(readDamage, `a number from 0 to 99, or ${DICE_SUM_FORM}`);

export function oddsCommand(terminal: Terminal): Command {
  return new Command('odds')
    .description('give the exact odds of one attack')
    .requiredOption('--damage <dice>', 'dice such as 2d6+1, or a plain number', anyDamage)
    .addOption(new Option('--type <type>', 'the type of damage').choices(damageType.options).makeOptionMandatory())
    .option('--hull <number>', "the target's Hull", wholeNumber(0, 99), 0)
    .option('--processing <number>', "the target's Processing", wholeNumber(0, 99), 0)
    .option('--braced', 'the target is Braced', false)
    .option('--piercing', 'the weapon is Armor Piercing', false)
    .option('--smart', 'the weapon is Smart, and has a path to the target', false)
    .option('--stunned', 'the target is Stunned', false)
    .option('--json', 'print the result as JSON')
    .action((_, command: Command) => {
      const { damage, hull, processing, braced, stunned, json, ...strike } = command.optsWithGlobals<OddsOptions>();
      const { actions, trauma } = standardPack.numbers;
      const defence = { hull, processing: stunned ? null : processing, brace: braced ? actions.brace : 0, shield: 0 };
      const odds = hitOdds({ ...strike, dice: damage }, defence, trauma.damage);
      terminal.out(json ? asJson(odds) : oddsTable({ Dodged: odds.dodged, Trauma: odds.trauma }, odds));
    });
}
