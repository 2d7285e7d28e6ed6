import { expect, test } from 'vitest';
import { soak } from '../../../../src/cli/soakProgram';
import { fold } from '../../../../src/engine/core/step';
import type { Unit } from '../../../../src/engine/tandem/model/unit';
import { tandemRules } from '../../../../src/engine/tandem/rules';
import { checkState, eventChecker } from '../../../../src/games/tandem/trials/invariants';
import { soakGame } from '../../../../src/games/tandem/trials/soakGame';
import { eventsOf } from '../../../../src/saves/match';
import { captured, scratch } from '../../../cli/call';
import { BRIEF } from './batches';

test('random duels at every level end without a fault', () => {
  const results = Array.from({ length: 25 }, (_, at) => soakGame(BRIEF, `duel ${at}`));
  expect(results.flatMap(({ failure }) => failure ?? [])).toEqual([]);
  expect(new Set(results.map(({ state }) => state.level))).toEqual(new Set([0, 1, 2, 3, 4]));
});

test('every fiftieth seed is a career, which ends without a fault', () => {
  const results = ['49', '50', '100'].map((seed) => soakGame(BRIEF, seed));
  expect(results.map(({ state, failure }) => failure ?? state.mode)).toEqual(['duel', 'career', 'career']);
});

test.each<[RegExp, (units: Unit[]) => Partial<Unit>]>([
  [/stands with 0 Metal/, ([unit]) => ({ damage: unit.spec.metal })],
  [/has -1 Heat/, ([unit]) => ({ heatSpent: unit.spec.heat + 1 })],
  [/shares its square/, ([, other]) => ({ square: other.square })],
  [/stands where no mech can/, () => ({ square: 31 })],
  [/is held by nobody/, () => ({ held: { by: 9 } })],
])('the soak notices a mech that %s', (fault, damage) => {
  const { save } = soakGame(BRIEF, '1');
  const events = eventsOf(save.record);
  const state = fold(
    tandemRules,
    events.slice(
      0,
      events.findIndex(({ type }) => type === 'declared'),
    ),
  );
  checkState({ pack: BRIEF, state });
  Object.assign(state.units[0], damage(state.units));
  expect(() => checkState({ pack: BRIEF, state })).toThrow(fault);
});

test('the soak notices a second Action in a round', () => {
  const check = eventChecker();
  const acted = { type: 'acted', unit: 0, seat: 'pilot', action: 'aim', speed: 'swift' } as const;
  [acted, { type: 'roundBegan' as const, round: 2, ranking: [], first: 0 as const }, acted].forEach(check);
  expect(() => check(acted)).toThrow(/twice in a round/);
});

test('a failure in another game is told with the flags that play it again', async () => {
  const failing = (seed: string) => ({ ...soakGame(BRIEF, seed), failure: 'Planted.' });
  const run = (...args: string[]) =>
    captured((terminal) =>
      soak([`--saves=${scratch()}`, '--games=1', ...args], terminal, failing, [
        { system: 'tandem', modes: ['duel', 'career'], play: failing },
      ]),
    );
  const { out } = await run('--system=tandem', '--mode=duel', '--seed=3');
  expect(out).toContain('Again: npm run soak -- --system tandem --mode duel --games 1 --seed 3');
  expect(await run('--mode=duel')).toMatchObject({ code: 2, err: 'error: ironsprue has no --mode.\n' });
  expect(await run('--system=tandem', '--mode=x')).toMatchObject({
    code: 2,
    err: expect.stringMatching(/one of duel, career/),
  });
});
