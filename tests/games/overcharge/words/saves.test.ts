import { expect, test } from 'vitest';
import type { Overcharge } from '../../../../src/engine/overcharge/types';
import { overcharge } from '../../../../src/games/overcharge/files/game';
import { conditionsOf } from '../../../../src/games/overcharge/words/conditions';
import { findingsOf } from '../../../../src/games/overcharge/words/figures/findings';
import { gamesPlayed } from '../../../../src/games/overcharge/words/figures/games';
import { reasonOf } from '../../../../src/games/overcharge/words/figures/verdict';
import { overchargeReporter } from '../../../../src/games/overcharge/words/playtests/reporter';
import { trayOf } from '../../../../src/games/overcharge/words/tray';
import { eventsOf, type Match } from '../../../../src/saves/match';
import { readSaveOf } from '../../../../src/saves/readFile';
import { writeSave } from '../../../../src/saves/save';
import { firstEvent, outcomesOfEdits, setting } from '../../../support/savedGames';
import { duel, give, played, playOn, sortie } from './played';

const SAVES = {
  duel: writeSave(played(duel(), 'saved').save),
  sortie: writeSave(played(sortie('sabotage', 'rescue'), 'saved').save),
};

test.each([0, 1, 2, 3, 9])('a duel conceded after %i decisions opens as it stood', (decisions) => {
  const { save, state } = give(played(duel(), 'short', decisions), { type: 'concede', side: 1 });
  expect(readSaveOf(overcharge, writeSave(save)).state).toEqual(state);
});

const adding = (after: string, event: object) => (save: any) =>
  save.record.find(({ events }: any) => events.some(({ type }: any) => type === after)).events.push(event);

test.each<[string, keyof typeof SAVES, (save: any) => unknown, RegExp]>([
  [
    'an unknown weapon',
    'duel',
    setting('attackBegan', { weapon: 'spoon' }),
    /events\[\d+\]: there is no "spoon" among/,
  ],
  ['an unknown map', 'duel', setting('battleBegan', { map: 'moon' }), /no "moon" among the maps/],
  ['unknown gear', 'duel', (save) => firstEvent(save, 'pilotJoined').mech.gear.push('wings'), /no "wings" among/],
  [
    'an unknown frame',
    'duel',
    (save) => (firstEvent(save, 'pilotJoined').build.frame = 'ox'),
    /no "ox" among the frames/,
  ],
  ['a hex off the map', 'duel', setting('deployed', { hex: 639 }), /a hex is off the map of Yard/],
  ['a target that never was', 'duel', setting('attackBegan', { targets: [40] }), /there is no unit 40/],
  ['a face that no die has', 'duel', setting('openerRolled', { face: 7 }), /a d6 shows a face/],
  ['AP overspent', 'duel', setting('acted', { ap: 9 }), /spends more AP/],
  ['Heat below 0', 'duel', setting('heatChanged', { amount: -50 }), /less Heat than none/],
  [
    'a door that is a terminal',
    'duel',
    adding('acted', { type: 'doorMoved', unit: 0, thing: 1, open: true }),
    /the terminal is used for/,
  ],
  [
    'a second beginning',
    'duel',
    (save) => save.record[1].events.push(firstEvent(save, 'duelBegan')),
    /begins a second time/,
  ],
  ['a mech with no HP', 'sortie', (save) => (firstEvent(save, 'unitArrived').spec.hp = 0), /is built with no HP/],
  [
    'two units in one hex',
    'sortie',
    (save) => (firstEvent(save, 'deployed').hex = firstEvent(save, 'unitArrived').hex),
    /fill the same hex/,
  ],
  ['a battle gone from the pack', 'sortie', (save) => (save.pack.battles.length = 2), /no "rescue" among the battles/],
  ['an enemy gone from the pack', 'sortie', (save) => save.pack.enemies.pop(), /no "infantry" among the enemies/],
])('a save with %s is refused, with the place and the cause', (_, which, edit, message) => {
  const edited = JSON.parse(SAVES[which]);
  edit(edited);
  expect(() => readSaveOf(overcharge, JSON.stringify(edited))).toThrow(message);
});

test('a save is asked no rule: one that today’s numbers forbid still opens', () => {
  const save = JSON.parse(SAVES.duel);
  Object.assign(save.pack.numbers, { turn: { ap: 1 }, duel: { ...save.pack.numbers.duel, squad: 1, rounds: 1 } });
  expect(readSaveOf(overcharge, JSON.stringify(save)).state).toEqual(readSaveOf(overcharge, SAVES.duel).state);
});

/** What the library, the table, the replay, the debrief and the report make of a game. */
function lookBack(match: Match<Overcharge>): void {
  const [{ pack, state, save }, { telling }] = [match, overcharge];
  const events = eventsOf(save.record);
  const line = telling.log(pack, events).findLast(({ rolled }) => rolled);
  telling.diceBehind(pack, events, line?.at ?? 0);
  telling.listing(match);
  telling.timeline(events);
  trayOf(match, events, events.length);
  state.units.forEach((unit) => conditionsOf(match, unit));
  gamesPlayed(pack, save.record).forEach((game) => [findingsOf(pack, game), reasonOf(game)]);
  overchargeReporter.tables(overchargeReporter.read(save).games, [], pack);
}

test.each(Object.entries(SAVES))('a %s edited at random is refused, or plays on or says why not', (...saved) => {
  expect(outcomesOfEdits(overcharge, saved, playOn, lookBack)).toEqual(['played', 'refused']);
});
