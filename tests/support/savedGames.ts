import { type Dice, seededDice } from '../../src/engine/core/dice';
import { prospectOf } from '../../src/engine/core/prospect';
import type { Types } from '../../src/engine/core/rules';
import { BadFile } from '../../src/saves/badFile';
import type { Game } from '../../src/saves/game';
import { type Match, newMatch, submit } from '../../src/saves/match';
import { readSaveOf } from '../../src/saves/readFile';
import { type Save, writeSave } from '../../src/saves/save';
import { gameFor } from '../../src/saves/systems';
import { addToPile, emptyPile } from '../../src/sim/report/pile';
import { type Report, reportOn } from '../../src/sim/report/report';
import type { Reporter } from '../../src/sim/report/reporter';
import { readSaves } from '../../src/sim/report/summary';
import { mutate } from './mutate';

/** Plays whole matches of a game, with each decision timed and answered by `choose`. */
export function matchPlayer<T extends Types>(
  game: Game<T>,
  pack: T['pack'],
  choose: (options: T['command'][], dice: Dice) => T['command'],
) {
  function give(match: Match<T>, command: T['command'], thinkingMs = 3000): Match<T> {
    const outcome = submit(match, match.state.decisions, command, { thinkingMs });
    if (outcome.refusal) throw new Error(outcome.refusal.message);
    return outcome.match;
  }
  function playOn(match: Match<T>, seed: string, most = Infinity): Match<T> {
    const dice = seededDice(`choices ${seed}`);
    for (let made = 0; made < most; made++) {
      const decision = game.rules.pending(match);
      if (!decision) break;
      match = give(match, choose([...game.rules.options(match, decision)], dice));
    }
    return match;
  }
  function played(begin: T['command'], seed: string, most = Infinity): Match<T> {
    const outcome = newMatch(game, pack, begin, { id: seed, seed, begunAt: '2030-01-01T00:00:00Z' });
    if (outcome.refusal) throw new Error(outcome.refusal.message);
    return playOn(outcome.match, seed, most);
  }
  return { give, playOn, played };
}

/** The first event of a type in a save that has been parsed as plain JSON. */
export const firstEvent = (save: any, type: string) =>
  save.record.flatMap(({ events }: any) => events).find((event: any) => event.type === type);

export const setting = (type: string, fields: object) => (save: any) => Object.assign(firstEvent(save, type), fields);

/**
 * Cuts a save short and edits it at random, many times. Each must be `refused` in plain words, or else be `played` on
 * and looked back at without a fault. Any other outcome is the fault's description.
 */
export function outcomesOfEdits<T extends Types>(
  game: Game<T>,
  [name, text]: readonly [string, string],
  playOn: (match: Match<T>, seed: string, most: number) => Match<T>,
  lookBack: (match: Match<T>) => void,
): string[] {
  const outcomes = new Set<string>();
  for (let seed = 0; seed < Number(process.env.IRONSPRUE_EDITS ?? 100); seed++) {
    const [save, dice] = [JSON.parse(text), seededDice(`${name} ${seed}`)];
    save.record.length = dice.roll(save.record.length, 'mutation');
    const latest = save.record.slice(-2).map(({ events }: any) => events);
    mutate([latest, latest, latest, save.record, save][dice.roll(5, 'mutation') - 1], dice);
    let match: Match<T> | undefined;
    try {
      match = readSaveOf(game, JSON.stringify(save));
      lookBack(match);
      if (prospectOf(game.rules, match).obstacle === null) lookBack(playOn(match, name, 25));
      outcomes.add('played');
    } catch (error) {
      const clear =
        !match && error instanceof BadFile && !/Invalid|Too (big|small)|undefined|\[object/.test(error.message);
      outcomes.add(clear ? 'refused' : `edit ${seed}: ${(error as Error).stack?.split('\n', 4).join()}`);
    }
  }
  return [...outcomes].sort();
}

export async function reportWith(reporters: Reporter[], saves: (Save | string)[]): Promise<Report> {
  const pile = emptyPile();
  for (const [place, save] of saves.entries()) {
    const bytes = Promise.resolve(new TextEncoder().encode(typeof save === 'string' ? save : writeSave(save)));
    const readings = await readSaves(`${place}.json`, bytes, (file) =>
      reporters.length > 1 ? gameFor(reporters, file) : reporters[0],
    );
    for (const reading of readings) addToPile(pile, reading);
  }
  return reportOn(reporters, pile, false);
}

export const rowsOf = ({ groups }: Report, id: string): any[] =>
  groups[0].tables.find((table) => table.id === id)!.rows;
