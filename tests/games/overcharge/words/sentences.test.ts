import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { overcharge } from '../../../../src/games/overcharge/files/game';
import { conditionsOf } from '../../../../src/games/overcharge/words/conditions';
import { itemText } from '../../../../src/games/overcharge/words/items';
import { characterName, unitName } from '../../../../src/games/overcharge/words/names';
import { duel, PACK, played, sortie } from './played';
import { rowText, ToldDuel } from './scene';

test('O23 a walk is one line, with what it cost', () => {
  const game = new ToldDuel().walk('se se e');
  expect(game.lines).toEqual(['O23 Anvil moves 3 hexes to D4 (1 AP).']);
  expect(game.walk('e').lines).toEqual(['O23 Anvil moves 1 hex to E4.']);
});

test('O14 O15 the log and the tray show what Hull and Brace made of a roll, and what trauma took', () => {
  const game = new ToldDuel({ weapons: ['siege-cannon'] }, { hull: 2, systems: ['ground-spikes'] });
  game.turn('p').take('brace').turn('a').fight('siege-cannon', 'p', [5, 3], { trauma: 2 });
  expect(game.lines).toEqual([
    'O12 Anvil fires the Siege Cannon at Kite (3 AP).',
    'O14 Kite takes 5 kinetic damage (9 − 2 Hull − 2 Brace), and has 15 HP left.',
    'O15 Trauma: Kite loses its Field Rifle.',
  ]);
  const blow = '[5][3]+1 Kite: 9 − 2 Hull − 2 Brace = 5 kinetic';
  expect(game.tray).toEqual(['Anvil: Siege Cannon at Kite', blow, '[2] Trauma, among 3 items: Field Rifle lost']);
  const at = game.all.findLastIndex(({ type }) => type === 'damaged');
  expect(overcharge.telling.diceBehind(game.pack, game.all, at).map(rowText)).toEqual([blow]);
});

test('O14 a dodge names the roll and the Processing', () => {
  const game = new ToldDuel({}, { processing: 3 }).fight('rivet-gun', 'p', 3);
  expect(game.lines[1]).toBe('O14 Kite dodges: a roll of 3 is no more than its Processing of 3.');
  expect(game.tray[1]).toBe('[3] Kite: 3 against Processing 3: Dodged');
});

test('O18 a Reaction divides a walk, and the next turn says what was owed', () => {
  const game = new ToldDuel().walk('e e e').walk('w w');
  expect(game.lines).toEqual([]);
  game.do({ type: 'react', weapon: 'rivet-gun', knockback: false }, { damage: 2 });
  expect(game.lines).toEqual([
    'O18 Kite Reacts to Anvil breaking away, for 1 AP of its next turn.',
    'O12 Kite fires the Rivet Gun at Anvil.',
    'O14 Anvil takes 2 kinetic damage, and has 18 HP left.',
    'O23 Anvil goes on 2 hexes to C2.',
  ]);
  expect(game.take('endTurn').lines).toEqual(['O5 Ode in Kite: 2 AP, after 1 spent on Reactions']);
});

test('O26 O17 Overcharge gives its Heat, and a mech over its Cap is marked until it melts down', () => {
  const game = new ToldDuel({ weapons: ['pulse-laser'] }).take('overcharge');
  expect(game.lines).toEqual(['O26 Anvil Overcharges for 1 more AP, and goes to 1 Heat.']);
  game.fight('pulse-laser', 'p', 1).turn('p').turn('a').take('overcharge').fight('pulse-laser', 'p', 1);
  expect(conditionsOf(game, game.unit('a')).map(({ label }) => label)).toEqual(['Over its Heat Cap']);
  expect(game.take('endTurn').lines).toEqual([
    'O17 Anvil ends the turn at 4 Heat, over its Cap, and melts down.',
    'O17 Mara dies in the cockpit.',
    'O34 Cobalt scores 2 for Anvil. The score is 0 : 2.',
    'O34 Cobalt wins the duel: Ember had nobody left to take a turn.',
  ]);
});

test('O30 O31 a Rodeo that is won tells who now has the mech', () => {
  const game = new ToldDuel().walk('e e').do({ type: 'dismount', hex: hexAt(4, 1) });
  expect(characterName(game.state, 1)).toBe('Mara on foot');
  game.do({ type: 'rodeo', unit: 2, intent: 'enter' }, { rodeo: 6 });
  expect(game.lines.slice(0, 4)).toEqual([
    'O31 Mara rides Kite in a Rodeo (1 AP), rolls 6, and gets into the cockpit.',
    'O31 Ode is dragged out of Kite.',
    'O22 Ode is Downed, and needs help before round 3 ends.',
    'O31 Mara takes over Kite.',
  ]);
  expect(game.tray).toEqual(['Mara: Rodeo on Kite', '[6] Takes the cockpit']);
});

test('namesakes are told apart by their player, and enemies by number, with their pilots', () => {
  const namesIn = ({ state }: ReturnType<typeof played>) => state.units.map(({ id }) => unitName(state, id));
  const twins = played(duel(0, 0), 'twins', 0);
  const { name } = twins.state.units[0].spec;
  expect(new Set(namesIn(twins)).size).toBe(12);
  expect(namesIn(twins)).toEqual(expect.arrayContaining([`${name} (Ember)`, `${name} (Cobalt)`]));
  expect(namesIn(played(sortie('sabotage'), 'raid', 0)).slice(6)).toEqual([
    'Mech 1',
    "Mech 1's pilot",
    'Infantry',
    'Mech 2',
  ]);
});

test.each([
  ['howitzer', '3 AP · Range 14 · 2d6 kinetic · Blast 2, Knockback 1, Limited 3'],
  ['blink-drive', 'For 1 AP: the mech teleports up to 6 hexes, and draws no Reaction. Heat 2 (Self).'],
  ['stoker', 'Tech, 0 AP, once a turn: this mech or a friendly one within Sensors loses 2 Heat. Limited 2.'],
  [
    'tar-code',
    'Tech, 1 AP: win a contest of Processing, and an enemy mech within Sensors is Slowed for 2 turns. It has 2 less Speed.',
  ],
])('%s is told with the pack’s numbers', (id, text) => {
  expect(itemText(PACK, id)).toBe(text);
});
