import './browser';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { hexAt } from '../../../../src/engine/core/hex';
import { boardOf } from '../../../../src/engine/overcharge/board/map';
import { whyUnplayable } from '../../../../src/engine/overcharge/pack/playableMaps';
import { packFormat } from '../../../../src/games/overcharge/files/packFormat';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { NUMBER_NAMES } from '../../../../src/games/overcharge/words/pack/numberNames';
import { carriersText } from '../../../../src/games/overcharge/words/pack/carriers';
import { openBattle, useBattleEditor } from '../../../../src/games/overcharge/workshop/battles/editor';
import { newBattle, pickHex } from '../../../../src/games/overcharge/workshop/battles/edits';
import { mapShelf, setMapEditor } from '../../../../src/games/overcharge/workshop/maps/editor';
import { addHazard, removeHazard, stroke, toggleThing } from '../../../../src/games/overcharge/workshop/maps/edits';
import { evened, resized } from '../../../../src/games/overcharge/workshop/maps/painting';
import { outOfReach, viewFrom } from '../../../../src/games/overcharge/workshop/maps/previews';
import { step } from '../../../../src/games/overcharge/workshop/navigation';
import { packEditor } from '../../../../src/games/overcharge/workshop/packEditor';
import { editedPack } from '../../../../src/games/overcharge/workshop/packs';
import { addSquad, useSquadEditor } from '../../../../src/games/overcharge/workshop/squads/editor';
import { USUAL_TARGET, weaponFigures } from '../../../../src/games/overcharge/workshop/weaponFigures';
import { notify } from '../../../../src/store/notice';
import { produce } from '../../../../src/saves/packs/produce';
import { setField } from '../../../../src/store/packs/items';
import { undo } from '../../../../src/store/undo';
import { oddPack } from '../../../engine/overcharge/pack/oddPack';
import { mapOf } from '../../../support/overchargeGame';

const changes = () => packFormat.changes(standardPack, editedPack()).map(({ text }) => text);
const set = (list: string, id: string, key: string, value: unknown) =>
  setField(packEditor, [list, editedPack()[list].findIndex((item) => item.id === id), key], value);
const { editedMap } = mapShelf;

test('every number has a name and a rule', () => {
  expect(Object.keys(NUMBER_NAMES)).toEqual(
    Object.entries(standardPack.numbers).flatMap(([group, all]) => Object.keys(all).map((key) => `${group}.${key}`)),
  );
});

test('an area or a tech result brings the fields that it needs, and an enemy may become another kind', () => {
  set('weapons', 'field-rifle', 'area', 'line');
  set('systems', 'blackout', 'result', 'slowed');
  expect(changes()).toEqual([
    'Field Rifle: Area One target → Line',
    'Field Rifle: Area size none → 2',
    'Blackout: Result Stuns → Slowed',
    'Blackout: Amount none → 1',
    'Blackout: Turns none → 1',
  ]);
  set('enemies', 'trooper', 'kind', 'mech');
  expect(editedPack().enemies[5]).toMatchObject({ kind: 'mech', size: 1, pilotWeapons: ['carbine'] });
  expect(packFormat.faults(editedPack())).toEqual([]);
});

test('a roster becomes a ready-made squad, made up to a duel’s size, and its gear names it', () => {
  const item = { list: 'weapons', id: 'field-rifle' };
  const builds = standardPack.squads[0].builds.slice(0, 2).map((build) => ({ ...build, weapons: [item.id] }));
  expect(carriersText({ ...standardPack, squads: [], enemies: [] }, item)).toMatch(/^No squad or enemy has it/);
  addSquad('Riflemen', builds);
  const added = editedPack().squads.at(-1);
  expect([added.builds.slice(0, 2), added.builds.length]).toEqual([builds, standardPack.numbers.duel.squad]);
  expect([useSquadEditor.getState().squad, changes()]).toEqual([added.id, ['Added squad: Riflemen']]);
  expect(carriersText({ ...editedPack(), squads: [added], enemies: [] }, item)).toBe('Used by Riflemen.');
  expect(carriersText(editedPack(), { list: 'squads', id: added.id })).toBeUndefined();
});

test('a changed weapon shows its odds beside the standard’s', () => {
  set('weapons', 'field-rifle', 'damage', '1d6');
  const rifle = editedPack().weapons.find(({ id }) => id === 'field-rifle');
  expect(weaponFigures(editedPack(), rifle, USUAL_TARGET).map(({ was, is }) => `${was} ${is}`)).toEqual([
    '0% 17%',
    '33% 17%',
    '3.5 2.5',
    '1.8 1.3',
  ]);
});

test('reverting every change of an odd pack gives the standard one', () => {
  const odd = oddPack(standardPack, seededDice('revert'), 60);
  const back = produce(odd, (draft) => packFormat.changes(standardPack, odd).forEach(({ revert }) => revert(draft)));
  expect([packFormat.changes(standardPack, back), back.maps]).toEqual([[], standardPack.maps]);
});

describe('battles', () => {
  test('a new one can be played at once', () => {
    newBattle();
    expect([changes(), packFormat.faults(editedPack())]).toEqual([['Added battle: New battle'], []]);
  });

  test('a click adds a force, picks it by any hex of its footprint, and moves it only where it fits', () => {
    openBattle('tide-gates');
    useBattleEditor.setState({ adding: 'breaker' });
    pickHex(hexAt(1, 7));
    pickHex(hexAt(0, 7));
    expect(useBattleEditor.getState().picked).toBeNull();
    pickHex(hexAt(0, 7));
    pickHex(hexAt(0, 0));
    expect(notify).toHaveBeenCalledWith(expect.stringContaining('footprint must fit'), 'O6');
    pickHex(hexAt(1, 5));
    expect(changes()).toEqual(['The Tide Gates: added Breaker at B6']);
    openBattle('long-mole');
    step(undo);
    expect([changes(), useBattleEditor.getState().battle]).toEqual([
      ['The Tide Gates: added Breaker at B8'],
      'tide-gates',
    ]);
  });
});

describe('maps', () => {
  test('a new duel map stays playable through every tool', () => {
    mapShelf.newMap();
    setMapEditor({ tool: 'Terrain', terrain: 'reinforcedWall', radius: 0 });
    stroke(hexAt(7, 0), hexAt(5, 0));
    setMapEditor({ tool: 'Height', level: 2 });
    stroke(hexAt(8, 1), null);
    addHazard();
    setMapEditor({ tool: 'Hazards', thing: { kind: 'door', ap: 0, onFoot: true } });
    stroke(hexAt(9, 0), null);
    toggleThing(hexAt(7, 0));
    const { terrain, height, things, hazards } = editedMap();
    expect([terrain[0], terrain[13], height[12], things.length]).toEqual([
      '......W..x............',
      '............x..W......',
      '0000000000000200000000',
      4,
    ]);
    expect(whyUnplayable(editedPack(), editedMap())).toBeUndefined();
    toggleThing(hexAt(14, 13));
    removeHazard(hazards[0]);
    expect([editedMap().things.length, editedMap().terrain[0]]).toEqual([2, '......W...............']);
  });

  test.each([
    [32, 20],
    [17, 14],
  ])('a duel map that is made %i × %i, or evened from an odd number of rows, can be played', (columns, rows) => {
    const map = resized(standardPack.maps[0], columns, rows);
    const odd = { ...map, terrain: map.terrain.slice(0, -1), height: map.height.slice(0, -1) };
    expect(boardOf(map)).toMatchObject({ columns, rows });
    expect([map, evened(odd)].map((each) => whyUnplayable(standardPack, each))).toEqual([undefined, undefined]);
  });

  test('sight and footprints are previewed', () => {
    const board = boardOf(mapOf(Array(6).fill('1.w.Wi')));
    const { screened, unseen } = viewFrom(standardPack, board, hexAt(0, 2));
    expect([screened, unseen].map((hexes) => [1, 3, 5].filter((column) => hexes.includes(hexAt(column, 2))))).toEqual([
      [3],
      [3, 5],
    ]);
    expect([0, 3].map((size) => outOfReach(board, size).length)).toEqual([24, 36]);
  });
});
