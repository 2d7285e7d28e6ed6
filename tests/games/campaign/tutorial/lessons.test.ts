import { expect, test } from 'vitest';
import { checkOdds } from '../../../../src/engine/campaign/checks/odds';
import { operationFaults } from '../../../../src/engine/campaign/operation/faults';
import { campaignRules } from '../../../../src/engine/campaign/rules';
import { LESSONS } from '../../../../src/games/campaign/tutorial/lessons';
import { ODELL, tutorialPack, WREN } from '../../../../src/games/campaign/tutorial/staging';
import { eventsOf } from '../../../../src/saves/match';
import { canUndo } from '../../../../src/saves/undo';
import { percent } from '../../../../src/saves/words';
import { fits, playScript } from '../../../../src/store/tutorial/lesson';

function played(place: number, steps = LESSONS[place]!.steps) {
  const start = LESSONS[place]!.stage();
  const { state, save } = playScript(start, steps);
  const events = eventsOf(save.record.slice(start.save.record.length));
  return { ...state, of: (type: string) => events.filter((event) => event.type === type) };
}

test('the tutorial’s operation is sound', () =>
  expect(operationFaults(tutorialPack, tutorialPack.operations[0]!)).toEqual([]));

test('every rule number that a card quotes holds', () => {
  const { check, pilot, harm } = tutorialPack.numbers;
  const cards = LESSONS.flatMap(({ steps }) => steps.map(({ tell }) => tell)).join(' ');
  for (const quote of [
    `${check.target} or more succeeds: ${percent(checkOdds(check, 0, 0, 'normal').success)} for anyone`,
    `a trigger that fits, for +${pilot.triggerStep}`,
    `which is ${harm.slight} of a pilot’s ${pilot.hp} HP. Wren’s armor would take ${pilot.armor} off`,
    `succeeds on ${check.target}, but has its consequence anyway under ${check.high}`,
  ])
    expect(cards).toContain(quote);
});

test.for(LESSONS)('$title plays through, on its own dice', ({ stage, steps }) => {
  const start = stage();
  expect(canUndo(start)).toBe(false);
  const record = playScript(start, steps).save.record.slice(start.save.record.length);
  expect(record.map(({ dice }) => dice)).toEqual(steps.map(({ rolls = {} }) => Object.values(rolls).flat().length));
});

test.for([0, 1])('lesson %i ends alike whoever helps', (place) => {
  const { stage, steps } = LESSONS[place]!;
  const { scene, pilots } = played(place);
  for (const [taken, step] of steps.entries()) {
    if (!step.allows) continue;
    const match = playScript(stage(), steps.slice(0, taken));
    const allowed = campaignRules.options(match, campaignRules.pending(match)!).filter((option) => fits(step, option));
    expect(allowed.length).toBeGreaterThan(1);
    for (const answer of allowed)
      expect(played(place, steps.with(taken, { ...step, answer }))).toMatchObject({ scene, pilots });
  }
});

test('in the first lesson one way closes, and another leads on', () => {
  const { of, scene } = played(0);
  expect(of('checkEnded')).toMatchObject([{ success: false }, { success: true }]);
  expect(scene?.id).toBe('chain');
});

test('in the second a push succeeds at a price, and the challenge goes to its last round', () => {
  const { of } = played(1);
  expect(of('checkRolled').at(-1)).toMatchObject({ attempt: { pushed: true, roll: { success: true, costly: true } } });
  expect(of('harmed')).toMatchObject([{ pilot: WREN, amount: 1 }]);
  expect(of('roundRolled').map(({ round }: any) => round.won)).toEqual([true, false, true]);
});

test('in the third a reserve is won and spent, and a rest mends Odell and his mech', () => {
  const { of, pilots, scene } = played(2);
  expect(of('harmed')).toMatchObject([{ pilot: ODELL }]);
  expect(of('reserveGone')).toMatchObject([{ name: 'Tracking', how: 'spent' }]);
  expect(pilots[ODELL]).toMatchObject({ hp: 6, repairsSpent: 1 });
  expect([pilots[ODELL]!.wear.damage, scene?.id]).toEqual([{}, 'hut']);
});
