import { IRONSPRUE } from '../../../support/storage';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { operationFaults } from '../../../../src/engine/campaign/operation/faults';
import { campaign } from '../../../../src/games/campaign/files/game';
import { packFormat } from '../../../../src/games/campaign/files/packFormat';
import { operationText, readOperation } from '../../../../src/games/campaign/files/readOperation';
import { standardPack } from '../../../../src/games/campaign/files/standardPack';
import { campaignFiles } from '../../../../src/games/campaign/library';
import { startDealt } from '../../../../src/games/campaign/start';
import { step } from '../../../../src/games/campaign/workshop/navigation';
import { blankCheck } from '../../../../src/games/campaign/workshop/operations/blanks';
import { addBattle, addMission, addScene, deletePlace } from '../../../../src/games/campaign/workshop/operations/edits';
import { missionGraph, operationGraph } from '../../../../src/games/campaign/workshop/operations/graph/graphs';
import { layoutOf } from '../../../../src/games/campaign/workshop/operations/graph/layout';
import { addCopyOf, newOperation } from '../../../../src/games/campaign/workshop/operations/shelf';
import { openAt, openIn, useOperationView } from '../../../../src/games/campaign/workshop/operations/view';
import { packEditor } from '../../../../src/games/campaign/workshop/packEditor';
import { editedPack } from '../../../../src/games/campaign/workshop/packs';
import { writeSave } from '../../../../src/saves/save';
import { startLibrary } from '../../../../src/store/library/games';
import { importFiles } from '../../../../src/store/library/importing';
import { useReceipt } from '../../../../src/store/library/receipt';
import { setField } from '../../../../src/store/packs/items';
import { revertChange } from '../../../../src/store/packs/reverting';
import { openAtTable } from '../../../../src/store/startMatch';
import { undo } from '../../../../src/store/undo';
import { EXAMPLE_OPERATION, exampleWith, SAMPLE_OPERATION } from '../../../support/operations';

vi.mock('../../../../src/store/startMatch', async (original) => ({
  ...(await original<object>()),
  openAtTable: vi.fn(),
}));

beforeEach(() => {
  const entry = {
    system: 'campaign',
    name: 'Campaign',
    loadGame: async () => campaign,
    loadFiles: async () => campaignFiles,
  };
  startLibrary([IRONSPRUE, entry]);
  packEditor.shelf.setState(packEditor.shelf.getInitialState());
});

const open = () => openIn(editedPack(), useOperationView.getState())!;
const faults = () => operationFaults(editedPack(), open().operation).map(({ message }) => message);
const set = (at: (string | number)[], value: unknown) => setField(packEditor, [...open().root, ...at], value);
const drop = (text: string) => importFiles([new File([text], 'story.json')]);
const openSample = () => addCopyOf(readOperation(SAMPLE_OPERATION).value);
const SCENE = ['missions', 0, 'scenes', 0];

describe('editing', () => {
  test('a new operation stays playable as scenes, checks, battles and missions are put in its way and deleted', () => {
    newOperation();
    const way = (scene: number) => ['missions', 0, 'scenes', scene, 'approaches', 0];
    const edits = [
      () => set([...way(0), 'check'], blankCheck()),
      () => set([...way(0), 'check', 'kind'], 'extended'),
      () => addScene(open(), 0, [...way(0), 'success', 'next']),
      () => addBattle(open(), 0, [...way(1), 'success', 'next']),
      () => addMission(open()),
      () => deletePlace(open()),
      () => (openAt(SCENE), deletePlace(open())),
    ];
    for (const edit of edits) {
      const before = open().operation;
      edit();
      expect(open().operation).not.toEqual(before);
      expect(faults()).toEqual([]);
    }
    expect(open().operation.missions).toMatchObject([
      { start: 'scene-2', scenes: [{ approaches: [{ success: { next: 'battle-1' } }] }], won: { next: 'ending-1' } },
    ]);
    expect(readOperation(operationText(open().operation)).value).toEqual(open().operation);
  });

  test('what names an ID follows it, unless the new one is taken', () => {
    openSample();
    set(['missions', 0, 'battles', 0, 'id'], 'slipway');
    set(['mechs', 0, 'id'], 'guard');
    set(['missions', 0, 'id'], 'outward');
    expect(faults()).toEqual([]);
    expect(operationText(open().operation)).not.toMatch(/"(fight|picket|crossing)"/);
    set(['mechs', 0, 'id'], 'warden');
    set(['mechs', 0, 'id'], 'guard');
    expect(faults()).toEqual([]);
    expect(open().operation.missions[1]!.battles[0]!.enemies).toEqual(['warden', 'guard']);
  });

  test('undo turns to what it changes', () => {
    openSample();
    set([...SCENE, 'title'], 'The Jetty');
    openAt(['endings', 1]);
    step(undo);
    expect(open().page).toEqual(SCENE);
    expect(open().operation.missions[0]!.scenes[0]!.title).toBe('The Landing');
  });

  test('the list of changes names the scene, and reverts it alone', () => {
    useOperationView.setState({ operation: null });
    const [{ name, missions }] = standardPack.operations as [any];
    set([...SCENE, 'title'], 'Elsewhere');
    set(['summary'], 'Shorter.');
    const changes = () => packFormat.changes(standardPack, editedPack()).map(({ text }) => text);
    expect(changes()).toEqual([`${name}: summary changed`, `${name}: ${missions[0].title}: Changed scene: Elsewhere`]);
    revertChange(packEditor, 1);
    expect(changes()).toEqual([`${name}: summary changed`]);
  });

  test('another pack for battles is one change', () => {
    setField(packEditor, ['table'], { ...standardPack.table, id: 'mine', name: 'Mine', rosters: [] });
    expect(packFormat.changes(standardPack, editedPack())).toMatchObject([
      { text: expect.stringMatching(/battles: .* → Mine$/) },
    ]);
    revertChange(packEditor, 0);
    expect(editedPack().table).toEqual(standardPack.table);
  });

  test('N26: a running campaign keeps its own copy', () => {
    openSample();
    startDealt(editedPack(), { operation: 'fever-boat', trial: { at: 'landing', level: 2, marks: {}, reserves: [] } });
    const [match] = vi.mocked(openAtTable).mock.lastCall as [any];
    const saved = writeSave(match.save);
    set([...SCENE, 'approaches', 0, 'label'], 'Shout');
    openAt(SCENE);
    deletePlace(open());
    expect(operationText(open().operation)).not.toContain('The Landing');
    expect(writeSave(match.save)).toBe(saved);
    expect(match.pack.operations).toEqual([readOperation(SAMPLE_OPERATION).value]);
  });
});

describe('a dropped file', () => {
  test('goes into the open pack once, and beside its namesake if it differs', async () => {
    for (const text of [EXAMPLE_OPERATION, EXAMPLE_OPERATION, exampleWith(['tonight', 'today'])]) await drop(text);
    expect(editedPack().operations.slice(1)).toMatchObject([
      { id: 'last-ferry', name: 'The Last Ferry' },
      { id: expect.stringMatching(/^last-ferry-/), name: 'The Last Ferry 2' },
    ]);
  });

  test.each([
    [exampleWith(['"start": "landing"', '"start": "fight"']), 'The scene "The Landing" cannot be reached.'],
    [exampleWith(['"label"', '"lable"']), 'Did you mean "label"?'],
    [exampleWith(['"system": "campaign",', '']), 'must have "system": "campaign"'],
    [EXAMPLE_OPERATION.slice(0, 900), 'cut off'],
  ])('changes nothing if it is bad: %#', async (text, words) => {
    await drop(text);
    expect(useReceipt.getState().receipt).toMatchObject({ arrivals: [], refusals: [expect.stringContaining(words)] });
    expect(editedPack()).toBe(standardPack);
  });
});

describe('the graph', () => {
  test('has a mission’s scenes, its two ends and what follows, with failures apart', () => {
    const { nodes, edges } = missionGraph(readOperation(EXAMPLE_OPERATION).value, 0);
    expect(
      edges.map(({ from, to, failure }) => [nodes[from]!.id, failure ? 'fails to' : 'to', nodes[to]!.id].join(' ')),
    ).toEqual([
      'crossing to landing',
      'landing to won',
      'landing fails to fight',
      'landing to fight',
      'fight to won',
      'fight fails to lost',
      'won to over',
      'lost fails to morning',
    ]);
  });

  test('puts no node over another, and passes each edge through every row between its ends', () => {
    const operation = standardPack.operations[0]!;
    for (const graph of [
      operationGraph(operation),
      ...operation.missions.map((_, at) => missionGraph(operation, at)),
    ]) {
      const { spots, routes } = layoutOf(graph);
      const all = [...new Set([...spots, ...routes.flatMap((route) => route.spots)])];
      const overlaps = all.filter((a) =>
        all.some((b) => a !== b && a.row === b.row && 2 * Math.abs(a.x - b.x) < a.width + b.width - 1e-9),
      );
      expect(overlaps).toHaveLength(0);
      for (const route of routes.filter(({ edge }) => edge.from !== edge.to))
        expect(route.spots.map(({ row }) => row - route.spots[0]!.row)).toEqual([...route.spots.keys()]);
    }
  });
});
