import { emptyGameCache } from '../../support/storage';
import { expect, test, vi } from 'vitest';
import { fromLetters, unpackJson } from '../../../src/saves/packedJson';
import { portionPlayer } from '../../../src/sim/studies/portionPlayer';
import type { Study } from '../../../src/sim/studies/study';
import type { Tally } from '../../../src/sim/tally';
import { startStudy, useStudyRun } from '../../../src/store/lab/studyStore';
import { fetchRun } from '../../../src/store/notebook/notebook';
import { raceLab, STANDARD } from '../../support/toyLab';
import { raceBatch, raceTrials } from '../../support/toyTrials';

// The hooks are read as plain functions.
vi.mock('zustand', async (original) => {
  const { createStore } = await original<typeof import('zustand')>();
  const bound = (store) => Object.assign((pick = (state) => state) => pick(store.getState()), store);
  return { createStore, create: (start) => (start ? bound(createStore(start)) : (later) => bound(createStore(later))) };
});
vi.mock('react', async (original) => ({ ...(await original<object>()), useEffect() {}, useEffectEvent: (it) => it }));

/** Compares the standard pack with each goal in turn. */
const goals = (afterEach: (done: number) => unknown = () => {}): Study<number[], Tally[]> => ({
  kind: 'sweep',
  gamesIn: ({ length }) => 20 * length,
  async run(question, { play, report }) {
    const tallies: Tally[] = [];
    for (const goal of question) {
      const batch = raceBatch('hare', 'hare', { games: 10, pack: STANDARD, against: { ...STANDARD, goal } });
      tallies.push(...(await play([{ batch, pairs: [0, 5] }])));
      report([...tallies]);
      afterEach(tallies.length);
    }
    return tallies;
  },
  account: (_, found) => ({
    ...{ asked: 'Goals', seed: 'race', packs: [STANDARD], text: '', figures: [] },
    headline: `${found?.length ?? 0} tried`,
  }),
});

test('a study is stored when it is cancelled, and goes on to the same findings with no game played twice', async () => {
  vi.stubGlobal('navigator', { hardwareConcurrency: 3 });
  await emptyGameCache();
  const lab = raceLab();
  const parts: any = { ...lab.parts, packEditor: { description: lab.parts.packFormat } };
  const shown: number[] = [];
  const study = goals((done) => {
    shown.push(run().findings!.length);
    if (done === 2 && shown.length === 2) run().cancel();
  });
  const run = () => useStudyRun(parts, study)!;
  const question = [8, 12, 16];
  startStudy(parts, study, question);
  await vi.waitFor(() => expect(run().state).toBe('stopped'), 60_000);
  expect(await fetchRun(run().id)).toMatchObject({ played: 40, games: 60, finished: false, headline: '2 tried' });

  run().resume();
  await vi.waitFor(() => expect(run().state).toBe('finished'), 60_000);
  const whole = await goals().run(question, { play: async (all) => portionPlayer(raceTrials)(all), report() {} });
  const stored = await fetchRun(run().id);
  expect(stored).toMatchObject({ played: 60, finished: true, headline: '3 tried', question });
  expect(unpackJson(fromLetters(stored.work))).toEqual({ findings: whole, played: 60, reused: 20 });
  expect([lab.begun(), shown]).toEqual([40, [1, 2, 2, 2, 3]]);
});
