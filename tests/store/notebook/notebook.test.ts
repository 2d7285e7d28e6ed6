import { emptyStorage } from '../../support/storage';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { ironsprue } from '../../../src/games/ironsprue/files/game';
import { ironsprueTrials } from '../../../src/games/ironsprue/trials/trials';
import { writeBackup } from '../../../src/saves/backup';
import { pairFigures } from '../../../src/sim/compareRuns';
import { readRun, withPacks, writeRun } from '../../../src/sim/runFile';
import { whenSaved } from '../../../src/store/autosave';
import { download } from '../../../src/store/files';
import { bringBack, useDeleted } from '../../../src/store/library/deleted';
import { backUp } from '../../../src/store/library/exporting';
import { importFiles } from '../../../src/store/library/importing';
import { receiptText, useReceipt } from '../../../src/store/library/receipt';
import { runContents } from '../../../src/store/notebook/contents';
import { deleteRun, fetchRun } from '../../../src/store/notebook/notebook';
import { isCurrent, packsOf } from '../../../src/store/notebook/reopening';
import { runWriter, writeNote } from '../../../src/store/notebook/storing';
import { listings, putFile } from '../../../src/store/storage';
import { call } from '../../cli/call';

vi.mock('../../../src/store/files', async (original) => ({ ...(await original<object>()), download: vi.fn() }));
beforeEach(() => void vi.clearAllMocks());

const PATH = 'tests/saves/notebook/batch.json';
const FROZEN = readFileSync(PATH, 'utf8');
const RUN = readRun(FROZEN);
const HEADLINE = 'Rounds in a game: down from 6.67 to 2.00';

async function imported(text: string) {
  await importFiles([new File([text], 'file.json')]);
  const { receipt } = useReceipt.getState();
  return receipt!.refusals[0] ?? receiptText(receipt!);
}

/** As a tab does that has played this many games of the run. */
async function store(played: number, id = RUN.id) {
  const source = { system: RUN.system, tool: 'batch', packFormat: { standard: RUN.packs[0], changes: () => [] } };
  const { asked, seed, packs, headline, text, figures } = RUN;
  const account = { asked, seed, packs, headline, text, figures };
  const state = { question: {}, account, work: played, played, games: 100, finished: false };
  runWriter(source, { id, begunAt: '2030-01-01T00:00:00Z' }, () => state)(false);
  await whenSaved();
}

test('a version-1 run opens with its result and packs, and can be played again but not continued', async () => {
  expect(RUN).toMatchObject({ headline: HEADLINE, played: 60, changes: ['Rounds in a game: 7 → 2'] });
  expect(RUN.figures).toContainEqual(expect.objectContaining({ name: 'Rounds in a game', value: 2 }));
  expect(isCurrent(RUN)).toBe(false);
  const batch = ironsprueTrials.batchSchema.parse(withPacks(RUN.question, packsOf(ironsprue, RUN)));
  expect(batch).toMatchObject({ games: 30, seed: '1', pack: { name: 'Standard' }, against: { name: 'My pack' } });
  expect(JSON.parse((await call('check', PATH, '--json')).out)).toMatchObject({ kind: 'run', headline: HEADLINE });
});

test.each([
  [FROZEN.replace('"name":"Rifle"', '"name":"Gun"'), 'changed after it was played'],
  [FROZEN.replace('"version":1', '"version":2'), 'from a newer Ironsprue'],
  [FROZEN.replace('"played":60', '"played":"60"'), 'At played'],
  [FROZEN.slice(0, 5000), 'cut off'],
])('a bad run is refused with its cause, and stores nothing: %#', async (text, cause) => {
  expect(await imported(text)).toContain(cause);
  expect(await listings('runs')).toEqual([]);
});

test('a backup holds runs, damaged ones too, and restoring it twice adds no copies', async () => {
  const damaged = { title: 'Half a run', savedAt: 5, text: FROZEN.slice(0, 5000) };
  await imported(FROZEN);
  await imported(writeBackup({ games: [], rosters: [], packs: [], runs: [damaged] })[0]);
  await writeNote(RUN.id, 'Too short', '');
  await backUp();
  await emptyStorage();
  const backup = vi.mocked(download).mock.calls[0][1] as string;
  expect(await imported(backup)).toBe('Added 2 runs. Set aside as damaged: 1 run.');
  expect(await imported(backup)).toBe('Nothing was added. Here already: 2 runs.');
  expect(await fetchRun(RUN.id)).toEqual({ ...RUN, note: 'Too short' });
});

test('of two states of a run that arrive, the further is kept, with both notes', async () => {
  const states = [
    { ...RUN, played: 20, finished: false, note: 'Early' },
    { ...RUN, note: 'Late' },
  ].map(writeRun);
  for (const text of [...states, ...states]) await imported(text);
  expect(await listings('runs')).toHaveLength(1);
  expect(await fetchRun(RUN.id)).toMatchObject({ played: 60, note: 'Early\n\nLate' });
});

test('two tabs lose neither games nor notes', async () => {
  await store(10);
  await writeNote(RUN.id, 'One', '');
  await store(40);
  await store(20);
  expect(await writeNote(RUN.id, 'Two', '')).toBe('One\n\nTwo');
  expect(await fetchRun(RUN.id)).toMatchObject({ played: 40, note: 'One\n\nTwo' });
  await writeNote(RUN.id, '', 'One\n\nTwo');
  expect(await listings('runs')).toMatchObject([{ run: { played: 40, note: '' } }]);
});

test('a deleted run can be brought back whole', async () => {
  await imported(FROZEN);
  const key = await deleteRun(RUN.id);
  expect(await listings('runs')).toEqual([]);
  await bringBack(key!);
  expect(await fetchRun(RUN.id)).toEqual(RUN);
  expect(await listings('runs')).toMatchObject([{ run: { headline: HEADLINE } }]);
});

test('past a thousand runs, a new one moves the oldest without a note to Recently deleted', async () => {
  const contents = runContents(RUN);
  for (let at = 0; at < 1000; at++) {
    const run = { ...contents.run!, note: at === 0 ? 'Keep' : '' };
    await putFile('runs', { ...contents, text: '', run, key: `run ${at}`, revision: 1, savedAt: at });
  }
  await store(2, 'new');
  await vi.waitFor(() => expect(useDeleted.getState().files).toMatchObject([{ deleted: { key: 'run 1' } }]), 60_000);
  await whenSaved();
  expect(await listings('runs')).toHaveLength(1000);
});

test('two runs are compared by the figures that both have, and a gap is clear beyond their joined margins', () => {
  const share = (id, value, low, high) => ({ id, name: id, kind: 'share' as const, value, low, high });
  const first = [share('near', 0.5, 0.1, 0.53), share('far', 0.5, 0.47, 0.9), share('few', 0.1, null, null)];
  const second = [share('few', 0.9, 0.8, 1), share('far', 0.4, 0, 0.44), share('near', 0.54, 0.5, 0.9)];
  const pairs = pairFigures([...first, share('alone', 0.5, 0, 1)], second);
  expect(pairs.map(({ first, clearness }) => [first.id, clearness])).toEqual([
    ['far', expect.closeTo(2)],
    ['near', expect.closeTo(0.8)],
    ['few', null],
  ]);
});
