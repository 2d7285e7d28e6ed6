import { expect, test } from 'vitest';
import { meltdownsDue } from '../../../../src/engine/overcharge/attack/meltdown';
import { placedFaults } from '../../../../src/engine/overcharge/pack/packFaults';
import { overchargeRules } from '../../../../src/engine/overcharge/rules';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { LESSONS } from '../../../../src/games/overcharge/tutorial/lessons';
import { OURS, THEIRS, tutorialPack } from '../../../../src/games/overcharge/tutorial/staging';
import { eventsOf } from '../../../../src/saves/match';
import { canUndo } from '../../../../src/saves/undo';
import { fits, playScript } from '../../../../src/store/tutorial/lesson';

function after(place: number, taken = Infinity) {
  const { stage, steps } = LESSONS[place]!;
  const start = stage();
  const match = playScript(start, steps.slice(0, taken));
  const events = eventsOf(match.save.record.slice(start.save.record.length));
  const told = (type: string) => events.filter((event) => event.type === type);
  return { match, told, units: match.state.units, turn: match.state.battle!.turn };
}

test('the lessons’ pack lacks only what a dealt duel needs: squads, and a symmetric map', () =>
  expect(placedFaults(tutorialPack).filter(({ message }) => !/ready-made squad|half turn/.test(message))).toEqual([]));

test.for([tutorialPack, standardPack])('the rule numbers on the cards are those of $name', ({ numbers }) => {
  const { turn, costs, actions, trauma, duel, onFoot, rodeo } = numbers;
  const cards = LESSONS.flatMap(({ steps, moral }) => [...steps.flatMap(({ tell, task }) => [tell, task]), moral]);
  for (const quote of [
    `A turn has ${turn.ap} action points`,
    `Each Move costs ${costs.move}`,
    `owes ${costs.reaction} AP`,
    `Overcharge gives ${actions.overchargeAp} AP for ${actions.overchargeHeat} Heat`,
    `A hit of ${trauma.damage} or more`,
    `removes ${actions.cooling} Heat for ${costs.cool} AP`,
    `A terminal scores ${duel.terminalPoints}`,
    `taken scores ${duel.mechPoints}`,
    `${onFoot.hp} HP and Speed ${onFoot.speed}`,
    `A ${rodeo.wins} takes its cockpit, a ${rodeo.dies} kills her`,
  ])
    expect(cards.join(' ')).toContain(quote);
});

test.for(LESSONS)('$title is played through, each step by its own side and on just its dice', ({ stage, steps }) => {
  expect(canUndo(stage())).toBe(false);
  steps.reduce((match, step) => {
    expect([overchargeRules.pending(match)?.side, fits(step, step.answer)]).toEqual([step.task ? 0 : 1, true]);
    const next = playScript(match, [step]);
    expect(next.save.record.at(-1)!.dice).toBe(Object.values(step.rolls ?? {}).flat().length);
    return next;
  }, stage());
});

test('the first has a Move in two pieces, a dodge, and a Reaction that is owed', () => {
  expect(after(0, 2).turn).toMatchObject({ ap: 0, speed: 3 });
  const { told, units } = after(0);
  expect(told('dodged')).toMatchObject([{ unit: OURS, total: 2, processing: 2 }]);
  expect(told('damaged')).toMatchObject([{ unit: THEIRS, hull: 1 }, { unit: OURS }, { unit: THEIRS }]);
  expect(units[THEIRS + 1]!.owed).toBe(1);
});

test('the second has trauma, a fall and a meltdown that Cool prevents', () => {
  expect([after(1, 1).turn!.ap, after(1, 1).units[OURS]!.heat, after(1, 2).turn!.ap]).toEqual([4, 3, 2]);
  const { told, units } = after(1, 3);
  expect(told('trauma')).toMatchObject([{ item: 'field-rifle' }]);
  expect(told('damaged').at(-1)).toMatchObject({ cause: 'fall', amount: 3 });
  expect(units[THEIRS]!.prone).toBe(true);
  expect([after(1, 7).units[OURS]!.heat, meltdownsDue(after(1, 7).match).length]).toEqual([5, 1]);
  expect(meltdownsDue(after(1).match)).toEqual([]);
});

test('in the third the terminal scores, and a Rodeo wins the duel', () => {
  expect(after(2, 7).match.state.battle!.score).toEqual([1, 0]);
  expect(after(2).match.state.result).toEqual({ winner: 0, cause: 'routed' });
});
