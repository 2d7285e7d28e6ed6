import { describe, expect, it } from 'vitest';
import { goalIn } from '../../../../src/engine/overcharge/flow/goals';
import { repairRefusal } from '../../../../src/engine/overcharge/squad/repairs';
import { berthsOf } from '../../../../src/games/overcharge/sortie/homecoming';
import { rebuilders, suggestedRepairs, workOn } from '../../../../src/games/overcharge/sortie/plans';
import { readySortie } from '../../../support/overchargeMatches';
import { shortSortiePack as pack } from '../../../support/overchargeSortie';

/** A sortie at its repairs, with some units changed. Each mech has an even ID, and its pilot the next. */
function resting(changes: Record<number, object>) {
  const match = readySortie({ pack });
  const units = match.state.units.map((unit: any) => ({
    ...unit,
    status: 'absent',
    partner: null,
    ...changes[unit.id],
  }));
  const battleResults = [{ won: false, cause: 'roundLimit', lost: [] }];
  return { ...match, state: { ...match.state, phase: 'repairs', units, battleResults } };
}

describe('between a sortie’s battles', () => {
  it('the chosen pilot pays first for a destroyed mech, and the others make up the rest', () => {
    const scene = resting({ 0: { status: 'destroyed' }, 1: { status: 'dead' }, 5: { repairs: 1 } });
    const by = rebuilders(scene, 5);
    expect(by).toEqual([5, 3, 3]);
    expect(repairRefusal(scene, { type: 'rebuild', by, unit: 0 })).toBeNull();
  });

  it('the suggestion mends what is damaged, and nothing else', () => {
    expect(suggestedRepairs(resting({}))).toEqual([]);
    expect(suggestedRepairs(resting({ 2: { damage: 3 } }))).toMatchObject([{ type: 'repairHp', unit: 2 }]);
  });

  it('only the work since the last battle is told', () => {
    const scene = resting({});
    const patch = (unit: number, amount: number) => ({ type: 'hpRepaired', by: 1, unit, amount }) as const;
    const events = [patch(0, 1), { type: 'rested' } as const, patch(0, 5), patch(2, 4)];
    expect(workOn(scene, events, 0)).toEqual(['Oda patched 5 HP.']);
  });

  it('the briefing asks no more pilots to escape than still live', () => {
    const { state } = resting({ 1: { status: 'dead' } });
    const battles = pack.battles.map((battle) => ({ ...battle, goal: { kind: 'escape', count: 3 } }));
    expect(goalIn({ pack: { ...pack, battles } as any, state })).toEqual({ kind: 'escape', count: 2 });
  });
});

describe('the drydock', () => {
  it('O33 keeps every mech, and gives each dead pilot’s seat to somebody new', () => {
    const scene = resting({ 0: { status: 'lost' }, 1: { status: 'dead' }, 3: { status: 'dead' } });
    const before = scene.state.members.map(({ build }: any) => build);
    const berths = berthsOf(scene);
    const names = [...before, ...berths.map(({ build }) => build)].map(({ pilot }) => pilot.name);
    expect(new Set(names).size).toBe(5);
    expect(berths.map(({ build }, place) => ({ ...build, pilot: before[place].pilot }))).toEqual(before);
    expect(berths[0]!.news).toMatch(/was lost.*did not come back/);
  });
});
