import { expect, test } from 'vitest';
import { botAnswer } from '../../../../src/games/ironsprue/bots/bots';
import { distance } from '../../../../src/engine/core/hex';
import { seededDice } from '../../../../src/engine/core/dice';
import { boardIn, sightIn } from '../../../../src/engine/ironsprue/scene';
import { MISS } from '../../../support/dice';
import type { Game } from '../../../support/game';
import { skirmish } from '../../../support/skirmish';
import { activation } from './activation';

const answer = (game: Game) => botAnswer({ name: 'veteran' }, game, game.decision!, seededDice('bot'));

test('it Boosts into a zone that a move alone would not reach', () => {
  const { game } = skirmish('R . . . . . . . . z');
  const { types, mech } = activation(game);
  expect(types).toContain('boost');
  expect(boardIn(game).zones[0]).toContain(mech.hex);
});

test('it Boosts twice for a far zone, where the pack allows that', () => {
  const { game } = skirmish(`R ${'. '.repeat(13)}z`, { tune: ({ numbers }) => (numbers.activation.boosts = 2) });
  const { types, mech } = activation(game);
  expect(types.filter((type) => type === 'boost')).toHaveLength(2);
  expect(boardIn(game).zones[0]).toContain(mech.hex);
});

test.each([
  ['inner', 'outerZonesOpen', 1],
  ['outer', 'innerZonesOpen', 0],
] as const)('it makes for the %s zone when the other has yet to open', (_, closed, zone) => {
  const { game } = skirmish('z . . . R . . . z', { tune: ({ numbers }) => (numbers.game[closed] = 5) });
  expect(boardIn(game).zones[zone]).toContain(activation(game).mech.hex);
});

test('it plans again when its shot destroys the enemy that it meant to hide from', () => {
  const { game } = skirmish('R . . . . B', { round: 6, R: { left: { core: 2 } }, B: { left: { core: 1 } } });
  const [missed, killed] = [1, 20].map((die) => activation(game, 'veteran', die));
  expect(killed!.play.state.mechs[3]!.status).toBe('destroyed');
  expect(killed!.mech.hex).not.toBe(missed!.mech.hex);
});

test('it Charges before a free Lock On that it could not take from where it stands', () => {
  const ability = { when: { kind: 'always' }, effect: { kind: 'freeAction', action: 'lockOn' } } as const;
  const { game } = skirmish('R H . B . . S', { R: { rightHand: 'maul', rightArm: 'deft', ability } });
  expect(activation(game).types.some((type) => type === 'charge' || type === 'melee')).toBe(true);
});

test('it leaves a zone to the ally that holds it', () => {
  const { game } = skirmish('Sz . . R . . . . z');
  expect(boardIn(game).zones[1]).toContain(activation(game).mech.hex);
});

test('with no zones it closes on the enemy', () => {
  const { game, R, B } = skirmish('R', { origin: [2, 2] });
  expect(distance(activation(game).mech.hex, B.now.hex)).toBeLessThan(distance(R.now.hex, B.now.hex) - 5);
});

test('it walks round slag', () => {
  const { game } = skirmish('R s s . z');
  const { mech } = activation(game);
  expect(boardIn(game).zones[0]).toContain(mech.hex);
  expect(mech.durability.legs).toBe(10);
});

test('it finishes off the enemy that is nearly dead', () => {
  const { game, C } = skirmish('B . . . . R . . . . C', { C: { left: { core: 1 } } });
  const shots = activation(game).commands.filter(({ type }) => type === 'fire' || type === 'aimedShot');
  expect(shots).toMatchObject([{ target: C.id }]);
});

test('it ends behind a low wall when one is at hand', () => {
  const { game, B } = skirmish('. . . . . . . . . / R . l . . . . . B', {
    R: { rightHand: 'cannon', left: { core: 6 } },
    round: 7,
  });
  const { mech, play } = activation(game);
  const seen = sightIn(play, B.now.hex, mech.hex);
  expect(seen.wall !== null || distance(mech.hex, B.now.hex) > 9).toBe(true);
});

test('it vents before a shot that could melt it down', () => {
  const { game } = skirmish('Rz . . . . B', { R: { rightHand: 'cannon', heat: 6 } });
  const { types, mech } = activation(game);
  expect(['vent', 'stabilize']).toContain(types.find((type) => type !== 'move'));
  expect(mech.status).toBe('standing');
});

test('it declares the load that gets through heavy Armor', () => {
  const { game } = skirmish('R . . . . B', { R: { loads: { rightHand: 'rifle-ap' } }, B: { chassis: 'heavy' } });
  expect(activation(game).commands.find((command) => 'ammo' in command)).toMatchObject({ ammo: 'load' });
});

test('it Charges with a blade, and stands up first if it must', () => {
  const { game } = skirmish('R . . . B', { R: { rightHand: 'maul', rightArm: 'deft', is: ['prone'] } });
  const { types } = activation(game);
  expect(types[0]).toBe('stand');
  expect(types.some((type) => type === 'charge' || type === 'melee')).toBe(true);
});

test('it Guards an ally that is nearly dead', () => {
  const { game, R, B } = skirmish('R . . . B C', {
    B: { left: { core: 1 } },
    C: { leftHand: 'shield', is: ['prepared'] },
  });
  R.aim('rifle', B, 'core');
  expect(answer(game)).toEqual({ type: 'defend', kind: 'guard', target: B.id });
});

test('on Overwatch it waits for the hex that has no cover', () => {
  const { game, R } = skirmish('f Rf . . . . . B', { B: { watch: {} } });
  R.move('e e');
  expect(answer(game)).toMatchObject({ type: 'takeOverwatchShot', step: 1 });
});

test('it holds an Overwatch shot that would risk a meltdown', () => {
  const { game, R } = skirmish('R . . . . B', { B: { rightHand: 'cannon', heat: 6, watch: {} } });
  R.move('e');
  expect(answer(game)).toEqual({ type: 'pass' });
});

test('it parries a strike that would kill it', () => {
  const { game, R, B } = skirmish('R B', { R: { rightHand: 'sword' }, B: { left: { core: 1 } } });
  R.melee(B, { hit: [19, 1, 19, 1] });
  R.strike(0, 'core');
  expect(answer(game).type).toBe('parry');
});

test('it gives Backup Fire for its partner', () => {
  const { game, R, B } = skirmish('R . . B . C', {
    B: { pilot: { bond: 'C' } },
    C: { is: ['prepared'], pilot: { bond: 'B' } },
  });
  R.fire('rifle', B, MISS);
  expect(answer(game).type).toBe('backupFire');
});
