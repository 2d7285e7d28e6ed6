import { basename } from 'node:path';
import { Command } from 'commander';
import { BadFile } from '../../saves/badFile';
import { counted } from '../../saves/words';
import { MOST_ROSTERS, namedApart, tournamentFaults } from '../../sim/studies/tournament/question';
import { tournamentOf } from '../../sim/studies/tournament/tournament';
import { wrongCall } from '../sim/options';
import type { Terminal } from '../terminal';
import { botOption, checkBot, systemOption } from './duelOptions';
import { type StudyFlags, withStudyOptions } from './options';
import { rostersAt } from './rostersAt';
import { type FixedFlags, runFixed, withFixedOptions } from './runFixed';
import type { StartStudyThread } from './runStudy';

interface TournamentFlags extends StudyFlags, FixedFlags {
  system?: string;
  bot: string;
  readyMade?: true;
}

export function tournamentCommand(terminal: Terminal, start?: StartStudyThread): Command {
  const command = new Command('tournament')
    .description('play every two rosters against each other')
    .argument('[rosters...]', "roster files; with fewer than two, the pack's ready-made rosters join");
  withStudyOptions(command, 'how many games for each pair of rosters')
    .addOption(systemOption())
    .addOption(botOption())
    .option('--ready-made', "add the pack's ready-made rosters");
  return withFixedOptions(command).action(async (paths: string[]) => {
    const flags = command.optsWithGlobals<TournamentFlags>();
    const { games, seed, bot } = flags;
    const { game, pack, rosters: given } = await rostersAt(paths, flags, terminal);
    const { duels } = game;
    checkBot(command, duels, bot);

    const ready = flags.readyMade || paths.length < 2 ? duels.readyMade(pack) : [];
    const hints = [...paths.map((path) => basename(path)), ...ready.map(() => 'ready-made')];
    const rosters = namedApart([...given, ...ready], hints);
    if (rosters.length < 2) {
      const has = `${pack.name} has ${counted(ready.length, 'ready-made roster')}`;
      wrongCall(command, `A tournament needs two rosters, and ${has}. Give some roster files.`);
    }
    if (rosters.length > MOST_ROSTERS) {
      wrongCall(command, `A tournament takes at most ${MOST_ROSTERS} rosters, and this has ${rosters.length}.`);
    }
    const question = { pack, rosters, bot, games, seed };
    const faults = tournamentFaults(duels, question);
    if (faults.length > 0) throw new BadFile(faults.join('\n'));
    await runFixed(game, tournamentOf(duels), question, { ...flags, start }, terminal);
  });
}
