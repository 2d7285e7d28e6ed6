import { Command } from 'commander';
import { eventSeenBy } from '../engine/model/secrets';
import { type LogLine, logOf } from '../report/log';
import { oneLine } from '../report/playtests/text';
import { matchTitle, progressText } from '../report/progress';
import { counted } from '../report/words';
import { BadFile } from '../saves/envelope';
import { eventsOf, type Match } from '../saves/match';
import { readSave } from '../saves/readFile';
import { firstDifference } from '../saves/verify';
import { readBytes } from './readBytes';
import { asJson, type Terminal } from './terminal';

async function matchAt(path: string): Promise<Match> {
  try {
    return readSave(await readBytes(path));
  } catch (error) {
    throw error instanceof BadFile ? new BadFile(`${path}: ${error.message}`) : error;
  }
}

/** Each line is numbered by how many events had happened once it was told, as a note is. */
function logLines(match: Match, log: readonly LogLine[]): string[] {
  const { state, save } = match;
  const numbered = (event: number, text: string): string => `${String(event).padStart(6)}  ${text}`;
  const told = log.map(({ at, text, weight }) => ({
    at: at + 1,
    lines: [...(weight === 'chapter' ? [''] : []), numbered(at + 1, text)],
  }));
  const notes = save.notes.map(({ at, text }) => ({ at, lines: [numbered(at, `Note: ${text}`)] }));
  return [
    `${matchTitle(state)}${save.parent === null ? '' : ' (a branch)'}`,
    ...[...told, ...notes].sort((a, b) => a.at - b.at).flatMap(({ lines }) => lines),
    '',
    `${progressText(match)} · ${state.phase === 'over' ? 'finished' : 'unfinished'} after ${counted(state.decisions, 'decision')}`,
  ];
}

export function replayCommand(terminal: Terminal): Command {
  return new Command('replay')
    .description("print a saved game's log")
    .argument('<save>', 'a saved game')
    .option('--verify', 'also run its commands again, and name the first difference')
    .option('--json', 'print the result as JSON')
    .action(async (path: string, _, command: Command) => {
      const { json, verify } = command.optsWithGlobals<{ json?: true; verify?: true }>();
      const match = await matchAt(path);
      const { save, pack, state } = match;
      const log = logOf(
        pack,
        eventsOf(save.record).map((event) => eventSeenBy(event, null)),
      );
      const difference = verify ? firstDifference(save) : null;
      const facts = {
        finished: state.phase === 'over',
        winner: state.matchWinner,
        score: state.score,
        decisions: state.decisions,
        results: state.results,
        ...(verify && { verified: difference === null, difference }),
        log: log.map(({ at, text, rule }) => ({ event: at + 1, text, rule })),
      };
      const passed = verify && !difference ? ['Verified: every command gives the events that were recorded.'] : [];
      terminal.out(json ? asJson(facts) : `${[...logLines(match, log), ...passed].map(oneLine).join('\n')}\n`);
      if (!difference) return;
      const { decision, place, message } = difference;
      throw new BadFile(oneLine(`${path}: The first difference is in decision ${decision}, at ${place}: ${message}.`));
    });
}
