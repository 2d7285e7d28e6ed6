import { Command } from 'commander';
import { counted } from '../../saves/words';
import { MOST_GAMES } from '../../sim/batch';
import { lookUp } from '../../sim/studies/settings/find';
import { batchWith, type Tunable, type Varying } from '../../sim/studies/settings/tunable';
import { endsOf, isFault } from '../../sim/studies/settings/values';
import { aimsToMeet, freedomOf, tuneFault, type TuneQuestion } from '../../sim/studies/tune/question';
import { tuneOf } from '../../sim/studies/tune/tune';
import { tuneText } from '../../sim/studies/tune/verdict';
import { wholeNumber } from '../arguments';
import { wrongCall } from '../sim/options';
import { asJson, printable, type Terminal } from '../terminal';
import { checkWritable, writeBeside } from '../writeFiles';
import { printStudied, runStudy, type StartStudyThread } from './runStudy';
import { settingFrom, type VaryingFlags, varyingFrom, warnOfUntried, withVaryingOptions } from './varying';

interface TuneFlags extends VaryingFlags {
  vary: string[];
  ignoreAim?: string[];
  moreChecks?: number;
  out?: string;
  json?: true;
}

const RANGE_FORM = 'LOW..HIGH';

function questionFrom(command: Command, game: Tunable, asked: Varying, terminal: Terminal): TuneQuestion {
  const { vary: typed, ignoreAim = [], moreChecks } = command.optsWithGlobals<TuneFlags>();
  const ranges = typed.map((text) => {
    const [setting, range] = settingFrom(command, game, asked, text, RANGE_FORM);
    const [low, high] =
      endsOf(range) ?? wrongCall(command, `"${range}" is no range. Write ${setting.id}=${RANGE_FORM}.`);
    return { setting, low, high };
  });
  const vary = ranges.map((range) => {
    const freedom = freedomOf(game, asked, range);
    return isFault(freedom) ? wrongCall(command, freedom.fault) : freedom;
  });
  const aims = aimsToMeet(game, { ignored: [] }, batchWith(game, asked)).map(({ aim, name }) => ({
    id: aim.figure,
    name,
  }));
  const ignored = ignoreAim.map((text) => {
    const aim = lookUp(aims, text, 'aim');
    return typeof aim === 'string'
      ? wrongCall(command, `${aim}\nThe aims: ${aims.map(({ id }) => id).join(', ')}.`)
      : aim.id;
  });
  const question = { ...asked, vary, ignored, moreChecks };
  const fault = tuneFault(game, question);
  if (fault) wrongCall(command, fault);
  const settings = ranges.map(({ setting }) => setting);
  warnOfUntried(game, asked, settings, terminal);
  return question;
}

export function tuneCommand(terminal: Terminal, start?: StartStudyThread): Command {
  const command = new Command('tune')
    .description("find the smallest change that meets the pack's aims")
    .requiredOption('--vary <setting=low..high...>', 'the numbers that may move, such as chassis.skiff.armor=3..7');
  return withVaryingOptions(command, 'the most games in all, a third of them to check the answer')
    .option('--ignore-aim <figures...>', 'aims that need not be met')
    .option(
      '--more-checks <number>',
      'more fresh games to check the answer, beyond --games',
      wholeNumber(0, MOST_GAMES),
    )
    .option('--out <file>', 'write the changed pack there, or beside it if that holds something else')
    .option('--json', 'print the result as JSON')
    .action(async () => {
      const { workers, out, json } = command.optsWithGlobals<TuneFlags>();
      const { game, asked } = await varyingFrom(command, terminal);
      const question = questionFrom(command, game.tunable, asked, terminal);
      checkWritable(out);
      const studied = await runStudy(tuneOf(game.tunable), question, { system: game.system, workers, start }, terminal);
      printStudied(studied, terminal, json ? asJson : tuneText);
      const { pack, games } = studied.findings ?? {};
      if (pack && out !== undefined) terminal.err(printable(`Wrote the pack to ${writeBeside(out, asJson(pack))}\n`));
      if (games?.failed) throw new Error(`${counted(games.failed, 'game')} failed.`);
    });
}
