import { open } from '../../../store/match/table';
import { expect, test } from 'vitest';
import { isUnplanned, Planner } from '../../../../src/games/ironsprue/table/planning';
import { takeBack } from '../../../../src/store/match/commands';
import { endReplay, seek } from '../../../../src/store/match/playback';
import { after, BOOST, BOT_SECOND, duel, END, FIRE, TWO_BOTS, WALK } from '../../../support/matches';

function planned(match) {
  const table = open(match);
  const planner = new Planner(table.store);
  return { table, planner, plan: () => planner.getPlanning().plan };
}

test('a command, an undo, and the start and end of a replay each clear the plan', () => {
  const { table, planner, plan } = planned(duel());
  for (const change of [() => table.give(BOOST), takeBack, (store) => seek(store, 1), endReplay]) {
    planner.amend({ target: 1 });
    change(table.store);
    expect(plan().target).toBeUndefined();
  }
});

test('a refused command, and a command in another match, leave it', () => {
  const { table, planner, plan } = planned(duel());
  planner.amend({ target: 1 });
  table.give({ type: 'pass' });
  planned(duel()).table.give(BOOST);
  expect(plan().target).toBe(1);
});

test('a plan that an Overwatch interrupts is offered again afterwards, less its move, and only once', () => {
  const { table, planner, plan } = planned(duel({ watched: true }));
  planner.amend({ stops: WALK.route, action: 'fire', target: 1 });
  planner.give(table.match.state, [WALK, FIRE], plan());
  expect(plan().action).toBeUndefined();
  table.give({ type: 'pass' });
  expect(plan()).toMatchObject({ stops: [], action: 'fire', target: 1, interrupted: true });
  expect(isUnplanned(plan())).toBe(true);
  table.give(BOOST);
  expect(plan().action).toBeUndefined();
});

test.each([
  ['stays open while bots play on', TWO_BOTS, 0],
  ['closes when a person is asked', BOT_SECOND, null],
])('an inspected mech %s', (_, seats, inspected) => {
  const { table, planner } = planned(after(duel({ seats }), END));
  planner.inspect(0);
  table.give(END);
  expect(planner.getPlanning().inspected).toBe(inspected);
});
