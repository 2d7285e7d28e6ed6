import { Command } from 'commander';
import manifest from '../../package.json';
import { wholeNumber } from './arguments';
import { operationCommand } from './campaign/operation';
import { checkCommand } from './check';
import { gameCommand } from './gameCommands';
import { replayCommand } from './replay';
import { reportCommand } from './report';
import { DEFAULT_PORT, openBrowser, serve } from './serve';
import { mergeCommand } from './sim/merge';
import { settingsCommand } from './studies/settings';
import { sweepCommand } from './studies/sweep';
import { rostersCommand } from './studies/rosters';
import { searchCommand } from './studies/search';
import { tournamentCommand } from './studies/tournament';
import { tuneCommand } from './studies/tune';
import { runProgram, type Terminal } from './terminal';

interface ServeOptions {
  port: number;
  open: boolean;
  json?: true;
}

/** The `ironsprue` command. `site` is the folder of the built game. Gives the exit code, and leaves a server running. */
export function ironsprue(args: readonly string[], terminal: Terminal, site: string): Promise<number> {
  const program = new Command('ironsprue')
    .description('Serves the Ironsprue mech tactics game on this computer.')
    .version(manifest.version)
    .enablePositionalOptions()
    .option('--port <number>', 'the port; the browser keeps saved games by port', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--no-open', 'do not open a browser')
    .option('--json', 'print the result as JSON')
    .addCommand(checkCommand(terminal))
    .addCommand(gameCommand('odds', args, terminal))
    .addCommand(replayCommand(terminal))
    .addCommand(reportCommand(terminal))
    .addCommand(gameCommand('sim', args, terminal))
    .addCommand(rostersCommand(terminal))
    .addCommand(operationCommand(terminal))
    .addCommand(searchCommand(terminal))
    .addCommand(tournamentCommand(terminal))
    .addCommand(sweepCommand(terminal))
    .addCommand(tuneCommand(terminal))
    .addCommand(settingsCommand(terminal))
    .addCommand(mergeCommand(terminal))
    .addCommand(gameCommand('rules', args, terminal))
    .helpCommand(true)
    .allowExcessArguments();
  program.action(async ({ port, open, json }: ServeOptions) => {
    const [unknown] = program.args;
    if (unknown !== undefined) program.error(`error: unknown command '${unknown}'. See ironsprue --help.`);
    const url = await serve(site, port);
    terminal.out(json ? `${JSON.stringify({ url })}\n` : `Ironsprue is at ${url}\n`);
    terminal.err('Press Ctrl+C to stop.\n');
    if (open) openBrowser(url);
  });
  return runProgram(program, args, terminal);
}
