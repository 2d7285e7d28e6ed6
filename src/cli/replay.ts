import type { Ironsprue } from '../engine/ironsprue/types';
import { Command } from 'commander';
import { eventSeenBy } from '../engine/ironsprue/model/secrets';
import { AIM_TEXTS } from '../games/ironsprue/words/aims';
import type { LogLine } from '../saves/log';
import { logOf } from '../games/ironsprue/words/log';
import { sideName } from '../games/ironsprue/words/names';
import { oneLine } from '../sim/tables/text';
import { matchTitle, progressText } from '../games/ironsprue/words/progress';
import { counted } from '../saves/words';
import { BadFile } from '../saves/badFile';
import { eventsOf, type Match } from '../saves/match';
import { AIMS } from '../saves/save';
import { savesIn } from '../saves/savesIn';
import { firstDifference } from '../saves/verify';
import { wholeNumber } from './arguments';
import { readBytes } from './readBytes';
import { asJson, type Terminal } from './terminal';

/** `place` counts a backup's saves from 1, as the report does. */
async function matchAt(path: string, place?: number): Promise<Match<Ironsprue>> {
  try {
    const saves = savesIn(await readBytes(path), path);
    const held = place === undefined && saves.length > 1 ? undefined : saves[(place ?? 1) - 1];
    if (!held) throw new BadFile(`It holds ${counted(saves.length, 'save')}. Choose with --save, counting from 1.`);
    return held.open();
  } catch (error) {
    throw error instanceof BadFile ? new BadFile(`${path}: ${error.message}`) : error;
  }
}

const reviewLines = ({ state, save }: Match<Ironsprue>): string[] =>
  save.reviews.map(({ game, side, ratings, decidingPart }) => {
    const marks = AIMS.flatMap((aim) => (aim in ratings ? [`${AIM_TEXTS[aim].name} ${ratings[aim] ?? ''}`] : []));
    const part = decidingPart ? [`deciding part: ${decidingPart}`] : [];
    return `${sideName(state, side)} on game ${game + 1}: ${[...marks, ...part].join(', ')}.`;
  });

/** Each line is numbered by how many events had happened once it was told, as a note is. */
function logLines(match: Match<Ironsprue>, log: readonly LogLine[]): string[] {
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
    ...reviewLines(match),
    `${progressText(match)} · ${state.phase === 'over' ? 'finished' : 'unfinished'} after ${counted(state.decisions, 'decision')}`,
  ];
}

export function replayCommand(terminal: Terminal): Command {
  return new Command('replay')
    .description("print a saved game's log")
    .argument('<save>', 'a saved game, or a backup')
    .option('--save <n>', 'which save of a backup, as the report numbers them', wholeNumber(1, 50_000))
    .option('--verify', 'also run its commands again, and name the first difference')
    .option('--json', 'print the result as JSON')
    .action(async (path: string, _, command: Command) => {
      const { json, verify, save: nth } = command.optsWithGlobals<{ json?: true; verify?: true; save?: number }>();
      const match = await matchAt(path, nth);
      const { save, pack, state } = match;
      const log = logOf(
        pack,
        eventsOf(save.record).map((event) => eventSeenBy(event, null)),
      );
      const difference = verify ? firstDifference(match) : null;
      const facts = {
        finished: state.phase === 'over',
        winner: state.matchWinner,
        score: state.score,
        decisions: state.decisions,
        results: state.results,
        ...(verify && { verified: difference === null, difference }),
        notes: save.notes.map(({ at, text }) => ({ event: at, text })),
        reviews: save.reviews,
        log: log.map(({ at, text, rule }) => ({ event: at + 1, text, rule })),
      };
      const passed = verify && !difference ? ['Verified: every command gives the events that were recorded.'] : [];
      terminal.out(json ? asJson(facts) : `${[...logLines(match, log), ...passed].map(oneLine).join('\n')}\n`);
      if (!difference) return;
      const { decision, place, message } = difference;
      const found = `${path}: The first difference is in decision ${decision}, at ${place}: ${message}.`;
      const cause = `Either the file was edited, or a rule has been corrected since version ${save.appVersion} began this game. It still opens and replays as it was played.`;
      throw new BadFile([found, cause].map(oneLine).join('\n'));
    });
}
