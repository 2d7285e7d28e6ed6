import { expect, test } from 'vitest';
import { offerRefusal, offersOf } from '../../../../src/engine/overcharge/actions/actions';
import { meltdownsDue } from '../../../../src/engine/overcharge/attack/meltdown';
import { previewMove } from '../../../../src/engine/overcharge/movement/preview';
import { duel } from '../../../support/overchargeStage';

const armed = (...weapons: string[]) => ({ weapons });
const nameOf = (game: any, id: number) => Object.keys(game.names).find((name) => game.id(name) === id);

test('O4 the sides pick in turn, one finishes when the other has nobody left, and the opener opens every round', () => {
  const game = duel('a b c . . p');
  const pick = (name: string) => game.do({ type: 'pick', unit: game.id(name) }).take('endTurn');
  const asked = () => [game.decision.kind, game.decision.side];
  expect([asked(), game.refused({ type: 'pick', unit: game.id('P') }), game.refused({ type: 'endTurn' })]).toEqual([
    ['pick', 0],
    'O4 cannotAct',
    'O4 notNow',
  ]);
  expect([pick('B') && asked(), game.take('endTurn') && asked()]).toEqual([
    ['turn', 1],
    ['pick', 0],
  ]);
  expect(nameOf(game, pick('C').battle.turn!.unit)).toBe('A');
  expect([nameOf(game, game.take('endTurn').battle.turn!.unit), game.battle.round]).toEqual(['B', 2]);
});

test('O4 if the opener is out of the fight, the squad names a new one', () => {
  const game = duel('a b c . . p')
    .turn('b')
    .turn('p')
    .set('B', { status: 'dead' })
    .set('b', { partner: null })
    .endRound();
  expect(game.decision).toEqual({ kind: 'pick', side: 0, units: [game.id('A'), game.id('C')] });
});

test('O5 a turn has 3 AP, a weapon may be used again, and what is not spent is lost', () => {
  const game = duel('a . p').turn('a').fight('rivet-gun', 'p', 1).fight('rivet-gun', 'p', 1);
  expect([game.ap, game.refused(game.fightWith('field-rifle', 'p')), game.refused({ type: 'pass' })]).toEqual([
    1,
    'O5 noAp',
    'O4 notNow',
  ]);
  expect(game.turn('a').ap).toBe(3);
});

test('O5, O26 a turn waits for its 0 AP Overcharge, which gives 1 AP and 1 Heat once', () => {
  const game = duel('a . p').turn('a').fight('field-rifle', 'p', 1).fight('rivet-gun', 'p', 1);
  expect(game.options.map(({ type }) => type)).toEqual(['overcharge', 'endTurn']);
  expect([game.take('overcharge').ap, game.heat('a'), game.refused({ type: 'overcharge' })]).toEqual([
    1,
    1,
    'O26 once',
  ]);
  expect(game.fight('rivet-gun', 'p', 1).decision.side).toBe(1);
});

test('an action that cannot be aimed anywhere gives the reason that is nearest to being mended', () => {
  const game = duel('a W p . . . . . . . q', { a: { systems: ['reactor-spike', 'medical-drone'] } })
    .set('p', { shutDown: true })
    .turn('a');
  const reason = (item: string) =>
    offerRefusal(
      game,
      offersOf(game).find((offer) => offer.item === item)!,
    )?.code;
  expect(['rivet-gun', 'reactor-spike', 'medical-drone'].map(reason)).toEqual(['noSight', 'shutDown', 'noTarget']);
});

test('O18 the Engaged cannot Fight with a ranged weapon over size 1, unless they Disengage', () => {
  const game = duel('a p . q').turn('a');
  expect(['field-rifle', 'rivet-gun'].map((weapon) => game.refused(game.fightWith(weapon, 'q')))).toEqual([
    'O18 engaged',
    null,
  ]);
  expect([
    game.take('disengage').refused(game.fightWith('field-rifle', 'q')),
    game.refused({ type: 'disengage' }),
  ]).toEqual([null, 'O25 disengaged']);
  expect(game.turn('p').refused(game.fightWith('field-rifle', 'a'))).toBe('O18 engaged');
});

test.each([{ stunned: true }, { shutDown: true }, { partner: null }])('O18 a mech with %j engages nobody', (change) => {
  const game = duel('. a p . q').turn('a').set('p', change);
  expect([game.refused(game.fightWith('field-rifle', 'q')), game.walk('w').decision.kind]).toEqual([null, 'turn']);
});

const breaking = (weapons = ['rivet-gun', 'field-rifle', 'pile-driver']) =>
  duel('. . . . a p\n. . . . . .', { p: { weapons } }).turn('a');
const react = (weapon: string, knockback = false) => ({ type: 'react', weapon, knockback }) as const;

test('O18 a mech that is broken away from may Fight before the step, for 1 AP of its next turn', () => {
  const game = breaking();
  const [reaction] = previewMove(game, game.steps('w w')).reactions;
  expect([reaction!.unit, reaction!.at, reaction!.attacks.map(({ arm }) => arm.weapon.id)]).toEqual([
    2,
    4,
    ['rivet-gun', 'pile-driver', 'improvised-weapon'],
  ]);
  game.walk('w w');
  expect([
    game.decision.side,
    game.options.length,
    game.refused(react('field-rifle')),
    game.refused({ type: 'endTurn' }),
  ]).toEqual([1, 5, 'O18 noReaction', 'O4 notNow']);
  game.do(react('pile-driver'), { damage: 2 });
  expect([game.hp('a'), game.unit('a').hex, game.turn('p').ap, game.turn('a').turn('p').ap]).toEqual([16, 2, 2, 3]);
});

test('O18 a move that stays adjacent, or follows Disengage, sets nothing off', () => {
  expect(breaking().walk('se').decision.kind).toBe('turn');
  expect(breaking().take('disengage').walk('w').decision.kind).toBe('turn');
});

test('O18 a mech Fights once in a turn, and keeps a Reaction that it passes', () => {
  expect(breaking().walk('w e w').do(react('rivet-gun'), { damage: 1 }).decision.kind).toBe('turn');
  expect(breaking().walk('w e w').take('pass').decision.kind).toBe('reaction');
  expect(previewMove(breaking(), breaking().steps('w e w')).reactions).toHaveLength(1);
});

test('O5 no Reaction takes the next pool below 0', () => {
  expect([2, 3].map((owed) => breaking().set('P', { owed }).walk('w').decision.kind)).toEqual(['reaction', 'turn']);
});

test('O18 a mover that is knocked away stops, and keeps its Speed', () => {
  const game = breaking().walk('sw w').do(react('pile-driver', true), { damage: 1 });
  expect([game.unit('a').hex, game.battle.turn!.speed, game.told('moveEnded')[0]!.halted]).toEqual([1, 4, true]);
});

test('O15, O18 a mover that is destroyed ends its turn, and its pilot has acted', () => {
  const game = breaking().set('a', { damage: 19 }).walk('w').do(react('rivet-gun'), { damage: 1 });
  expect([game.unit('A').status, game.unit('A').acted, game.decision.side]).toEqual(['present', true, 1]);
});

test('O18 a Reaction with an area starts on the mover', () => {
  const game = breaking(['scatter-charge']).walk('w').do(react('scatter-charge'), { damage: 1 });
  expect([game.hp('a'), game.hp('p')]).toEqual([18, 18]);
});

test('O18 neither a teleport nor a pilot on foot is Fought for breaking away', () => {
  const game = duel('. . . . a p', { a: { systems: ['blink-drive'] } })
    .turn('a')
    .do({ type: 'teleport', system: 'blink-drive', hex: 0 });
  expect([game.decision.kind, game.heat('a')]).toEqual(['turn', 2]);
  expect(breaking().do({ type: 'dismount', hex: 36 }).walk('w w').decision.side).toBe(0);
});

test('O18 a sentry may shoot at a move that ends in Range, unless it is Engaged', () => {
  const watched = (picture: string) =>
    duel(picture, { p: { systems: ['sentry-link'] } })
      .turn('a')
      .walk('e');
  expect(watched('a . . . . p').decision).toMatchObject({ kind: 'reaction', cause: 'sentry' });
  expect(watched('a . . . . p').options).toEqual([react('rivet-gun', true), { type: 'pass' }]);
  expect(['a . . . b p', 'a . . . . . . . p'].map((picture) => watched(picture).decision.kind)).toEqual([
    'turn',
    'turn',
  ]);
});

test('O24 Brace takes 2 off all damage until the mech’s next turn begins', () => {
  const game = duel('a . p').turn('a').take('brace');
  expect(game.take('overcharge').refused({ type: 'brace' })).toBe('O24 braced');
  expect(game.turn('p').fight('rivet-gun', 'a', 3).fight('rivet-gun', 'a', 1).hp('a')).toBe(19);
  expect(game.turn('a').turn('p').fight('rivet-gun', 'a', 3).hp('a')).toBe(16);
});

test('O28 Stabilize removes 3 Heat for 2 AP', () => {
  const game = duel('a . p').turn('a');
  expect(game.refused({ type: 'cool' })).toBe('O28 noHeat');
  expect([
    game.set('a', { heat: 4 }).take('cool').heat('a'),
    game.ap,
    game.take('overcharge').take('cool').heat('a'),
  ]).toEqual([1, 1, 0]);
});

test('O21, O27 Shutting Down ends the turn, all Heat and every tech effect, and leaves Boot Up or Dismount', () => {
  const game = duel('. a . p', { p: armed('flare-pistol') })
    .turn('a')
    .set('a', { heat: 9, effects: [{ kind: 'jammed', amount: 1, turns: 3 }] });
  expect([game.take('shutDown').decision.side, game.heat('a'), game.unit('a').effects]).toEqual([1, 0, []]);
  expect(game.fight('flare-pistol', 'a', 1).heat('a')).toBe(0);
  expect([[...new Set(game.turn('a').options.map(({ type }) => type))], game.refused({ type: 'overcharge' })]).toEqual([
    ['bootUp', 'dismount', 'endTurn'],
    'O21 shutDown',
  ]);
  expect([game.take('bootUp').ap, game.refused(game.steps('w'))]).toEqual([1, null]);
});

const overheated = (picture: string, builds = {}) => duel(picture, builds).turn('a').set('a', { heat: 4 });

test('O17 Heat over the Cap of 3 + Engineering melts a mech down as its own turn ends', () => {
  expect(
    overheated('a . p', { a: { engineering: 1 } })
      .take('endTurn')
      .unit('a').status,
  ).toBe('present');
  expect(
    overheated('a . p', { a: { systems: ['heat-sinks'] } })
      .take('endTurn')
      .unit('a').status,
  ).toBe('present');
  expect(duel('a . p').turn('a').set('p', { heat: 4 }).take('endTurn').unit('p').status).toBe('present');
  const game = overheated('b a . p q', { p: { hull: 3, processing: 3 } });
  expect(meltdownsDue(game).map(({ caught }) => caught)).toEqual([[game.id('b'), game.id('p')]]);
  game.take('endTurn', { damage: 1 });
  expect([game.unit('a').status, game.unit('A').status, [...'bpq'].map(game.hp), game.battle.score]).toEqual([
    'lost',
    'dead',
    [18, 18, 20],
    [0, 2],
  ]);
});

test('O17 a pilot who gets out and away in time lives', () => {
  const game = overheated('. . . a . . . p').do({ type: 'dismount', hex: 2 }).walk('w w').take('endTurn');
  expect([game.unit('a').status, game.unit('A').status]).toEqual(['lost', 'present']);
});
