import { expect, test } from 'vitest';
import { campaign } from '../../../../src/games/campaign/files/game';
import { standardPack } from '../../../../src/games/campaign/files/standardPack';
import { type Batch, batchFaults } from '../../../../src/games/campaign/trials/batch';
import { campaignTrials as trials } from '../../../../src/games/campaign/trials/trials';
import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { openSave } from '../../../../src/saves/openSave';
import { readSaveOf } from '../../../../src/saves/readFile';
import { writeSave } from '../../../../src/saves/save';
import { pairsIn } from '../../../../src/sim/batch';
import { recordGame } from '../../../../src/sim/playGame';
import { playPairs } from '../../../../src/sim/tally';
import { page, way } from '../../../support/campaignGame';
import { batchOf, toyPack } from './toy';

const summaryOf = (batch: Batch) => trials.summary(batch, playPairs(trials, batch, 0, pairsIn(batch)));
const fighting = toyPack(page('gate', [way('on', 'skirmish')]), page('attic', [way('on', 'won')]));
const fleeing = toyPack(page('gate', [way('on', 'lost')]));

test('a batch counts endings, scenes and battles', () => {
  expect(summaryOf(batchOf(fighting))).toMatchObject({
    ...{ games: 2, failed: 0, endings: { good: 2, bad: 0 }, scenes: 2, scenesReached: 1, battleWinRate: 1 },
    unreached: [{ id: 'attic', name: 'attic' }],
    battles: [{ id: 'skirmish', games: 2, wins: 2 }],
    verdict: 'Bots reached 1 of 2 scenes and 1 of 2 endings, and won 100.0% of 2 battles.',
  });
});

test('a second pack is played on the same seeds, and compared', () => {
  const { against, comparison } = summaryOf(batchOf(fighting, { against: fleeing }));
  expect(against).toMatchObject({ endings: { good: 0, bad: 2 }, battleWinRate: null });
  expect(comparison?.changes).toContainEqual(expect.objectContaining({ figure: 'endings.bad', before: 0, after: 1 }));
});

test('an operation that stalls is a failed game, which names the scene', () => {
  const { heard } = trials.observe(batchOf(fighting), { game: 1, edition: 0, failure: null, winner: null });
  heard({ type: 'goOn' }, [{ type: 'sceneEntered', scene: { id: 'gate', title: 'The gate', text: [] } }]);
  expect(() => heard({ type: 'goOn' }, [{ type: 'stalled' }])).toThrow('The operation stalled at "The gate"');
});

test('a pack without the operation is refused by name', () => {
  expect(batchFaults(batchOf(standardPack, { against: { ...fleeing, name: 'Mine' } }))).toEqual([
    'Mine does not have that operation.',
  ]);
});

test.each(['random', 'veteran'] as const)(
  '%s plays the standard operation out, and its save holds its battles',
  (name) => {
    const { outcome, save } = recordGame(trials, batchOf(standardPack, { bots: [{ name }, { name }] }), 1);
    expect(outcome.failure).toBeNull();
    expect(outcome.missions).toHaveLength(5);
    const match = readSaveOf(campaign, writeSave(save!));
    expect(match.state.ending?.id).toBe(outcome.ending);
    const concluded = match.save.inner?.map((inner) =>
      campaign.holder?.conclusion(openSave(ironsprue, inner.save as never)),
    );
    expect(concluded).not.toEqual([]);
    expect(concluded).toEqual(save!.record.map(({ command }) => command).filter(({ type }) => type === 'endBattle'));
  },
);
