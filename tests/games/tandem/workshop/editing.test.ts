import './browser';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { squareNamed } from '../../../../src/engine/core/squareName';
import { packSchema } from '../../../../src/engine/tandem/pack/pack';
import { packFaults } from '../../../../src/engine/tandem/pack/packFaults';
import { packFormat } from '../../../../src/games/tandem/files/packFormat';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { playDealtCareer } from '../../../../src/games/tandem/newMatch/start';
import { NUMBER_NAMES } from '../../../../src/games/tandem/words/pack/numberNames';
import { CATALOGUE_TABLES } from '../../../../src/games/tandem/workshop/catalogueTables';
import { openIn, openMission, useMissionEditor } from '../../../../src/games/tandem/workshop/missions/editor';
import { addBattle, moveMission, newMission, pickSquare } from '../../../../src/games/tandem/workshop/missions/edits';
import { step, turnTo } from '../../../../src/games/tandem/workshop/navigation';
import { packEditor } from '../../../../src/games/tandem/workshop/packEditor';
import { editedPack } from '../../../../src/games/tandem/workshop/packs';
import { playMission } from '../../../../src/games/tandem/workshop/play';
import { weaponFigures } from '../../../../src/games/tandem/workshop/weaponFigures';
import { shapeAt } from '../../../../src/saves/packs/shapes';
import { notify, warn } from '../../../../src/store/notice';
import { produce } from '../../../../src/saves/packs/produce';
import { addItem, deleteItem, setField } from '../../../../src/store/packs/items';
import { revertChange } from '../../../../src/store/packs/reverting';
import { undo } from '../../../../src/store/undo';
import { oddPack } from '../../../engine/tandem/pack/oddPack';
import { byId } from '../../../saves/tandemSamples';

vi.mock('../../../../src/games/tandem/newMatch/start', () => ({ playDealtCareer: vi.fn() }));

const changes = () => packFormat.changes(standardPack, editedPack()).map(({ text }) => text);
const set = (path: string, value: unknown) =>
  setField(
    packEditor,
    path.split('.').map((key) => (/^\d/.test(key) ? Number(key) : key)),
    value,
  );

test('every option and number has a name and a rule', () => {
  const groups = Object.entries({ options: standardPack.options, ...standardPack.numbers });
  expect(Object.keys(NUMBER_NAMES)).toEqual(
    groups.flatMap(([group, all]) => Object.keys(all).map((key) => `${group}.${key}`)),
  );
});

test('an edit goes into a copy, and is listed in plain words', () => {
  set('numbers.attack.aim', -3);
  set('chassis.0.primary', 'warhammer');
  set('enemies.0.modules', ['thrusters', 'extra-plating']);
  set('missions.0.briefing', 'Go.');
  expect([editedPack().name, standardPack.numbers.attack.aim]).toEqual(['My pack', -2]);
  expect(changes()).toEqual([
    'Modifier for Aim: −2 → −3',
    'Bear: Primary weapon Beam Sword → Gas Powered Warhammer',
    'Skitter: Modules none → Extra Plating, Thrusters',
    'First Notice: briefing rewritten',
  ]);
});

test.each(['weapons.1.effect', 'modules.0.effect', 'orders.0.effect', 'enemies.0.rank', 'enemies.0.secret'])(
  'each choice of %s brings the fields that it needs, and one revert takes it back',
  (path) => {
    const [list, place, key] = path.split('.');
    const { keywords } = shapeAt(packSchema, standardPack, [list, Number(place), key]) as any;
    expect(keywords.length).toBeGreaterThan(2);
    for (const keyword of keywords) {
      set(path, keyword);
      expect([editedPack()[list][place][key], packFaults(editedPack())]).toEqual([keyword, []]);
      revertChange(packEditor, 0);
      expect(changes()).toEqual([]);
    }
    expect(warn).not.toHaveBeenCalled();
  },
);

test.each(CATALOGUE_TABLES)('a new $noun leaves the pack sound', (table) => {
  addItem(packEditor, table);
  expect([changes(), packFaults(editedPack())]).toEqual([[`Added ${table.noun}: New ${table.noun}`], []]);
});

test.each(['a', 'b', 'c'])('the changes of any pack, reverted in any order, give the standard one: seed %s', (seed) => {
  const dice = seededDice(seed);
  const odd = oddPack(standardPack, dice, 60);
  const pack = { ...odd, missions: odd.missions.toReversed() };
  const all = packFormat.changes(standardPack, pack).map((change) => ({ change, rank: dice.roll(999, '') }));
  const back = produce(pack, (draft) =>
    all.sort((a, b) => a.rank - b.rank).forEach(({ change }) => change.revert(draft)),
  );
  expect(all.length).toBeGreaterThan(20);
  expect(packFormat.changes(standardPack, packSchema.parse(back))).toEqual([]);
});

test('T13: a weapon’s odds follow an edit, beside the standard ones', () => {
  set(`weapons.${standardPack.weapons.findIndex(({ id }) => id === 'plasma-cannon')}.range`, 7);
  const rows = weaponFigures(editedPack(), byId(editedPack().weapons, 'plasma-cannon'), 12);
  const told = rows.map(({ squares, figures }) =>
    [squares, ...figures.slice(0, 2).map(({ was, is }) => (was ? `${was}>${is}` : is))].join(' '),
  );
  expect(told).toEqual([
    '6 60% 4.7',
    '7 55%>60% 4.5>4.7',
    '11 35%>40% 3.6>3.8',
    '12 30%>35% 3.3>3.6',
    '14 –>25% –>3.1',
  ]);
});

describe('a mission', () => {
  const open = () => openIn(editedPack(), useMissionEditor.getState());
  const click = (name: string, withShift = false) => pickSquare(squareNamed(name), withShift);
  beforeEach(() => openMission('first-notice', 0));

  test('has its forces moved and added by clicks on its map, but never into a wall', () => {
    click('P6');
    click('D2');
    expect([vi.mocked(notify).mock.lastCall[1], changes()]).toEqual(['T3', []]);
    click('J2');
    useMissionEditor.setState({ adding: { enemy: null } });
    click('J3');
    expect(changes()).toEqual([
      'First Notice, battle 1: Picket at P6 → Picket at J2',
      'First Notice, battle 1: added a crate at J3',
    ]);
  });

  test('shares a square only by Shift, and clicks there then pick each piece in turn', () => {
    click('P6');
    click('Q3', true);
    const picks = [1, 2, 3].map(() => (click('Q3'), useMissionEditor.getState().picked?.place));
    expect(picks).toEqual([1, undefined, 0]);
  });

  test('is new with a battle that can be played, and takes another place in the career', () => {
    newMission();
    addBattle(open());
    moveMission(open(), -1);
    expect([editedPack().missions[4].battles.length, packFaults(editedPack())]).toEqual([2, []]);
    openMission('first-notice', 0);
    moveMission(open(), 1);
    expect(changes()).toEqual(['Added mission: New mission', expect.stringMatching(/^Order of the missions: Goods/)]);
  });

  test('is shown where its fault is, and where an undo changes it', () => {
    deleteItem(
      packEditor,
      'enemies',
      standardPack.enemies.findIndex(({ id }) => id === 'colossus'),
    );
    turnTo(packFormat.faults(editedPack())[0].at);
    const { mission, battle } = open();
    expect([packEditor.view.getState().tab, mission.id]).toEqual(['Missions', 'final-demand']);
    expect(battle.forces[useMissionEditor.getState().picked.place].enemy).toBe('colossus');
    set('missions.1.battles.1.rounds', 3);
    step(undo);
    expect(open()).toMatchObject({ place: 1, number: 1 });
  });

  test('is played alone, as a career that it wins or loses', () => {
    playMission(standardPack.missions[2]);
    const [pack] = vi.mocked(playDealtCareer).mock.lastCall;
    expect([pack.missions, pack.numbers.career.missionsToSpare]).toEqual([[standardPack.missions[2]], 0]);
  });
});
