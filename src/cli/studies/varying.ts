import { type Command, Option } from 'commander';
import { BadFile } from '../../saves/badFile';
import { oneOf } from '../../saves/sheets/cells';
import { quoted } from '../../saves/sheets/text';
import { untriedWarning } from '../../sim/studies/settings/checks';
import { lookUp } from '../../sim/studies/settings/find';
import { type Setting, settingsIn } from '../../sim/studies/settings/settings';
import { batchWith, type Tunable, type Varying } from '../../sim/studies/settings/tunable';
import type { DuelGame } from '../cliGame';
import { DUEL_GAMES } from '../games';
import { wrongCall } from '../sim/options';
import { printable, type Terminal } from '../terminal';
import { type StudyFlags, withStudyOptions } from './options';
import { rostersAt } from './rostersAt';

export interface VaryingFlags extends StudyFlags {
  system: string;
  matchup?: string;
}

const matchupIds = ({ matchups }: Tunable): string => oneOf(matchups.map(({ id }) => id));

export function systemOption(): Option {
  const systems = DUEL_GAMES.map(({ system }) => system);
  return new Option('--system <game>', 'the game').choices(systems).default(systems[0]);
}

/** The flags that `sweep` and `tune` share. `games` says what `--games` counts. */
export function withVaryingOptions(command: Command, games: string): Command {
  const matchups = DUEL_GAMES.map(({ system, tunable }) => `for ${system}, ${matchupIds(tunable)}`).join('; ');
  return withStudyOptions(command, games)
    .addOption(systemOption())
    .option('--matchup <id>', `who plays, by default the first: ${matchups}`)
    .addOption(new Option('--random-builds', 'the same as --matchup random').implies({ matchup: 'random' }));
}

/** The game, and the part of a question that the shared flags ask. Its pack can be played. */
export async function varyingFrom(command: Command, terminal: Terminal): Promise<{ game: DuelGame; asked: Varying }> {
  const flags = command.optsWithGlobals<VaryingFlags>();
  const { game, pack } = await rostersAt([], flags, terminal);
  const { tunable } = game;
  const matchup = lookUp(tunable.matchups, flags.matchup ?? tunable.matchups[0]?.id ?? '', 'matchup');
  if (typeof matchup === 'string')
    return wrongCall(
      command,
      `${game.system} has no matchup ${quoted(flags.matchup ?? '')}. Give ${matchupIds(tunable)}.`,
    );
  const asked = { pack, games: flags.games, seed: flags.seed, matchup: matchup.id };
  const faults = game.duels.batchFaults(batchWith(tunable, asked));
  if (faults.length > 0) throw new BadFile(faults.join('\n'));
  return { game, asked };
}

/** Of `SETTING=REST`, the setting and the rest. `form` shows what the flag takes. */
export function settingFrom(
  command: Command,
  { format }: Tunable,
  { pack }: Varying,
  text: string,
  form: string,
): [Setting, string] {
  const at = text.includes('=') ? text.lastIndexOf('=') : text.length;
  const setting = lookUp(settingsIn(format, pack), text.slice(0, at), 'setting');
  if (typeof setting === 'string') return wrongCall(command, `${setting} "ironsprue settings" lists them.`);
  const rest = text.slice(at + 1).trim();
  return rest ? [setting, rest] : wrongCall(command, `${setting.name} has no values. Write ${setting.id}=${form}.`);
}

export function warnOfUntried(game: Tunable, asked: Varying, settings: readonly Setting[], terminal: Terminal): void {
  const warning = untriedWarning(game, asked, settings);
  if (!warning) return;
  terminal.err(printable(`${warning.text}${warning.instead ? ` Try --matchup ${warning.instead}.` : ''}\n`));
}
