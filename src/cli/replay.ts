import { Command } from 'commander';
import { hintLine, type LogLine } from '../saves/log';
import { oneLine } from '../sim/tables/text';
import { progressText } from '../saves/progress';
import { innerSave } from '../saves/inner';
import { openSave } from '../saves/openSave';
import { counted, listed } from '../saves/words';
import { BadFile } from '../saves/badFile';
import { eventsOf, type Match } from '../saves/match';
import { savesIn, type UnreadSave } from '../saves/savesIn';
import { firstDifference } from '../saves/verify';
import { wholeNumber } from './arguments';
import { asJson, type Terminal } from './terminal';
import { gameFor } from '../saves/systems';
import { fromFile } from './fromFile';
import { CLI_GAMES } from './games';
import { readFile, readSaveOf } from '../saves/readFile';

interface ReplayOptions {
  json?: true;
  verify?: true;
  save?: number;
  battle?: number;
}

/** `place` counts a backup's saves from 1, as the report does. */
function matchIn(saves: readonly UnreadSave[], place?: number): Match {
  const chosen = place === undefined && saves.length > 1 ? undefined : saves[(place ?? 1) - 1];
  if (!chosen) throw new BadFile(`It holds ${counted(saves.length, 'save')}. Choose with --save, counting from 1.`);
  const file = readFile(chosen.input);
  return readSaveOf(gameFor(CLI_GAMES, file).game, file);
}

function battleIn({ game, save }: Match, number: number): Match {
  const inner = innerSave(save, number);
  if (game.holder && inner) return openSave(game.holder.game, inner);
  const numbers = save.inner?.map((each) => String(each.number)) ?? [];
  throw new BadFile(`It holds no battle ${number}${numbers.length > 0 ? `, only ${listed(numbers)}` : ''}.`);
}

function reviewLines({ state, save }: Match): string[] {
  const entry = gameFor(CLI_GAMES, save);
  return save.reviews.map(({ game, side, ratings, decidingPart }) => {
    const marks = Object.entries(entry.game.aims).flatMap(([aim, { name }]) =>
      aim in ratings ? [`${name} ${ratings[aim] ?? ''}`] : [],
    );
    const part = decidingPart ? [`deciding part: ${decidingPart}`] : [];
    return `${entry.standing(state).players[side] ?? ''} on game ${game + 1}: ${[...marks, ...part].join(', ')}.`;
  });
}

/** Each line is numbered by how many events had happened once it was told, as a note is. */
function logLines(match: Match, log: readonly LogLine[]): string[] {
  const { game, state, save } = match;
  const numbered = (event: number, text: string): string => `${String(event).padStart(6)}  ${text}`;
  const told = log.map(({ at, text, weight, prose = [] }) => ({
    at: at + 1,
    lines: [
      ...(weight === 'chapter' ? [''] : []),
      numbered(at + 1, text),
      ...prose.map((paragraph) => `        ${paragraph}`),
    ],
  }));
  const notes = save.notes.map(({ at, text }) => ({ at, lines: [numbered(at, `Note: ${text}`)] }));
  const hints = (save.hints ?? []).map((hint) => ({ at: hint.at, lines: [numbered(hint.at, hintLine(hint))] }));
  return [
    `${game.telling.listing(match).players}${save.parent === null ? '' : ' (a branch)'}`,
    ...[...told, ...hints, ...notes].sort((a, b) => a.at - b.at).flatMap(({ lines }) => lines),
    '',
    ...reviewLines(match),
    `${progressText(match)} · ${game.rules.result(state) ? 'finished' : 'unfinished'} after ${counted(state.decisions, 'decision')}`,
  ];
}

export function replayCommand(terminal: Terminal): Command {
  return new Command('replay')
    .description("print a saved game's log")
    .argument('<save>', 'a saved game, or a backup')
    .option('--save <n>', 'which save of a backup, as the report numbers them', wholeNumber(1, 50_000))
    .option('--battle <n>', 'one battle of a campaign, as its log numbers them', wholeNumber(1, 9999))
    .option('--verify', 'also run its commands again, and name the first difference')
    .option('--json', 'print the result as JSON')
    .action(async (path: string, _, command: Command) => {
      const { json, verify, save: nth, battle } = command.optsWithGlobals<ReplayOptions>();
      const match = await fromFile(path, (bytes) => {
        const whole = matchIn(savesIn(bytes, path), nth);
        return battle === undefined ? whole : battleIn(whole, battle);
      });
      const { game, save, pack, state } = match;
      const log = game.telling.log(
        pack,
        eventsOf(save.record).map((event) => game.rules.eventSeenBy(event, null)),
      );
      const difference = verify ? firstDifference(match) : null;
      const [result, { score, results }] = [game.rules.result(state), gameFor(CLI_GAMES, save).standing(state)];
      const facts = {
        finished: result !== null,
        winner: result?.winner ?? null,
        score,
        decisions: state.decisions,
        results,
        ...(verify && { verified: difference === null, difference }),
        notes: save.notes.map(({ at, text }) => ({ event: at, text })),
        ...(save.hints && { hints: save.hints.map(({ at, side, text }) => ({ event: at, side, text })) }),
        reviews: save.reviews,
        log: log.map(({ at, text, rule, prose }) => ({ event: at + 1, text, rule, prose })),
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
