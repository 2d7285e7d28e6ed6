import { expect, test } from 'vitest';
import { loadoutId } from '../../../../src/games/tandem/trials/loadouts';
import { tandemTrials } from '../../../../src/games/tandem/trials/trials';
import { blankOutcome, type GameOutcome } from '../../../../src/games/tandem/trials/outcome';
import { playPairs } from '../../../../src/sim/tally';
import { BRIEF, duels } from './batches';

const ORDERS = BRIEF.orders.map(({ id }) => id);
const SETS = 2 ** ORDERS.length;
const setOf = (bits: number) => ORDERS.filter((_, at) => (bits >> at) & 1);

/** Made-up duels in which every set of Orders meets many others, and the higher `worth` wins. */
function judged(worth: (loadout: string[]) => number) {
  const batch = duels({ games: SETS * 32 });
  const outcomeOf = (game: number): GameOutcome => {
    const loadouts = [setOf(game % SETS), setOf((game * 37 + (game >> 7) * 11) % SETS)];
    const lead = worth(loadouts[0]) - worth(loadouts[1]);
    const mech = {
      crewed: true,
      id: 'bear',
      additions: [],
      weapons: [],
      orders: [],
      damage: 0,
      kills: 0,
      destroyed: false,
    };
    return {
      ...blankOutcome({ game, edition: 0, failure: null, winner: lead === 0 ? null : lead > 0 ? 0 : 1 }),
      mechs: ([0, 1] as const).map((contender) => ({ ...mech, contender, loadout: loadouts[contender] })),
    };
  };
  const { orders, aims } = tandemTrials.summary(batch, playPairs(tandemTrials, batch, 0, batch.games / 2, outcomeOf));
  return { orders, aim: aims.find(({ id }) => id === 'goodLoadouts') };
}

test('a loadout goes by its kinds of Order, in any order and number', () => {
  const [first, second] = ORDERS;
  expect(loadoutId(BRIEF, [second, first, second])).toBe(loadoutId(BRIEF, [first, second]));
  expect(loadoutId(BRIEF, [first])).not.toBe(loadoutId(BRIEF, [first, second]));
});

test('an Order that always wins is in every good loadout, and misses the aim', () => {
  const { orders, aim } = judged((loadout) => Number(loadout.includes('turret')));
  expect(orders.find(({ id }) => id === 'turret')).toMatchObject({ winRate: 1, inGood: 1 });
  expect(aim).toMatchObject({ met: false, outside: ['Machine Gun Turret 100.0%'] });
});

test('an Order that always loses is in none', () => {
  const { aim } = judged((loadout) => -Number(loadout.includes('airstrike')));
  expect(aim).toMatchObject({ met: false, outside: ['Airstrike 0.0%'] });
});

test('Orders of equal worth meet the aim', () => {
  expect(judged((loadout) => loadout.length).aim).toMatchObject({ met: true, outside: [] });
});
