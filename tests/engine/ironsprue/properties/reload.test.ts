import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { newMatch, submit } from '../../../../src/saves/match';
import { readSave } from '../../../../src/saves/readFile';
import { writeSave } from '../../../../src/saves/save';
import { coveringMatches, expectEverythingIn } from './coverage';

test('ten matches, saved and reloaded at every decision, end like their uninterrupted twins', () => {
  const twins = coveringMatches();
  expect(twins.length).toBeGreaterThanOrEqual(10);
  expectEverythingIn(twins);
  for (const twin of twins) {
    const [first, ...rest] = twin.save.record;
    let { match } = newMatch(ironsprue, twin.save.pack, first.command as any, twin.save) as any;
    for (const { command } of rest) {
      const reloaded = readSave(writeSave(match.save));
      deepStrictEqual(reloaded.state, match.state);
      const outcome = submit(reloaded, reloaded.state.decisions, command);
      expect(outcome.refusal, `seed ${twin.save.seed}`).toBeNull();
      ({ match } = outcome as any);
    }
    expect(match.save.record).toEqual(twin.save.record);
    expect(match.state).toEqual(twin.state);
  }
});
