import { describe, expect, test } from 'vitest';
import { outOfStock } from '../../../src/engine/campaign/company/stock';
import { createEditing, isLegal } from '../../../src/games/campaign/company/editor/benchEditing';
import { benchPack, toggled, withSkill } from '../../../src/games/campaign/company/editor/changes';
import { newPilotLimits } from '../../../src/games/campaign/company/editor/limits';
import { allLevels, nextStock } from '../../../src/games/campaign/company/growth/suggestions';
import { gainsText, stockEntries } from '../../../src/games/campaign/company/words';
import { rosterOf } from '../../../src/games/campaign/files/roster';
import { callUp, dealPilot, fillCompany, useForm } from '../../../src/games/campaign/newMatch/form';
import { chooseWay, useWay } from '../../../src/games/campaign/newMatch/way';
import { standardPack } from '../../../src/games/campaign/files/standardPack';
import { companyFault } from '../../../src/engine/campaign/company/legality';
import { rosterFaults } from '../../../src/engine/ironsprue/build/legality';
import { withGm } from '../../support/campaignGame';
import { CAMPAIGN_PACK, SHEETS } from '../../support/campaignPack';

const { table } = CAMPAIGN_PACK;
const atLevel = (level: number) => withGm().rule({ kind: 'level', level });

describe('the sheet editor', () => {
  test('a skill point that is not spare comes from the lowest other skill', () => {
    const skills = { hull: 2, agility: 1, systems: 0, engineering: 0 };
    expect(withSkill(skills, 'systems', 1, 3)).toEqual({ ...skills, agility: 0, systems: 1 });
    expect(withSkill(skills, 'systems', 1, 4)).toEqual({ ...skills, systems: 1 });
  });

  test('with full hands, the first thing picked up is put down', () => {
    expect(toggled(['a', 'b'], 'c', 2)).toEqual(['b', 'c']);
    expect(toggled(['a', 'b'], 'a', 2)).toEqual(['b']);
    expect(toggled([], 'a', 0)).toEqual([]);
  });

  test('says what a skill adds to the mech, in all and by its last point', () => {
    expect(gainsText(CAMPAIGN_PACK, 'hull', 4)).toBe('+4 Core Durability, +2 repairs');
    expect(gainsText(CAMPAIGN_PACK, 'agility', 4, 3)).toBe('+1 Initiative, +1 Speed');
    expect(gainsText(CAMPAIGN_PACK, 'engineering', 1)).toBe('');
  });

  test('the bench offers the stock and the free pilots, and the rest only for rent', () => {
    const limits = newPilotLimits(CAMPAIGN_PACK);
    const offered = benchPack(table, limits, SHEETS.slice(1));
    expect(offered.heads.map(({ id }) => id).sort()).toEqual([...new Set(table.kits.map(({ head }) => head))].sort());
    expect(SHEETS.map(({ loadout }) => isLegal(offered, loadout.mech))).toEqual([true, false, false]);
    const rented = benchPack(table, { ...limits, rented: 1 }, []).heads.filter(({ name }) => name.endsWith('(rented)'));
    expect(rented).toHaveLength(table.heads.length - offered.heads.length);
  });

  test('one mech on the bench keeps its pilot in another kit, and has no Team Cap to fit', () => {
    const editing = createEditing(table.kits[0]!);
    editing.replaceMech(0, table.kits[1]!);
    editing.makeSwap(table, { place: 0, slot: 'legs', item: null });
    const { draft } = editing.view.getState();
    expect(draft).toEqual({ ...table.kits[1], pilot: table.kits[0]!.pilot, legs: null });
    expect(rosterFaults(table, [draft]).map(({ code }) => code)).toEqual(['emptySlot']);
  });
});

describe('what is suggested', () => {
  test('spends every level up to the last, beginning with what was chosen', () => {
    const game = atLevel(12);
    const chosen = { type: 'levelUp', pilot: 1, trigger: { trigger: 'talk' }, skill: 'hull' } as const;
    const levels = allLevels(game, { 1: chosen });
    expect(levels.find(({ pilot }) => pilot === 1)).toEqual(chosen);
    for (const level of levels) game.do(level);
    expect([0, 1, 2].map((id) => game.pilot(id).unspent)).toEqual([0, 0, 0]);
  });

  test('fills the stock with items of different kinds, unless the players have chosen', () => {
    const game = atLevel(1);
    const items = nextStock(game, null);
    expect(new Set(stockEntries(table, items).map(({ list }) => list)).size).toBe(3);
    const own = outOfStock(game).slice(0, 2);
    expect(nextStock(game, [...own, 'heads.gone'])).toEqual(own);
    expect(nextStock(game.do({ type: 'addStock', items }), null)).toEqual([]);
  });
});

test('New campaign deals only the pilots that are lacking, and keeps the company legal', () => {
  chooseWay('operation');
  fillCompany(standardPack);
  const [first] = useForm.getState().pilots;
  callUp(rosterOf({ company: 'Solo', pilots: [first!] }));
  fillCompany(standardPack);
  expect([useWay.getState().way, useForm.getState().pilots.length]).toEqual(['gm', 1]);

  chooseWay('operation');
  fillCompany(standardPack);
  for (const place of [1, 3, 4]) dealPilot(standardPack, place);
  const { company, pilots } = useForm.getState();
  expect([company, pilots.length, pilots[0]]).toEqual(['Solo', 5, first]);
  expect(companyFault(standardPack, pilots)).toBeNull();
});
