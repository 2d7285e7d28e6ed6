import { expect, test } from 'vitest';
import { previewDowntime } from '../../../../src/engine/campaign/flow/downtime';
import { assignmentsFor } from '../../../../src/engine/campaign/reserves/assignments';
import { campaignRules } from '../../../../src/engine/campaign/rules';
import { briefed, briefedByGm, mission, page, withGm } from '../../../support/campaignGame';
import { CAMPAIGN_PACK as PACK, SHEETS } from '../../../support/campaignPack';

const end = (won = true, longDowntime = false) => ({ type: 'endMission', won, longDowntime });
const resting = (long = false) => withGm().do(end(true, long)).until('downtime');
const act = (action: string, pilot = 0) => ({ type: 'takeDowntimeAction', pilot, action });

test('N18: a mission goes briefing, preparation, reserves, play and debrief, and then downtime', () => {
  const first = mission('one', [page('road')], { effects: [{ kind: 'reserve', reserve: 'resource' }], won: {} });
  const game = briefed([first, mission('two', [page('gate')])]);
  expect(game.state.briefing).toMatchObject({ goal: 'Will The Company get through?', stakes: 'Much.' });
  expect(
    [game.decision, game.goOn().decision, game.goOn().decision, game.goOn().decision, game.take('leave').decision].map(
      ({ kind }) => kind,
    ),
  ).toEqual(['briefing', 'preparation', 'reserves', 'scene', 'debrief']);
  game.until('downtime').goOn();
  expect([game.state.mission, game.state.briefing.id, game.goOn().goOn().state.phase]).toEqual([2, 'two', 'play']);
  expect(campaignRules.result(game.take('leave').state)).toEqual({ winner: 0 });
  expect(game.refused({ type: 'goOn' })).toBe('N18 noCampaign');
});

test('N18: every pilot gains a level, win or lose, up to LL12', () => {
  const game = withGm();
  const levels = Array.from({ length: 13 }, (_, played) => game.until('play').do(end(played % 2 === 0)).state.level);
  expect(levels).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12]);
  const { triggers, skills, hp } = game.until('downtime').pilot(0);
  expect([
    triggers.reduce((all, { bonus }) => all + bonus, 0),
    Object.values(skills).reduce((a, b) => a + b),
    hp,
  ]).toEqual([32, 14, 12]);
});

test('N20: each pilot has one action, or two in a long downtime', () => {
  expect(resting().do(act('tinker'), { check: 10 }).refused(act('tinker'))).toBe('N20 noActions');
  const long = resting(true).do(act('tinker'), { check: 10 });
  expect([long.refused(act('tinker')), long.refused(act('sleep'))]).toEqual([null, 'N20 unknownAction']);
  expect(long.with(1, { status: 'down', hp: 0 }).refused(act('tinker', 1))).toBe('N14 notStanding');
});

test.each([
  [7, 'low'],
  [8, 'middle'],
  [17, 'middle'],
  [18, 'high'],
])('N20: with a trigger of +2, a %i is the %s outcome', (check, band) => {
  const game = resting();
  const { low, middle, high } = previewDowntime(game, 0, PACK.downtime[0]!).chances;
  expect([low, middle, high].map((chance) => Math.round(chance * 100))).toEqual([35, 50, 15]);
  expect(game.do(act('forage'), { check }).told('downtimeRolled')).toMatchObject([{ band, text: 'Ash is back.' }]);
});

test('N20: the low outcome offers something at a price, which lasts into the mission', () => {
  const declined = resting().do(act('forage'), { check: 1 }).do({ type: 'declineReward' });
  expect([declined.held(), declined.pilot(0).hp]).toEqual([[], 6]);
  const game = resting()
    .do(act('forage', 1), { check: 1 })
    .do({ type: 'takeReward', reserves: ['coreBattery'] })
    .until('play');
  expect([game.state.reserves, game.pilot(1).hp]).toMatchObject([
    [{ name: 'coreBattery', assignment: { pilot: 1 } }],
    4,
  ]);
});

test('N20: a better outcome gives more, at no price', () => {
  const game = resting().do(act('forage'), { check: 20 });
  expect(game.refused({ type: 'declineReward' })).toBe('N20 noPrice');
  for (const reserves of [['resource'], ['resource', 'resource'], ['resource', 'ambush']])
    expect(game.refused({ type: 'takeReward', reserves })).toBe('N20 badPicks');
  game.do({ type: 'takeReward', reserves: ['resource', 'reinforcements'] }).do(act('tinker', 1), { check: 20 });
  expect([game.held(), game.state.reserves[1].tier, game.pilot(1).repairsSpent]).toEqual([
    ['resource', 'reinforcements', 'jumpJets'],
    3,
    -1,
  ]);
});

test('N21: a reserve is gone when its mission ends, and one won for the next is not usable before it', () => {
  const game = withGm()
    .grant('resource')
    .apply([{ kind: 'reserve', reserve: 'safeHarbor', next: true }]);
  expect(game.refused({ type: 'restInHarbor', reserve: 1 })).toBe('N22 unfitReserve');
  game.do(end());
  expect([game.told('reserveGone'), game.held()]).toMatchObject([
    [{ name: 'resource', how: 'expired' }],
    ['safeHarbor'],
  ]);
  expect(game.grant('vehicle').until('play').held()).toEqual(['safeHarbor', 'vehicle']);
  expect(game.do(end(false)).held()).toEqual([]);
});

test('N21: reserves are settled before play', () => {
  const game = briefedByGm().grant('jumpJets', 'boostedServos').until('reserves');
  const assign = (assignment: object) => ({ type: 'assignReserve', key: 0, assignment });
  expect(game.state.reserves.map(({ assignment }: any) => assignment)).toEqual([{ pilot: 0 }, { pilot: 1 }]);
  expect(game.refused(assign({ pilot: 4 }))).toBe('N23 badAssignment');
  expect(
    game
      .do(assign({ pilot: 2 }))
      .goOn()
      .refused(assign({ pilot: 0 })),
  ).toBe('N21 settled');
});

test('N23: Ammo needs a Limited load and Smart Ammo a gun, and they follow a change of mech', () => {
  const game = briefedByGm().grant('ammo', 'smartAmmo').goOn();
  expect(assignmentsFor(game, 'ammo')).toEqual([{ pilot: 0, mounts: ['rightHand'] }]);
  expect(assignmentsFor(game, 'smartAmmo').map(({ pilot, mounts }) => `${pilot} ${mounts}`)).toEqual([
    '0 rightHand',
    '1 rightHand,leftHand',
    '1 leftHand',
    '1 rightHand',
  ]);
  const [first, second] = SHEETS.map(({ loadout }) => loadout);
  game.do({ type: 'setLoadout', pilot: 1, loadout: { ...first, mech: { ...first!.mech, pilot: 'X' } } });
  game.do({ type: 'setLoadout', pilot: 0, loadout: { ...second, mech: { ...second!.mech, pilot: 'W' } } });
  expect(game.state.reserves.map(({ assignment }: any) => assignment)).toEqual(
    [1, 1].map((pilot) => ({ pilot, mounts: ['rightHand'] })),
  );
});

test('N21: the story can take a reserve away', () => {
  const game = withGm().grant('resource', 'spare', 'vehicle');
  expect(
    game
      .apply([
        { kind: 'loseReserve', reserve: 'spare' },
        { kind: 'loseReserve' },
        { kind: 'loseReserve', reserve: 'ambush' },
      ])
      .held(),
  ).toEqual(['vehicle']);
  expect(game.do({ type: 'spendReserve', key: 2 }).held()).toEqual([]);
});
