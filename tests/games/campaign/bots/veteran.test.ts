import { expect, test } from 'vitest';
import type { Pack } from '../../../../src/engine/campaign/pack/pack';
import type { Campaign } from '../../../../src/engine/campaign/types';
import { campaignTrials } from '../../../../src/games/campaign/trials/trials';
import type { RecordEntry } from '../../../../src/saves/save';
import { playGame } from '../../../../src/sim/playGame';
import { page, way } from '../../../support/campaignGame';
import { batchOf, toyPack } from '../trials/toy';

const GAMES = 40;

function commandsUnder(pack: Pack) {
  const record: RecordEntry<Campaign>[] = [];
  for (let game = 1; game <= GAMES; game++)
    expect(playGame(campaignTrials, batchOf(pack), game, 0, record).failure).toBeNull();
  return record.map(({ command }) => command);
}

const taken = (pack: Pack) =>
  commandsUnder(pack).flatMap((each) => (each.type === 'takeApproach' ? each.approach : []));
const types = (pack: Pack) => commandsUnder(pack).map(({ type }) => type);

const tried = (id: string, terms: object, next = 'won') =>
  way(id, next, { check: { consequence: { text: 'Oh.' }, ...terms }, failure: { next } });
const gate = (...approaches: object[]) => toyPack(page('gate', approaches));
const after = (effects: object[], ...approaches: object[]) =>
  toyPack(page('gate', [way('in', 'hall', { success: { effects, next: 'hall' } })]), page('hall', approaches));

test('it favours good odds, and still varies', () => {
  const approaches = taken(gate(tried('easy', { accuracy: 3 }), tried('hard', { stakes: 'heroic' })));
  const hard = approaches.filter((id) => id === 'hard').length;
  expect(hard).toBeGreaterThan(0);
  expect(hard).toBeLessThan(GAMES / 3);
});

test('it does not look at where an approach leads', () => {
  const fork = (left: string, right: string) => gate(tried('left', {}, left), tried('right', {}, right));
  expect(taken(fork('won', 'lost'))).toEqual(taken(fork('lost', 'won')));
});

test('it pushes for a small risk, and not at long odds for its life', () => {
  const pushing = (effect: object) =>
    gate(tried('leap', { difficulty: 5, worse: { text: 'Oh dear.', effects: [effect] } }));
  expect(types(pushing({ kind: 'rattle' }))).not.toContain('acceptFailure');
  const answers = types(pushing({ kind: 'harm', grade: 'catastrophic' }));
  expect(answers).toContain('acceptFailure');
  expect(answers).not.toContain('push');
});

test('it spares a check with a reserve that can', () => {
  const answers = types(after([{ kind: 'reserve', reserve: 'spare' }], tried('sneak', { sparedBy: ['spare'] })));
  expect(answers).toContain('spare');
  expect(answers).not.toContain('roll');
});

test('in a rest it mends real damage, and leaves a scratch', () => {
  const damage = [
    { kind: 'damage', part: 'legs', amount: 6 },
    { kind: 'damage', part: 'core', amount: 1 },
  ];
  const repairs = commandsUnder(after([...damage, { kind: 'rest' }], way('out', 'won'))).filter(
    (each) => each.type === 'repair',
  );
  expect(repairs.map(({ part }) => part)).toEqual(Array(3 * GAMES).fill('legs'));
});
