import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { standardPack as pack } from '../../../../src/games/overcharge/files/standardPack';
import { opening, USUAL_SETUP } from '../../../../src/games/overcharge/newMatch/start';
import { SAME_NAMES } from '../../../../src/store/match/seats';

const open = (choices: object, seed = 'seed'): any => opening(pack, { ...USUAL_SETUP, ...choices }, seededDice(seed));
const { builds } = pack.squads[0]!;

describe('a new game of Overcharge', () => {
  it('never deals a side the squad that the other chose', () => {
    for (const seed of 'abcdefghijkl') {
      const { squads } = open({ squads: [undefined, builds] }, seed);
      expect(squads[1]).toEqual(builds);
      expect(squads[0]).not.toEqual(builds);
    }
  });

  it.each([2, 3, 4])('sends %i different pilots on a sortie, its own first', (pilots) => {
    const { squad } = open({ mode: 'sortie', squads: [builds], pilots });
    expect(new Set(squad.map(({ pilot }: any) => pilot.name)).size).toBe(pilots);
    expect(squad.slice(0, 3)).toEqual(builds.slice(0, pilots));
  });

  it('refuses two players of one name', () => {
    expect(open({ names: ['Ash ', 'Ash'] })).toBe(SAME_NAMES);
  });
});
