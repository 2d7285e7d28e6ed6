import { describe, expect, test } from 'vitest';
import type { Tandem } from '../../../../src/engine/tandem/types';
import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { tandem } from '../../../../src/games/tandem/files/game';
import { conditionsOf } from '../../../../src/games/tandem/words/conditions';
import { findingsOf } from '../../../../src/games/tandem/words/figures/findings';
import { gamesPlayed } from '../../../../src/games/tandem/words/figures/games';
import { tandemReporter } from '../../../../src/games/tandem/words/playtests/reporter';
import { trayOf } from '../../../../src/games/tandem/words/tray';
import { BadFile } from '../../../../src/saves/badFile';
import type { Match } from '../../../../src/saves/match';
import { readSaveOf } from '../../../../src/saves/readFile';
import { writeSave } from '../../../../src/saves/save';
import { summarize } from '../../../../src/sim/report/summary';
import { sample } from '../../../saves/samples';
import { firstEvent as first, outcomesOfEdits, setting } from '../../../support/savedGames';
import { assorted, CAREER, duel, fullDuel, give, played, playOn, seenIn } from './played';

const DUEL = writeSave(played(fullDuel('saved'), 'saved').save);
const MISSION = writeSave(played(CAREER, 'saved', 60).save);

test('every game that was played opens as it stood, a career with all that is hidden in it', () => {
  const conceded = [0, 1, 3, 9].map((decisions) =>
    give(played(duel(), 'short', decisions), { type: 'concede', side: 1 }),
  );
  for (const match of [...assorted(), ...conceded, played(CAREER, 'midway', 30)]) {
    const exported = tandem.telling.withoutSecrets(match).save;
    expect(readSaveOf(tandem, writeSave(exported)).state).toEqual(match.state);
  }
});

describe('an edited save is refused, with the place and the cause', () => {
  test.each<[string, string, (save: any) => unknown, RegExp]>([
    [
      'an unknown weapon',
      DUEL,
      setting('attackBegan', { weapon: 'spoon' }),
      /events\[\d+\]: there is no "spoon" among the weapons/,
    ],
    [
      'an unknown Order',
      DUEL,
      (save) => first(save, 'ordersChosen').loadouts[0].orders.push('tea'),
      /no "tea" among the orders/,
    ],
    ['an unknown map', DUEL, setting('battleBegan', { map: 'moon' }), /no "moon" among the maps/],
    [
      'an unknown module',
      DUEL,
      (save) => first(save, 'missionBegan').specs[0].systems.push('wings'),
      /no "wings" among the weapons and modules/,
    ],
    ['a square off the map', DUEL, setting('deployed', { square: 767 }), /AF24 is off the map/],
    [
      'a unit that never was',
      DUEL,
      setting('attackBegan', { target: { kind: 'mech', unit: 9 } }),
      /there is no unit 9/,
    ],
    ['a face that no die has', DUEL, setting('damageRolled', { sides: 4, faces: [5] }), /a d4 shows a face/],
    ['Heat overspent', DUEL, setting('heatSpent', { amount: 500 }), /has spent more Heat than it had/],
    ['a mech with no Metal', MISSION, (save) => (first(save, 'unitArrived').spec.metal = 0), /is built with no Metal/],
    [
      'two mechs on one square',
      MISSION,
      (save) => (first(save, 'deployed').square = first(save, 'unitArrived').square),
      /shares a square/,
    ],
    ['missions gone from the pack', MISSION, (save) => save.pack.missions.pop(), /more missions than its rules pack/],
    [
      'an enemy gone from the pack',
      MISSION,
      (save) => (save.pack.missions.at(-1).battles[0].forces[0].enemy = 'ghost'),
      /no "ghost" among the enemies/,
    ],
  ])('%s', (_, text, edit, message) => {
    const save = JSON.parse(text);
    edit(save);
    expect(() => readSaveOf(tandem, JSON.stringify(save))).toThrow(message);
  });
});

test('each game has its own aims, and its own most games', () => {
  const reviewed = (text: string, game: number, aim: string) =>
    JSON.stringify({ ...JSON.parse(text), reviews: [{ game, side: 0, ratings: { [aim]: 4 }, decidingPart: '' }] });
  expect(readSaveOf(tandem, reviewed(MISSION, 4, 'declaring')).save.reviews).toHaveLength(1);
  expect(readSaveOf(ironsprue, reviewed(sample('finished'), 2, 'story')).save.reviews).toHaveLength(1);
  expect(() => readSaveOf(tandem, reviewed(MISSION, 0, 'story'))).toThrow(BadFile);
  expect(() => readSaveOf(ironsprue, reviewed(sample('finished'), 4, 'story'))).toThrow(BadFile);
});

/** What the library, the table, the replay, the debrief and the report make of a game. */
function lookBack(match: Match<Tandem>): void {
  const { pack, state, save } = match;
  const events = seenIn(match);
  tandem.telling.listing(match);
  tandem.telling.timeline(events);
  const rolled = tandem.telling.log(pack, events).filter((line) => line.rolled);
  for (const { at } of rolled.slice(-3)) tandem.telling.diceBehind(pack, events, at);
  trayOf(match, events, events.length);
  for (const unit of state.units) conditionsOf(pack, unit);
  for (const game of gamesPlayed(pack, save.record)) findingsOf(pack, game);
  tandemReporter.tables(summarize(tandemReporter, save, 'edited').games as any, [], pack);
}

test.each([
  ['duel', DUEL],
  ['career', MISSION],
])('a %s edited at random is refused, or plays on or says why not', (name, text) => {
  expect(outcomesOfEdits(tandem, [name, text], playOn, lookBack)).toEqual(['played', 'refused']);
});
