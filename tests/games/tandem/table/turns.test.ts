import { Desk } from './desk';
import { expect, test } from 'vitest';
import { squareAt } from '../../../../src/engine/core/square';
import { goalTags } from '../../../../src/games/tandem/table/board/goalTags';
import { hintOf } from '../../../../src/games/tandem/table/hints';
import { attackBest, cancel, turnShape } from '../../../../src/games/tandem/table/intents';
import { goalWords } from '../../../../src/games/tandem/table/panel/Briefing';
import { reachOf, tapSquare } from '../../../../src/games/tandem/table/picking';
import { useNotices } from '../../../../src/store/notice';
import { duel, mission } from '../../../support/tandemStage';

const pilot = (picture: string, speed: any, crews = {}, level = 0) =>
  new Desk(duel(picture, crews, { level }).turn('a', 'pilot', speed));
const operator = (picture: string, crews = {}, level = 0) =>
  new Desk(duel(picture, crews, { level }).turn('a', 'operator'));
const costs = (desk: Desk) => desk.draft.costs.map(({ name, heat }) => `${name} ${heat}`);
const notice = () => useNotices.getState().notices.at(-1)?.message;

test('a move and an attack are one confirmation, with the odds from the planned square', () => {
  const desk = pilot('a . . x', 'slow').click([2, 0]).click('x');
  expect(desk.draft.forecast!.odds.directHit).toBe(0.5);
  expect(desk.presses.confirm!.label).toBe('Move and attack');
  expect(desk.confirm().given).toMatchObject([{ type: 'move', free: false }, { weapon: 'beam-sword' }]);
});

test('T7: the Heat for a free move is planned when the Action needs it, and is named on the button', () => {
  const desk = pilot('a . . x', 'normal').click([2, 0]).click('x');
  expect(costs(desk)).toEqual(['Free move 1']);
  expect(desk.presses.confirm!.label).toBe('Move and attack, 1 Heat');
  expect(desk.amend({ free: false }).draft.choice!.item).toBe('punch');
  expect(costs(desk)).toEqual([]);
});

test('T7: moving only is never paid for on behalf of an Action that is dropped', () => {
  const desk = pilot('a . . x', 'normal').click([2, 0]).click('x');
  desk.presses.decline!.run();
  expect(desk.given).toMatchObject([{ type: 'move', free: false }]);
});

test('T7: a Swift Pilot is warned that a plain move leaves no Action, and a move after the Action is paid for', () => {
  expect(pilot('a . . x', 'swift').click([1, 0]).presses.confirm!.warning).toBe('No Action after');
  const desk = pilot('a . . x', 'swift').choose('aim').confirm().click([1, 0]);
  expect(desk.presses.confirm!.label).toBe('Move, 1 Heat');
});

test('T10: the last Heat is not suggested for a small gain, and is warned of', () => {
  const desk = pilot('a . . x', 'normal');
  desk.game.set('a', { heatSpent: 7 });
  expect(desk.click([2, 0]).click('x').draft.choice!.item).toBe('punch');
  expect(desk.choose('beam-sword').presses.confirm!.warning).toBe('Last Heat');
});

test('T28: Fast Hands is on the bill, and a free move is preferred to it', () => {
  expect(costs(pilot('a x', 'swift', {}, 2).choose('beam-sword'))).toEqual(['Fast Hands 2']);
  expect(costs(pilot('a . x', 'normal', {}, 2).click([1, 0]).choose('beam-sword'))).toEqual(['Free move 1']);
});

test('T24: Thrusters are used only where nothing else gets there, or when asked for', () => {
  const desk = pilot('a r r r r r . x', 'slow', { a: { additions: ['thrusters'] } }, 1);
  const { near, far } = reachOf(desk.view, []);
  expect([near.length, far.length]).toEqual([3, 6]);
  expect(costs(desk.click([2, 0]))).toEqual([]);
  expect(costs(desk.amend({ thrusters: true }))).toEqual(['Thrusters 1']);
  expect(costs(desk.amend({ thrusters: false }).click([5, 0]))).toEqual(['Thrusters 1']);
});

test('T21: a click on a distant enemy plans the way to it, with a Charge', () => {
  const { walk, forecast } = pilot('a . . . . . x\n. . . . . . .', 'slow').click('x').draft;
  expect([walk!.preview.straight, forecast!.plan.charge]).toEqual([5, 3]);
});

test('an enemy that cannot be reached gives its reason, and so does a square', () => {
  const desk = pilot('a . . . . . . . . . x', 'slow').click('x');
  expect(desk.draft.refusal!.code).toBe('outOfRange');
  expect(desk.confirm().given).toEqual([]);
  desk.click([9, 0]);
  expect(notice()).toBe('That is further than the mech’s Move of 7.');
});

test('F takes the enemy that is likeliest to fall, and a second F confirms', () => {
  const desk = pilot('x a y', 'normal');
  desk.game.set('y', { damage: 8 });
  attackBest(desk.view);
  attackBest(desk.view);
  expect(desk.given).toMatchObject([{ target: desk.game.mech('y') }]);
});

test('cancelling takes back the Action, and then the move', () => {
  const desk = pilot('a . . x', 'slow').click([2, 0]).click('x');
  cancel(desk.view);
  expect(desk.draft.label).toBe('Move');
  cancel(desk.view);
  expect(desk.draft.commands).toEqual([]);
});

test('an unused turn is ended only by a second press', () => {
  const desk = pilot('a . x', 'slow');
  desk.presses.decline!.run();
  expect(desk.given).toEqual([]);
  expect(desk.confirm().given).toEqual([{ type: 'endTurn' }]);
});

test('T12: standing up and an attack go together', () => {
  const desk = pilot('a x', 'normal');
  desk.game.set('a', { prone: true });
  desk.amend({ standing: true }).click('x');
  expect(desk.confirm().given).toMatchObject([{ type: 'standUp', free: true }, { weapon: 'beam-sword' }]);
});

test('T16: a Shove knocks prone unless the other result is chosen', () => {
  const desk = pilot('a x .', 'normal').choose('shove');
  expect(desk.draft.action).toMatchObject({ result: 'prone' });
  expect(desk.amend({ result: 'push' }).confirm().given).toMatchObject([{ type: 'shove', result: 'push' }]);
});

test('T19: a shape is turned and fixed, and a second tap calls it', () => {
  const desk = operator('a . . .\n. . . .\n. . . x', { a: { orders: ['movable-cover'] } }).choose('movable-cover');
  desk.amend({ heading: 'east' });
  turnShape(desk.view);
  tapSquare(desk.view, squareAt(2, 0), false, false);
  expect(desk.draft.area!.squares).toEqual([0, 1, 2].map((row) => squareAt(2, row)));
  tapSquare(desk.view, squareAt(2, 0), false, false);
  expect(desk.game.battle.ground.covers).toHaveLength(1);
});

test('T19: a strike is first suggested over an enemy, and a double press does not call it', () => {
  const desk = operator('a . . . . . x', { a: { orders: ['airstrike'] } })
    .choose('airstrike')
    .choose('airstrike');
  expect(desk.draft.area!.square).toBe(desk.game.unit('x').square);
  expect(desk.given).toEqual([]);
});

test('T20: a turret is attacked by a click on it', () => {
  const desk = operator('a . . x', { a: { orders: ['turret'] } })
    .choose('turret')
    .click([1, 0])
    .confirm();
  expect(desk.click([1, 0]).draft.action).toMatchObject({ target: { kind: 'turret' } });
});

test('T29: a Boost Jump must land, on an enemy or beside one for an attack', () => {
  const leapt = () =>
    operator('a . W . x .', { a: { custom: 'boost-jump' } }, 4)
      .choose('jump')
      .confirm();
  expect(leapt().presses).toEqual({});
  expect(leapt().click('x').confirm().given.at(-1)).toEqual({ type: 'land', square: squareAt(4, 0) });
  expect(leapt().click([3, 0]).click('x').presses.confirm!.label).toBe('Land and attack');
});

test('T29: a spare is of the chassis that is chosen', () => {
  const desk = operator('a . . x', {}, 1).choose('callSpare').click([1, 0]).amend({ chassis: 'bear' }).confirm();
  expect(desk.game.unit('a')).toMatchObject({ square: squareAt(1, 0), spec: { name: 'Bear' } });
});

test('T25: a mech moves to an exit and leaves in one confirmation', () => {
  const desk = new Desk(mission('a . E\nb . x').turn('a', 'pilot')).click([2, 0]).amend({ leaving: true });
  expect(desk.confirm().game.unit('a').status).toBe('left');
});

test('a suggested way to one enemy gives way to the next, and goes with the attack', () => {
  const desk = pilot('x . . a . . y', 'slow').choose('beam-sword');
  expect(desk.draft.label).toBe('Move and attack');
  expect([desk.click('y').draft.walk!.end, desk.click('x').draft.walk!.end]).toEqual([5, 1]);
  cancel(desk.view);
  expect(desk.draft.commands).toEqual([]);
});

test('T25: leaving is warned of while the goal is unmet, unless to leave is the goal', () => {
  const warning = (kind: any) =>
    new Desk(mission('a . E\nb . x', {}, { battle: { goal: { kind } } }).turn('a', 'pilot'))
      .click([2, 0])
      .amend({ leaving: true }).presses.confirm!.warning;
  expect(['defeat', 'escape'].map(warning)).toEqual(['Goal not met', undefined]);
});

test('T25: once a battle is over, nothing points to the way out', () => {
  const game = mission('a x E\nb . .', { x: { metal: 1 } }, { battles: 2 }).turn('a', 'pilot');
  game.set('a', { damage: 1 }).attack('x', 'beam-sword', { check: 1, damage: 6 });
  expect(game.battle).toMatchObject({ stage: 'over', goal: { met: true } });
  expect(goalTags(game)).toEqual([]);
  expect(goalWords(game)).toMatchObject({ progress: 'The goal is met', text: 'Destroy every enemy.' });
});

test('T12: a mech that is standing up is not asked for another square', () => {
  const desk = pilot('a . . . x', 'slow');
  desk.game.set('a', { prone: true });
  expect(hintOf(desk.amend({ standing: true }).view)).toBe('Add an Action, or confirm to stand up.');
});

test('a suggested way to shoot goes within Range, although nearer squares allow a long shot', () => {
  const row = '. . . . . . . . . . . . . .';
  const picture = [row, row, row, 'a . . . . . . . . . . . . x', row, row, row].join('\n');
  const desk = pilot(picture, 'slow', { a: { additions: ['light-machine-gun'] } }, 1).choose('light-machine-gun');
  expect(desk.click('x').draft.forecast!.odds.directHit).toBe(0.5);
});
