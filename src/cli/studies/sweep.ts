import { Command } from 'commander';
import { figuresIn, groupsIn } from '../../sim/figures';
import { lookUp } from '../../sim/studies/settings/find';
import { batchWith } from '../../sim/studies/settings/tunable';
import { isFault } from '../../sim/studies/settings/values';
import { sweepOf, sweepQuestion } from '../../sim/studies/sweep/sweep';
import { wrongCall } from '../sim/options';
import type { Terminal } from '../terminal';
import { type FixedFlags, runFixed, withFixedOptions } from './runFixed';
import type { StartStudyThread } from './runStudy';
import { settingFrom, varyingFrom, warnOfUntried, withVaryingOptions } from './varying';

interface SweepFlags extends FixedFlags {
  set: string[];
  figure?: string[];
}

export function sweepCommand(terminal: Terminal, start?: StartStudyThread): Command {
  const command = new Command('sweep')
    .description('try several values of one setting, on the same seeds')
    .requiredOption(
      '--set <setting=values...>',
      'such as equipment.autocannon.shots=2,3,4 or numbers.game.rounds=5..8',
    );
  withVaryingOptions(command, 'how many games for each value').option(
    '--figure <ids...>',
    'the figures to print, such as survival.light (default: those that move most)',
  );
  return withFixedOptions(command).action(async () => {
    const flags = command.optsWithGlobals<SweepFlags>();
    if (flags.set.filter((text) => text.includes('=')).length > 1)
      wrongCall(command, 'A sweep tries one setting. To move several, see "ironsprue tune".');
    const { game, asked } = await varyingFrom(command, terminal);
    const { tunable, trials } = game;
    // Unquoted, "2, 3, 4" arrives in pieces.
    const [setting, typed] = settingFrom(command, tunable, asked, flags.set.join(' '), '2,3,4');
    const question = sweepQuestion(tunable, asked, setting, typed);
    if (isFault(question)) return wrongCall(command, question.fault);
    const known = figuresIn(groupsIn(trials.figures, batchWith(tunable, asked)));
    const figures = flags.figure?.map((text) => {
      const figure = lookUp(known, text, 'figure');
      return typeof figure === 'string' ? wrongCall(command, figure) : figure.id;
    });
    warnOfUntried(tunable, asked, [setting], terminal);
    await runFixed(game, sweepOf(tunable), { ...question, figures }, { ...flags, start }, terminal);
  });
}
