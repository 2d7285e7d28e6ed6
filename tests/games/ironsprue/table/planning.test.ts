import { open } from '../../../store/match/table';
import { expect, test } from 'vitest';
import { amend, inspect, isUnplanned, usePlanning } from '../../../../src/games/ironsprue/table/planning';
import { give, giveForBot, takeBack } from '../../../../src/store/match';
import { after, BOOST, BOT_SECOND, duel, END, FIRE, TWO_BOTS, WALK } from '../../../support/matches';

const planning = () => usePlanning.getState();

test('a command and an undo each clear the plan', () => {
  const table = open(duel());
  for (const change of [() => table.give(BOOST), () => takeBack()]) {
    amend({ target: 1 });
    change();
    expect(planning().plan.target).toBeUndefined();
  }
});

test('a plan that an Overwatch interrupts is offered again afterwards, less its move, and only once', () => {
  const table = open(duel({ watched: true }));
  amend({ stops: WALK.route, action: 'fire', target: 1 });
  give(1, [WALK, FIRE], { plan: planning().plan });
  expect(planning().plan.action).toBeUndefined();
  table.give({ type: 'pass' });
  expect(planning().plan).toMatchObject({ stops: [], action: 'fire', target: 1, interrupted: true });
  expect(isUnplanned(planning().plan)).toBe(true);
  table.give(BOOST);
  expect(planning().plan.action).toBeUndefined();
});

test('an inspected mech stays open while bots play on, and closes when a person is asked', () => {
  for (const [seats, inspected] of [
    [TWO_BOTS, 0],
    [BOT_SECOND, null],
  ]) {
    const table = open(after(duel({ seats }), END));
    inspect(0);
    giveForBot(table.match.save.record, END);
    expect(planning().inspected).toBe(inspected);
  }
});
