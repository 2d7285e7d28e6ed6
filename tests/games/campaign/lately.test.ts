import { expect, test } from 'vitest';
import { campaign } from '../../../src/games/campaign/files/game';
import { usualChoice } from '../../../src/games/campaign/table/check/choice';
import { latelyOf, type PageEvent } from '../../../src/games/campaign/words/lately';
import { logOf } from '../../../src/games/campaign/words/log';
import { eventsOf, newMatch } from '../../../src/saves/match';
import { BEGIN, mission, packWith, page, SLIGHT, terms, way, withGm } from '../../support/campaignGame';
import { accepted, after, begun } from '../../support/campaignMatches';

const GO_ON = { type: 'goOn' } as const;
const take = (approach: string) => ({ type: 'takeApproach', approach }) as const;
const SCENES = [
  page('gate', [
    way('climb', 'yard', { check: { consequence: SLIGHT }, failure: { text: ['You fall in.'], next: 'yard' } }),
    way('look', undefined, { success: { text: ['It is high.'] } }),
  ]),
  page('yard', [
    way('camp', undefined, {
      success: { effects: [{ kind: 'damage', part: 'legs', amount: 1 }, { kind: 'rest' }] },
    }),
    way('leave', 'won'),
  ]),
];

/** At the gate, where every roll fails. */
function atGate() {
  const pack = structuredClone(packWith(mission('one', SCENES)));
  pack.numbers.check = { target: 40, high: 50 };
  const facts = { id: 'gate', seed: 'gate', begunAt: '2030-01-01T00:00:00Z' };
  return after(accepted(newMatch(campaign, pack, { ...BEGIN, operation: 'test' }, facts)), GO_ON, GO_ON);
}

function told({ pack, save }: ReturnType<typeof atGate>, opened: PageEvent = 'sceneEntered') {
  const events = eventsOf(save.record);
  const lately = latelyOf(logOf(pack, events), events, opened);
  return [lately.before, lately.after].map((lines) => lines.map(({ event }) => event.type));
}

test('what happens within a scene is told below it, until the next choice', () => {
  const looked = after(atGate(), take('look'));
  expect(told(looked)).toEqual([[], ['approachTaken', 'told']]);
  expect(told(after(looked, take('climb'), { type: 'stepBack' }))).toEqual(told(looked));
});

test('a check’s choice and both its rolls lead into the next scene, and are not told while it is open', () => {
  const failed = after(atGate(), take('climb'), { type: 'roll', pilot: 0, helpers: [] });
  expect(told(failed)).toEqual([[], []]);
  const pushed = after(failed, { type: 'push' });
  const led = ['approachTaken', 'checkRolled', 'checkRolled', 'told', 'harmed', 'told', 'rattled', 'told'];
  expect(told(pushed)).toEqual([led, []]);
  expect(told(after(pushed, { type: 'narrate', by: 'players', text: 'Ow.' }))).toEqual([led, ['told']]);
});

test('the last repair, which ends a rest, is told on the next page', () => {
  const inYard = after(atGate(), take('climb'), { type: 'roll', pilot: 0, helpers: [] }, { type: 'acceptFailure' });
  const repair = (pilot: number) => ({ type: 'repair', pilot, part: 'legs' }) as const;
  const resting = after(inYard, take('camp'), repair(0), repair(1));
  expect(told(resting).flat()).not.toContain('repaired');
  expect(told(after(resting, repair(2)))).toEqual([[], ['repaired']]);
});

test('a check opens with the pilot who is likeliest once helped', () => {
  const game = withGm();
  const [{ background }, { triggers }] = game.state.pilots;
  // Alone, 1 Accuracy beats +2. With a helper's Accuracy as well, it does not.
  game.with(0, { triggers: [] }).with(2, { triggers: [] });
  game.with(1, { background: game.pack.backgrounds.find(({ id }) => id !== background)!.id });
  game.call({ backgrounds: [background], triggers: [triggers[0].trigger] }, [0, 1]);
  expect(usualChoice(game, game.state.check)).toEqual({ pilot: 1, helpers: [0] });
});

test('a GM’s check stands beside the last lines of the mission', () => {
  const tellings = ['One.', 'Two.', 'Three.', 'Four.', 'Five.', 'Six.'].map(
    (text) => ({ type: 'narrate', by: 'gm', text }) as const,
  );
  const call = { type: 'callCheck', task: 'Climb', terms: terms(), among: [0] };
  const { pack, save } = after(begun('gm', null), ...tellings, call as any);
  const events = eventsOf(save.record);
  expect(latelyOf(logOf(pack, events), events).before.map(({ text }) => text)).toEqual([
    ...tellings.slice(1).map(({ text }) => text),
    'The GM calls for a check: Climb.',
  ]);
});

test('a check opens with one helper, who is never a badly hurt pilot if helpers share harm', () => {
  const game = withGm().call();
  expect(usualChoice(game, game.state.check)).toEqual({ pilot: 0, helpers: [1] });
  game.with(1, { hp: 3 }).with(2, { hp: 2 });
  expect(usualChoice(game, game.state.check)).toEqual({ pilot: 0, helpers: [] });
});
