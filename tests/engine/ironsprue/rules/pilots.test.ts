import { expect, test } from 'vitest';
import { isTriggered, partnerInRange } from '../../../../src/engine/ironsprue/mech/abilities';
import { mechOf } from '../../../../src/engine/ironsprue/model/lookup';
import { pilotSchema } from '../../../../src/engine/ironsprue/pack/catalogue';
import { MISS, wound } from '../../../support/dice';
import { match } from '../../../support/game';
import { pilot } from '../../../support/pack';
import { type MechSetup, type Setup, skirmish } from '../../../support/skirmish';

const KNACK = { when: { kind: 'always' }, effect: { kind: 'attackDice', amount: 1 } } as const;
const AURA: MechSetup = { support: { ...KNACK, radius: 2 } };
const LONER = { faction: 'Loners', specialty: 'Ace' };
const PAIR = { R: { pilot: { bond: 'S' } }, S: { pilot: { bond: 'R' } } };

/** The conditions on a shot by R at B that has this many bonus dice. */
function conditionsOf(layout: string, setup: Setup, dice: number) {
  const { game, R, B } = skirmish(layout, setup);
  R.fire('rifle', B, { condition: new Array<number>(dice).fill(1) }, MISS);
  return game.conditions;
}

test.each(['gunnery', 'piloting', 'systems', 'initiative'])('D1: %s runs from 0 to 3', (stat) => {
  const accepted = [-1, 0, 3, 4].map((value) => pilotSchema.safeParse({ ...pilot('P'), [stat]: value }).success);
  expect(accepted).toEqual([false, true, true, false]);
});

test('D2: a pilot needs a Faction, a Specialty and an Ability, and need not have a Bond', () => {
  const without = (key: string) => pilotSchema.safeParse({ ...pilot('P', { bond: 'Q' }), [key]: undefined }).success;
  expect(['faction', 'specialty', 'ability', 'bond'].map(without)).toEqual([false, false, false, true]);
});

test.each<[string, Setup]>([
  ['an ally of its Faction', { S: { pilot: { faction: 'Loners' } } }],
  ['an ally of its Specialty', { T: { pilot: { specialty: 'Ace' } } }],
  ['such an ally, since destroyed', { S: { pilot: LONER, is: ['dead'] } }],
])('D3: an Ability works with %s', (_, setup) => {
  expect(conditionsOf('R . B', { ...setup, R: { pilot: LONER, ability: KNACK } }, 1)).toEqual({ ability: 1 });
});

test('D3: neither an enemy nor the reserve makes an Ability work', () => {
  const strangers = { S: { pilot: { faction: 'North' } }, T: { pilot: { faction: 'North' } } };
  expect(conditionsOf('R . B', { ...strangers, R: { ability: KNACK } }, 0)).toEqual({});
});

test('D3: on either side, the ally that makes an Ability work is on record', () => {
  const { game } = skirmish('', { R: { pilot: LONER }, C: { pilot: LONER } });
  expect(game.state.mechs.map(({ abilityThrough }) => abilityThrough)).toEqual([null, 2, 1, 5, null, 3]);
});

test('D3, D4, I2: a mech still to be deployed is neither alone nor beside its partner', () => {
  const game = match();
  game.pickTeams();
  game.give({ type: 'place', mech: 3, hex: 639 });
  const waiting = mechOf(game.state, 4);
  expect([isTriggered(game, { kind: 'alone', hexes: 2 }, waiting), partnerInRange(game, waiting)]).toEqual([
    false,
    undefined,
  ]);
});

test('D4, F3: bonded allies two hexes apart both attack with a bonus die', () => {
  const { game, R, S, B } = skirmish('S . R . B', PAIR);
  for (const partner of [S, R]) {
    partner.nextTurn();
    partner.fire('rifle', B, { condition: 1 }, MISS);
    expect(game.conditions).toEqual({ bond: 1 });
  }
});

test.each<[string, string, Setup]>([
  ['three hexes apart', 'S . . R . B', PAIR],
  ['with the partner dead', 'S R . B', { ...PAIR, S: { ...PAIR.S, is: ['dead'] } }],
  ['with the partner on the other side', 'R . B', { R: { pilot: { bond: 'B' } }, B: { pilot: { bond: 'R' } } }],
])('D4: a Bond gives nothing %s', (_, layout, setup) => {
  expect(conditionsOf(layout, setup, 0)).toEqual({});
});

test.each([
  ['e e e e', { ability: 1 }],
  ['e e e', {}],
  ['e e e e w', {}],
])('D5: a long move counts hexes from the start, not steps: "%s"', (steps, expected) => {
  const { game, R, B } = skirmish('R . . . . . B', {
    R: { ability: { ...KNACK, when: { kind: 'movedFar', hexes: 4 } } },
  });
  R.move(steps);
  R.fire('rifle', B, 'ability' in expected ? { condition: 1 } : {}, MISS);
  expect(game.conditions).toEqual(expected);
});

test('C6: a support effect reaches an ally at its radius, whoever the pilots are', () => {
  expect(conditionsOf('S . R . B', { S: AURA, R: { pilot: LONER } }, 1)).toEqual({ support: 1 });
});

test.each<[string, string, Setup]>([
  ['C6: a support effect stops at its radius', 'S . . R . B', { S: AURA }],
  ['C6: a support effect does not help enemies', 'R . B', { B: AURA }],
  ['C6, F7: a support effect ends with its Back', 'S R . B', { S: { ...AURA, left: { back: 0 } } }],
  ['C6, F7: a support effect ends with its mech', 'S R . B', { S: { ...AURA, is: ['dead'] } }],
  ['C6, F8: a support effect stops while Offline', 'S R . B', { S: { ...AURA, criticals: ['back'] } }],
])('%s', (_, layout, setup) => {
  expect(conditionsOf(layout, setup, 0)).toEqual({});
});

test('C6: the same support effect counts once, but adds to another and to an Ability', () => {
  const pen = { ...KNACK, effect: { kind: 'pen', amount: 1 } } as const;
  const support = { ...pen, radius: 2 };
  const { game, R, B } = skirmish('T S R . B', {
    R: { ability: pen, support },
    S: { support },
    T: { support: { ...support, name: 'Other' } },
  });
  R.fire('rifle', B, wound('core', 1));
  expect(game.event('penetrationRolled').pen).toBe(1 + 3);
});
