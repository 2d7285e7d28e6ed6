import { Command } from 'commander';
import { BadFile } from '../../saves/badFile';
import { searchText } from '../../sim/search/account';
import { budgetFaults } from '../../sim/search/budget';
import { levelAgainst, type SearchFindings, type SearchQuestion } from '../../sim/search/findings';
import { searchFaults, searchStudy } from '../../sim/search/search';
import { wrongCall } from '../sim/options';
import { asJson, printable, type Terminal } from '../terminal';
import { checkWritable, writeBeside } from '../writeFiles';
import { botOption, checkBot, checkLevel, levelOption, systemOption } from './duelOptions';
import { type StudyFlags, withStudyOptions } from './options';
import { rostersAt } from './rostersAt';
import { printStudied, runStudy, type StartStudyThread } from './runStudy';

interface SearchFlags extends StudyFlags {
  beat?: string[];
  system?: string;
  bot: string;
  level?: number;
  save?: string;
  json?: true;
}

function jsonOf({ roster, tried, fresh, choices }: SearchFindings): unknown {
  const {
    winRate = null,
    low = null,
    high = null,
    games = 0,
    wins = 0,
    draws = 0,
    failed = 0,
    opponents = [],
  } = fresh ?? {};
  return {
    roster,
    confirmed: fresh !== null,
    winRate,
    low,
    high,
    freshGames: games,
    wins,
    draws,
    failed,
    tried,
    opponents,
    choices,
  };
}

export function searchCommand(terminal: Terminal, start?: StartStudyThread): Command {
  const command = new Command('search').description('find the strongest legal roster against some others');
  withStudyOptions(command, 'the budget, which includes the fresh games that measure the result')
    .option('--beat <rosters...>', "the roster files to beat (default: the pack's ready-made rosters)")
    .addOption(systemOption())
    .addOption(botOption())
    .addOption(levelOption())
    .option('--save <file>', 'write the roster that is found to this file')
    .option('--json', 'print the result as JSON');
  return command.action(async () => {
    const flags = command.optsWithGlobals<SearchFlags>();
    const { beat = [], games, seed, bot, workers, save, json } = flags;
    const { game, pack, rosters } = await rostersAt(beat, flags, terminal);
    const { duels, system } = game;
    checkBot(command, duels, bot);
    checkLevel(command, duels, flags.level);
    const opponents = rosters.length > 0 ? rosters : duels.readyMade(pack, flags.level);
    if (opponents.length === 0) wrongCall(command, `${pack.name} has no ready-made roster. Give some with --beat.`);
    for (const fault of budgetFaults(games, opponents.length)) wrongCall(command, fault);

    const question: SearchQuestion = { pack, opponents, level: levelAgainst(opponents, flags.level), bot, games, seed };
    const faults = searchFaults(duels, question);
    if (faults.length > 0) throw new BadFile(faults.join('\n'));
    checkWritable(save);
    const studied = await runStudy(searchStudy(duels), question, { system, workers, start }, terminal);
    try {
      printStudied(studied, terminal, (findings) => (json ? asJson(jsonOf(findings)) : searchText(question, findings)));
    } finally {
      // After the result is printed, so that a file that cannot be written loses nothing.
      if (save !== undefined && studied.findings)
        terminal.err(printable(`Wrote ${writeBeside(save, duels.writeRoster(studied.findings.roster))}\n`));
    }
  });
}
