import { expect, test } from 'vitest';
import { imperilled } from '../../../../src/engine/campaign/checks/peril';
import { dealCompany, dealSheet } from '../../../../src/engine/campaign/company/deal';
import { companyFault } from '../../../../src/engine/campaign/company/legality';
import { allowanceOf, borrowersOf } from '../../../../src/engine/campaign/company/loadouts';
import { durabilityLeft, fullHp, repairsLeft, tuningOf } from '../../../../src/engine/campaign/company/stats';
import { outOfStock, stockOwed } from '../../../../src/engine/campaign/company/stock';
import { seededDice } from '../../../../src/engine/core/dice';
import { briefedByGm, withGm } from '../../../support/campaignGame';
import { CAMPAIGN_PACK as PACK, SHEETS, sheet } from '../../../support/campaignPack';

const LOADOUT = SHEETS[0]!.loadout;
const loadout = (more = {}, mech = {}) => ({ ...LOADOUT, mech: { ...LOADOUT.mech, ...mech }, ...more });
const hurt = (grade: 'slight' | 'serious' | 'catastrophic') => [{ kind: 'harm' as const, grade }];
const wear = (damage: object, more = {}) => ({ damage, criticals: [], loadUses: {}, ...more });
const debriefed = () => withGm().do({ type: 'endMission', won: true, longDowntime: false });

test.each([
  ['noName', { name: ' ' }],
  ['nameTwice', { name: 'bel ' }],
  ['unknownBackground', { background: 'king' }],
  ['unknownTrigger', { triggers: [{ trigger: 'fly', bonus: 2 }] }],
  ['unknownTrigger', { triggers: ['talk', 'talk', 'lie', 'mend'].map((trigger) => ({ trigger, bonus: 2 })) }],
  ['triggerCount', { triggers: [{ trigger: 'talk', bonus: 2 }] }],
  ['triggerCount', { triggers: ['talk', 'sneak', 'lie', 'mend'].map((trigger) => ({ trigger, bonus: 4 })) }],
  ['skillPoints', { skills: { hull: 2, agility: 1, systems: 0, engineering: 0 } }],
  ['overloaded', { loadout: loadout({ weapons: ['knife', 'club', 'sling'] }) }],
  ['overloaded', { loadout: loadout({ gear: ['rope', 'lamp', 'chalk', 'flask'] }) }],
  ['unknownKit', { loadout: loadout({ armor: 'rope' }) }],
  ['pilotTwice', { loadout: loadout({}, { pilot: 'X' }) }],
  ['outOfStock', { loadout: loadout({}, { head: 'scope' }) }],
  ['missingItem', { loadout: loadout({}, { head: 'crown' }) }],
])('N10 to N13: a new pilot is refused for %s', (code, more) => {
  expect(companyFault(PACK, [SHEETS[1]!, sheet('Ash', 0, more)])?.code).toBe(code);
});

test('N10 to N13: a dealt company of any size is legal, and its pilots differ', () => {
  for (let seed = 0; seed < 40; seed++) {
    const { pilots } = dealCompany(PACK, seededDice(String(seed)), 1 + (seed % 5));
    expect(companyFault(PACK, pilots)).toBeNull();
  }
  expect(dealSheet(PACK, SHEETS, seededDice('recruit'), ['Dun']).name).toMatch(/ 5$/);
});

test('N12: what mech skills add to the mech', () => {
  const all = (points: number) =>
    tuningOf(PACK, { hull: points, agility: points, systems: points, engineering: points });
  expect(all(0)).toEqual({});
  expect(all(1)).toEqual({ core: 1, initiative: 1, eDef: 1 });
  expect(all(3)).toEqual({ core: 3, initiative: 3, evasion: 1, eDef: 3, sensors: 1, reactorCap: 1, stress: 1 });
  expect(all(6)).toEqual({
    core: 6,
    initiative: 6,
    evasion: 2,
    speed: 1,
    eDef: 6,
    sensors: 3,
    reactorCap: 3,
    stress: 2,
  });
  const game = withGm().with(0, { skills: { hull: 5, agility: 0, systems: 0, engineering: 0 } });
  expect([repairsLeft(game, 0), durabilityLeft(PACK, game.pilot(0), 'core')]).toEqual([5, 25]);
});

test('N10, N12: a level raises or adds a trigger, and a skill, up to +6', () => {
  const game = debriefed();
  const level = (pilot: number, trigger: object, skill = 'systems') => ({ type: 'levelUp', pilot, trigger, skill });
  expect(game.refused({ type: 'goOn' })).toBe('N18 unspentLevel');
  game.do(level(0, { trigger: 'talk' })).do(level(1, { trigger: 'lie', words: 'Lie to clerks' }, 'hull'));
  expect([game.pilot(0).triggers[0], game.pilot(0).skills.systems]).toEqual([{ trigger: 'talk', bonus: 4 }, 3]);
  expect(game.pilot(1).triggers.at(-1)).toEqual({ trigger: 'lie', words: 'Lie to clerks', bonus: 2 });
  expect(game.refused(level(0, { trigger: 'talk' }))).toBe('N18 noLevel');
  game.with(2, {
    triggers: [{ trigger: 'talk', bonus: 6 }],
    skills: { hull: 6, agility: 0, systems: 0, engineering: 0 },
  });
  expect(game.refused(level(2, { trigger: 'talk' }))).toBe('N10 triggerFull');
  expect(game.refused(level(2, { trigger: 'fly' }))).toBe('N10 unknownTrigger');
  expect(game.refused(level(2, { trigger: 'lie' }, 'hull'))).toBe('N12 skillFull');
});

test('N13: each level adds three items to the stock, which can then be fitted', () => {
  const game = debriefed();
  expect([stockOwed(game), outOfStock(game).includes('equipment.mortar')]).toEqual([3, false]);
  expect(game.refused({ type: 'addStock', items: ['heads.plain'] })).toBe('N13 notAddable');
  game.do({ type: 'addStock', items: ['heads.scope', 'legs.jump'] });
  expect(game.refused({ type: 'addStock', items: ['arms.deft', 'backs.mast'] })).toBe('N13 tooMuchStock');
  game.until('preparation').do({ type: 'setLoadout', pilot: 0, loadout: loadout({}, { head: 'scope' }) });
  expect(game.refused({ type: 'setLoadout', pilot: 0, loadout: loadout({}, { back: 'mast' }) })).toBe('N13 outOfStock');
  expect(game.refused({ type: 'setLoadout', pilot: 0, loadout: loadout({}, { pilot: 'X' }) })).toBe('N13 pilotTwice');
  expect(game.until('play').refused({ type: 'setLoadout', pilot: 0, loadout: LOADOUT })).toBe('N18 notNow');
});

test('N13: a refit keeps damage in its place, and destroys no mech', () => {
  const game = withGm()
    .with(0, { wear: wear({ core: 18, legs: 4 }) })
    .apply([{ kind: 'refit' }]);
  game.do({ type: 'setLoadout', pilot: 0, loadout: loadout({}, { chassis: 'light' }) }).goOn();
  expect((['core', 'legs'] as const).map((part) => durabilityLeft(PACK, game.pilot(0), part))).toEqual([1, 6]);
});

test('N23, N24: Rented Gear and an Extended Harness serve one pilot, and go back after the mission', () => {
  const game = briefedByGm().grant('rentedGear', 'extendedHarness').goOn();
  expect(allowanceOf(game, 0)).toEqual({ weapons: 3, gear: 5, rented: 1 });
  const borrowers = () => (['rentedGear', 'extendedHarness', 'ambush'] as const).map((kind) => borrowersOf(game, kind));
  expect(borrowers()).toEqual([[], [], null]);
  const kit = { weapons: ['knife', 'club', 'sling'], gear: ['rope', 'lamp', 'chalk', 'flask', 'whistle'] };
  expect(game.refused({ type: 'setLoadout', pilot: 0, loadout: loadout({}, { head: 'scope', legs: 'jump' }) })).toBe(
    'N13 outOfStock',
  );
  game.do({ type: 'setLoadout', pilot: 0, loadout: loadout(kit, { head: 'scope', pilot: 'Z' }) });
  expect(allowanceOf(game, 1)).toEqual({ weapons: 2, gear: 3, rented: 0 });
  expect(borrowers()).toEqual([[game.pilot(0)], [game.pilot(0)], null]);
  expect(game.refused({ type: 'setLoadout', pilot: 1, loadout: { ...SHEETS[1]!.loadout, ...kit } })).toBe(
    'N13 overloaded',
  );
  game.do({ type: 'endMission', won: true, longDowntime: false });
  expect(game.pilot(0).loadout).toEqual(
    loadout({ weapons: ['knife', 'club'], gear: ['rope', 'lamp', 'chalk'] }, { pilot: 'Z' }),
  );
});

test('N21: Rented Gear that is won in play brings a refit', () => {
  expect(withGm().grant('rentedGear', 'extendedHarness').state.pauses).toEqual(['refit']);
});

test('N1, N14: harm that could bring a pilot to 0 HP is known before the roll', () => {
  const game = withGm();
  game.with(0, { hp: 4, loadout: loadout({ armor: null }) }).with(1, { hp: 1 });
  const harm = (grade, who = 'involved') => ({ kind: 'harm', grade, who }) as never;
  const at = (...effects) => imperilled(game, effects, { pilots: [0, 2], roller: 0 });
  expect(at(harm('slight'))).toEqual([]);
  expect(at(harm('slight'), harm('slight'))).toEqual([0]);
  expect(at(harm('slight', 'all'))).toEqual([1]);
  expect(at(harm('catastrophic'))).toEqual([0, 2]);
  expect(at(harm('catastrophic', 'one'))).toEqual([0]);
});

test('N13, N14: harm does 2, 4 or 3d6, and armor takes 1 off, never below 1', () => {
  expect(
    withGm()
      .apply(hurt('slight'))
      .apply(hurt('serious'), [1])
      .apply(hurt('catastrophic'), [2], { harm: [1, 2, 2] })
      .hps(),
  ).toEqual([4, 2, 1]);
  const game = withGm().with(0, { loadout: loadout({ armor: 'vest' }) });
  expect(game.apply(hurt('serious')).pilot(0).hp).toBe(3);
  game.pack = { ...PACK, numbers: { ...PACK.numbers, harm: { ...PACK.numbers.harm, slight: 1 } } };
  expect(game.apply(hurt('slight')).pilot(0).hp).toBe(2);
  expect([0, 1, 2, 12].map((level) => fullHp(PACK, level))).toEqual([6, 6, 7, 12]);
});

test.each([
  ['serious', true, 6, 'standing', 1],
  ['serious', true, 5, 'down', 0],
  ['serious', true, 2, 'down', 0],
  ['serious', true, 1, 'dead', 0],
  ['serious', false, 1, 'down', 0],
  ['catastrophic', true, 4, 'dead', 0],
  ['catastrophic', true, 5, 'down', 0],
] as const)('N14: at 0 HP from %s harm, with death %s, a %i leaves the pilot %s', (grade, death, fate, status, hp) => {
  const game = withGm({ death }).with(0, { hp: 3 });
  game.apply(hurt(grade), [0], { fate, harm: grade === 'catastrophic' ? [1, 1, 1] : [] });
  expect(game.pilot(0)).toMatchObject({ status, hp });
  expect(game.state.fallen).toEqual(status === 'dead' ? ['Ash'] : []);
});

test('N14: the mission fails when no pilot stands, and the dead are replaced at the same level', () => {
  const game = withGm()
    .apply(hurt('serious'), [0, 1, 2])
    .apply(hurt('serious'), [0, 1, 2], { fate: [1, 3, 3] });
  expect(game.told('missionEnded')).toMatchObject([{ won: false, nobodyStands: true }]);
  expect(game.apply(hurt('slight')).told('harmed')).toEqual([]);
  expect(game.until('downtime').refused({ type: 'goOn' })).toBe('N14 noRecruit');
  expect(game.refused({ type: 'takeDowntimeAction', pilot: 0, action: 'forage' })).toBe('N14 noPilot');
  expect(game.refused({ type: 'recruit', pilot: 1, sheet: sheet('Dun', 3) })).toBe('N14 notDead');
  game.do({ type: 'recruit', pilot: 0, sheet: sheet('Dun', 0) });
  expect(game.pilot(0)).toMatchObject({ name: 'Dun', status: 'standing', unspent: 1, actionsLeft: 1 });
  expect(game.refused({ type: 'goOn' })).toBe('N18 unspentLevel');
});

test('N15: a rest restores half of full HP, wakes the Down and Out, and clears critical effects', () => {
  const game = withGm()
    .with(0, { hp: 0, status: 'down' })
    .with(1, { hp: 5, wear: wear({}, { criticals: ['legs'], loadUses: { rightHand: 1 } }) });
  game.apply([{ kind: 'rest' }]);
  expect([game.hps(), game.pilot(0).status, game.decision.kind]).toEqual([[3, 6, 6], 'standing', 'gm']);
  expect(game.pilot(1).wear).toEqual(wear({}, { loadUses: { rightHand: 1 } }));
});

test('N15: a repair restores a part or half of the Core, and three a destroyed mech', () => {
  const game = withGm()
    .with(0, { wear: wear({ core: 15, legs: 10, head: 1, back: 1 }) })
    .with(1, { wrecked: true, wear: wear({ core: 20, head: 5 }) });
  const repair = (pilot: number, part: string) => ({ type: 'repair', pilot, part });
  expect(game.refused(repair(0, 'legs'))).toBe('N18 notNow');
  game
    .apply([{ kind: 'rest' }])
    .do(repair(0, 'legs'))
    .do(repair(0, 'core'))
    .do(repair(1, 'core'));
  expect([game.pilot(0).wear.damage, game.pilot(1).wear.damage, game.pilot(1).wrecked]).toEqual([
    { core: 5, head: 1, back: 1 },
    { head: 5 },
    false,
  ]);
  expect([game.refused(repair(1, 'head')), game.refused(repair(0, 'legs'))]).toEqual([
    'N15 noRepairs',
    'N15 undamaged',
  ]);
  expect(game.do(repair(0, 'head')).decision.kind).toBe('gm');
});

test('N15, N23: Extra Repairs adds two, and the story takes no more than there are', () => {
  const game = withGm().grant('extraRepairs');
  expect([0, 1].map((id) => repairsLeft(game, id))).toEqual([5, 3]);
  game.apply([{ kind: 'repairs', by: -9 }], [1]).apply([{ kind: 'repairs', by: 1 }], [1]);
  expect(repairsLeft(game, 1)).toBe(1);
});

test('N22: Safe Harbor gives one more rest', () => {
  const game = withGm().grant('safeHarbor', 'resource').apply(hurt('serious'));
  expect(game.refused({ type: 'restInHarbor', reserve: 1 })).toBe('N22 unfitReserve');
  expect([game.do({ type: 'restInHarbor', reserve: 0 }).pilot(0).hp, game.held()]).toEqual([5, ['resource']]);
});

test('N15: the story’s damage breaks parts, and never takes a Core’s last point', () => {
  const game = withGm().with(0, { wear: wear({}, { criticals: ['head'] }) });
  const blows = (['core', 'head'] as const).map((part) => ({ kind: 'damage' as const, part, amount: 99 }));
  expect(game.apply(blows).pilot(0).wear).toEqual(wear({ core: 19, head: 5 }));
  expect(game.apply(blows).told('mechDamaged')).toEqual([]);
});

test('N16: downtime restores all HP and the whole mech, and clears every counter', () => {
  const game = debriefed().with(0, {
    hp: 0,
    status: 'down',
    rattled: true,
    wrecked: true,
    wear: wear({ core: 20 }),
    repairsSpent: 3,
    corePowerSpent: 1,
  });
  expect(game.until('downtime').pilot(0)).toMatchObject({
    hp: 6,
    status: 'standing',
    rattled: false,
    wrecked: false,
    repairsSpent: 0,
    corePowerSpent: 0,
  });
  expect(game.pilot(0).wear).toEqual(wear({}));
});
