import { Desk } from './desk';
import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { ACTION_TYPES } from '../../../../src/engine/overcharge/model/commands';
import { entriesOf } from '../../../../src/games/overcharge/table/dock/entries';
import {
  cancel,
  climb,
  endTurn,
  fightBest,
  setAltitude,
  turnArea,
  vary,
} from '../../../../src/games/overcharge/table/intents';
import { hintOf } from '../../../../src/games/overcharge/table/hints';
import { reachOf } from '../../../../src/games/overcharge/table/picking';
import { duel, sortie } from '../../../support/overchargeStage';

const at = (picture: string, a = {}, p = {}) => new Desk(duel(picture, { a, p }).turn('a'));

/** Changes units as no command could, by their names. */
function having(desk: Desk, changes: Record<string, object>) {
  const { game } = desk;
  const byId = new Map(Object.entries(changes).map(([name, change]) => [game.id(name), change]));
  game.state = { ...game.state, units: game.state.units.map((unit) => ({ ...unit, ...byId.get(unit.id) })) };
  return desk;
}

const after = (desk: Desk) => (desk.confirm(), desk);
const onFoot = (picture: string) => after(at(picture).choose('dismount').click([1, 0]));
const downed = { status: 'present', partner: null, hex: hexAt(2, 0), downed: { until: 3 } };
const withDowned = (desk: Desk) => having(desk, { b: { partner: null }, B: downed });
const FAR = 'a . . . . . . p';

const PLANS: Record<(typeof ACTION_TYPES)[number], () => Desk> = {
  walk: () => at(FAR).click([2, 0]),
  fly: () =>
    at(FAR, { systems: ['lift-jets'] })
      .do((view) => setAltitude(view, 2))
      .click([2, 0]),
  stand: () => having(at(FAR), { a: { prone: true } }).choose('stand'),
  fight: () => at(FAR).click('p'),
  interact: () => at('a T . p').click([1, 0]),
  pickUp: () =>
    after(
      at('a p . .', { weapons: ['trench-knife'] })
        .choose('trench-knife')
        .do((view) => vary(view, { thrown: true })),
    ).choose('pickUp'),
  helpUp: () => withDowned(onFoot('a . . b . p')).click('B'),
  brace: () => at(FAR).choose('brace'),
  disengage: () => at('a p').choose('disengage'),
  overcharge: () => at(FAR).choose('overcharge'),
  shutDown: () => at(FAR).choose('shutDown'),
  bootUp: () => having(at(FAR), { a: { shutDown: true } }).choose('bootUp'),
  reload: () => after(at(FAR, { weapons: ['hound-missile'] }).click('p')).choose('reload'),
  endEffect: () => having(at(FAR), { a: { effects: [{ kind: 'jammed', amount: 1, turns: 1 }] } }).choose('endEffect'),
  cool: () => having(at(FAR), { a: { heat: 2 } }).choose('cool'),
  tech: () => at('a . . p', { systems: ['reactor-spike'] }).choose('reactor-spike'),
  teleport: () =>
    at(FAR, { systems: ['blink-drive'] })
      .choose('blink-drive')
      .click([4, 0]),
  treat: () => withDowned(at('a . . b . p', { systems: ['medical-drone'] })).click('B'),
  mount: () => onFoot(FAR).click('a'),
  dismount: () => at(FAR).choose('dismount'),
  rodeo: () => onFoot('a . p').click('p'),
  leave: () => new Desk(sortie('a E . . . . p').turn('a').walk('e')).choose('leave'),
};

test.each(ACTION_TYPES)('%s can be planned and confirmed', (type) => {
  expect(PLANS[type]().confirm()).toBe(type);
});

test('a click on an enemy out of reach plans the move too, and the odds go with the command', () => {
  const desk = at('a . . . p', { weapons: ['heat-axe'] }).click('p');
  expect(desk.draft.move!.end).toBe(hexAt(3, 0));
  expect(desk.presses.confirm!.label).toBe('Move and Fight');
  expect(desk.confirm()).toBe('walk fight');
  expect(desk.odds).toMatchObject([{ unit: desk.game.id('p'), dodged: 0, trauma: expect.closeTo(4 / 6) }]);
});

test('cancelling the target drops the move that was planned for it', () => {
  const desk = at('a . . . p', { weapons: ['heat-axe'] })
    .click('p')
    .do(cancel);
  expect(desk.draft.commands).toEqual([]);
});

test('O26: a plan that lacks 1 AP takes Overcharge as late as it can, and one that lacks 2 is refused', () => {
  const desk = at(FAR, { weapons: ['siege-cannon'] })
    .click([1, 0])
    .choose('siege-cannon');
  expect(desk.draft.after.state.units[desk.game.id('a')]!.heat).toBe(1);
  expect(desk.confirm()).toBe('walk overcharge fight');
  const entries = entriesOf(at(FAR, { weapons: ['siege-cannon'] }).click([5, 0]).view);
  expect(entries.find(({ offer }) => offer.item === 'siege-cannon')!.refusal).toMatchObject({ rule: 'O5' });
});

test('O23: Speed left from a Move is spent for nothing after an action', () => {
  const desk = after(after(at(FAR).click([1, 0])).choose('field-rifle'));
  const prices = Object.fromEntries(reachOf(desk.view, false).map(({ hex, ap }) => [hex, ap]));
  expect([prices[hexAt(4, 0)], prices[hexAt(5, 0)]]).toEqual([0, 1]);
  expect(desk.click([4, 0]).confirm()).toBe('walk');
});

test('O18, O25: a move that breaks away names who may Fight, and Disengage is taken before it', () => {
  const desk = at('. . a p').click([0, 0]);
  expect(desk.presses.confirm!.warning).toBe('Reaction');
  expect(desk.choose('disengage').draft.move!.preview.reactions).toEqual([]);
  expect(desk.confirm()).toBe('disengage walk');
});

test('O18: a Reaction has its odds and a choice of weapon', () => {
  const desk = after(at('. . a p', {}, { weapons: ['rivet-gun', 'pile-driver'] }).click([0, 0]));
  expect(desk.draft.choice!.item).toBe('pile-driver');
  expect(desk.do((view) => vary(view, { choice: { type: 'fight', item: 'rivet-gun' } })).confirm()).toBe('react');
  expect([desk.given[0].weapon, desk.odds[0].meanDamage]).toEqual(['rivet-gun', expect.closeTo(2.5)]);
});

test('O17: ending over the Cap shows whom the explosion catches, and waits to be confirmed', () => {
  const desk = having(after(at('a . p').choose('brace')), { a: { heat: 9 } }).do(endTurn);
  expect(desk.presses.confirm!.warning).toBe('Meltdown');
  expect(desk.draft.turnEnd!.meltdowns).toMatchObject([
    { odds: [{ unit: desk.game.id('p'), meanDamage: expect.closeTo(4.5) }] },
  ]);
  expect(desk.confirm()).toBe('endTurn');
});

test('O17: so does an action after which the turn would end by itself', () => {
  const desk = having(after(at('a . p', { weapons: ['sun-lance'] }).choose('overcharge')), { a: { heat: 3 } });
  after(desk.choose('disengage')).choose('sun-lance');
  expect(desk.presses.confirm!.warning).toBe('Meltdown');
  desk.confirm();
  expect(desk.game.unit('a').status).toBe('lost');
});

test('O9, O11: a flier that would fall, and a hazard underfoot, are warned of', () => {
  const flier = having(at(FAR, { systems: ['lift-jets'] }), { a: { altitude: 3 } });
  expect(flier.presses.decline!.warning).toBe('It falls');
  expect(flier.do((view) => climb(view, -3)).draft.label).toBe('Land');
  expect(having(at('a x . p'), { a: { hex: hexAt(1, 0) } }).presses.decline!.warning).toBe('Hazard');
});

test('O13: a Line is laid through the enemy that is clicked, warns of a friend, and turns', () => {
  const desk = at('a . . b . p', { weapons: ['rail-gun'] })
    .choose('rail-gun')
    .click('p');
  expect(desk.draft.attack!.odds.map(({ unit }) => unit).sort()).toEqual([desk.game.id('b'), desk.game.id('p')]);
  expect(desk.presses.confirm!.warning).toBe('Hits a friend');
  expect(desk.do(turnArea).draft.area!.direction).toBe(1);
});

test('O16: knockback is the melee attacker’s choice', () => {
  const desk = at('a p . . .', { weapons: ['pile-driver'] }).do(fightBest);
  expect(desk.draft.attack!.odds[0]!.knocks[0]!.route.at(-1)).toBe(hexAt(4, 0));
  expect(desk.do((view) => vary(view, { knockback: false })).draft.attack!.odds[0]!.knocks).toEqual([]);
});

test('a plan of several steps has capitals only for the rules’ own terms', () => {
  const label = (desk: Desk) => desk.presses.confirm!.label;
  expect(label(at('a D . . p').click([1, 0]))).toBe('Open the door');
  expect(label(at('a . . D . p').click([3, 0]))).toBe('Move and open the door');
  expect(label(at('a x . . p').click([1, 0]).do(endTurn))).toBe('Move and end turn');
});

test('O23: a mech is told that a far door is for a pilot, and is not asked to confirm', () => {
  const desk = new Desk(duel('a . . D . p', {}, { things: [{ onFoot: true }] }).turn('a')).click([3, 0]);
  expect(desk.draft.refusal!.code).toBe('onFoot');
  expect(hintOf(desk.view)).not.toContain('confirm');
});

test('O31: a Rodeo warns of death only if the die can kill the rider', () => {
  const warning = (a: object) =>
    after(at('a . p', a).choose('dismount').click([1, 0])).click('p').presses.confirm!.warning;
  expect([warning({}), warning({ directive: 'daredevil' })]).toEqual(['May be killed', 'May be Downed']);
});
