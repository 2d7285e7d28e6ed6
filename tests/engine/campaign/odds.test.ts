import { expect, test } from 'vitest';
import { previewPush, previewRoll, previewRound } from '../../../src/engine/campaign/checks/preview';
import { campaignRules } from '../../../src/engine/campaign/rules';
import type { Dice } from '../../../src/engine/core/dice';
import { type CampaignGame, withGm } from '../../support/campaignGame';
import { everyWay } from '../../support/everyWay';

const STAKES = ['normal', 'risky', 'heroic'] as const;
const consequence = { text: 'It costs.' };

/** The real rules' chances, giving `command` and then `rest` until the check ends. */
function resolved(game: CampaignGame, command: any, rest: any) {
  const odds = { success: 0, consequence: 0 };
  const check = (dice: Dice) => {
    const play = { pack: game.pack, state: campaignRules.copy(game.state), dice, events: [] as any[] };
    for (let next = command; play.state.check; next = rest) campaignRules.perform(play, next);
    return play.events;
  };
  for (const [events, chance] of everyWay(check)) {
    if (events.some(({ type, success }) => type === 'checkEnded' && success)) odds.success += chance;
    if (events.some(({ by }) => by === 'consequence')) odds.consequence += chance;
  }
  return { success: expect.closeTo(odds.success, 9), consequence: expect.closeTo(odds.consequence, 9) };
}

const ACCEPT = { type: 'acceptFailure' };
const ROUND = { type: 'rollRound' };

test.each(STAKES)('a %s check’s odds are the resolver’s', (stakes) => {
  for (const [accuracy, difficulty] of [
    [0, 0],
    [2, 0],
    [0, 1],
    [1, 3],
  ]) {
    const game = withGm().call({ stakes, accuracy, difficulty, triggers: ['talk'], consequence });
    expect(previewRoll(game, game.state.check.terms, 0).odds).toEqual(
      resolved(game, { type: 'roll', pilot: 0, helpers: [] }, ACCEPT),
    );
  }
});

test.each(['normal', 'risky'] as const)('the odds of pushing a %s check are the resolver’s', (stakes) => {
  const game = withGm()
    .call({ stakes, triggers: ['talk'], consequence })
    .roll({ check: 1, accuracy: 1 }, { helpers: [1] });
  expect(previewPush(game)!.odds).toEqual(resolved(game, { type: 'push' }, ACCEPT));
});

test.each(STAKES)('a %s challenge’s odds are the resolver’s, at its start and part way', (stakes) => {
  const group = withGm()
    .with(1, { rattled: true })
    .call({ kind: 'group', stakes, triggers: ['talk'], consequence }, [0, 1]);
  expect(previewRound(group, group.state.check).odds).toEqual(resolved(group, ROUND, ROUND));
  const extended = () =>
    withGm().call({ kind: 'extended', rounds: ['a', 'b', 'c'], stakes, triggers: ['talk'], consequence }, [0]);
  const rattled = extended().do(ROUND, { check: 20 }).with(0, { rattled: true });
  for (const game of [extended(), rattled, extended().do(ROUND, { check: 12 }), extended().do(ROUND, { check: 1 })])
    expect(previewRound(game, game.state.check).odds).toEqual(resolved(game, ROUND, ROUND));
});
