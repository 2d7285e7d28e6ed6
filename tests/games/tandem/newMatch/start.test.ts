import '../../../support/page';
import { afterEach, expect, test, vi } from 'vitest';
import { pendingDecision } from '../../../../src/engine/tandem/flow/decision';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { rulesFor, useMatchForm } from '../../../../src/games/tandem/newMatch/matchForm';
import { playDealtCareer, playDealtDuel, startMatch, USUAL_SETUP } from '../../../../src/games/tandem/newMatch/start';
import { closeMatch, useOpenMatch } from '../../../../src/store/openMatch';

vi.mock('../../../../src/store/screen', () => ({ goTo: vi.fn() }));
afterEach(closeMatch);

const opened = (): any => useOpenMatch.getState()?.getState().match;

test('a quick game opens at the first declaration, with four crews that have names of their own and Orders', () => {
  playDealtDuel(standardPack, {});
  const { crews, units } = opened().state;
  expect(pendingDecision(opened()).kind).toBe('declare');
  expect(new Set(crews.flatMap(({ plan }) => [plan.pilot.name, plan.operator.name])).size).toBe(8);
  expect(units.filter(({ orders, status }) => orders.length > 0 && status === 'standing')).toHaveLength(4);
});

test('a seed fixes what is dealt and drawn as well as the dice', () => {
  const [first, again, other] = [' one ', 'one', 'two'].map((seed) => {
    startMatch(standardPack, { ...USUAL_SETUP, dealt: true, level: 4, seed });
    return opened().save.record;
  });
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('a dealt career is against the bot, who is called the GM', () => {
  playDealtCareer(standardPack);
  expect(opened().state.players).toEqual([{ name: 'Ember' }, { name: 'The GM' }]);
  expect(opened().save.seats[1]).toEqual({ kind: 'bot', bot: 'veteran' });
});

test.each([
  ['two players of one name', standardPack, { names: ['Cobalt ', ''] }],
  ['a duel with no map', { ...standardPack, maps: standardPack.maps.filter(({ use }) => use !== 'duel') }, {}],
  ['a career with no missions', { ...standardPack, missions: [] }, { mode: 'career' as const }],
])('%s does not begin', (_, pack, setup) => {
  expect(startMatch(pack, { ...USUAL_SETUP, ...setup })).toBe(false);
  expect(opened()).toBeUndefined();
});

test('an option chosen for one pack does not carry over to another', () => {
  const { markedInDuels } = standardPack.options;
  const form = { ...useMatchForm.getState(), pack: standardPack.id, options: { markedInDuels: !markedInDuels } };
  expect(rulesFor(standardPack, form).options.markedInDuels).toBe(!markedInDuels);
  expect(rulesFor({ ...standardPack, id: 'other' }, form).options.markedInDuels).toBe(markedInDuels);
});
