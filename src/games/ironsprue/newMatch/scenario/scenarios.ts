import { COLUMNS, distance, hexAt, ROWS } from '../../../../engine/core/hex';
import type { Area, Goal } from '../../../../engine/ironsprue/battle/setup';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';

/** One of a battle's goals, set out for two players. The first side begins at the bottom, and has the goal. */
export interface Scenario {
  name: string;
  description: string;
  /** What each side is called, and what it must do. */
  roles: [string, string];
  tasks: [string, string];
  /** Each side's mechs as places in its roster, how long it lasts and the ID of its map, until the players say otherwise. */
  mechs: [number[], number[]];
  rounds: number;
  map: string;
  goalOn: (map: GameMap) => Goal;
  /** The first side's, in place of its deployment rows. */
  deployment?: Area;
}

const MIDDLE = hexAt(COLUMNS / 2, ROWS / 2);

/** The zone nearest to the middle of the board. */
function middleZone({ zones }: GameMap): number {
  const distances = zones.map(([col, row]) => distance(hexAt(col, row), MIDDLE));
  return Math.max(0, distances.indexOf(Math.min(...distances)));
}

export const SCENARIOS: Record<Goal['kind'], Scenario> = {
  score: {
    name: 'Pitched battle',
    description: 'Whole rosters meet, with no Team Cap. The attackers must lead on zones and kills at the end.',
    roles: ['Attackers', 'Defenders'],
    tasks: ['Lead on points.', 'Lead, or draw.'],
    mechs: [
      [0, 1, 2, 3],
      [0, 1, 2, 3],
    ],
    rounds: 7,
    map: 'quarry',
    goalOn: () => ({ kind: 'score' }),
  },
  destroy: {
    name: 'Headhunt',
    description: 'One mech is marked. The hunters must destroy it, and its escort must see it through.',
    roles: ['Hunters', 'Escort'],
    tasks: ['Destroy the target.', 'Keep the first mech standing.'],
    mechs: [
      [0, 1, 2],
      [2, 1, 3],
    ],
    rounds: 5,
    map: 'tenements',
    goalOn: () => ({ kind: 'destroy', mech: 0 }),
  },
  hold: {
    name: 'Last word',
    description: 'One zone matters, and only at the end. The attackers must then stand in it alone.',
    roles: ['Attackers', 'Defenders'],
    tasks: ['End alone in the zone.', 'Be in it too, or keep them out.'],
    mechs: [
      [0, 1, 2, 3],
      [0, 1, 2],
    ],
    rounds: 5,
    map: 'foundry',
    goalOn: (map) => ({ kind: 'hold', zone: middleZone(map) }),
  },
  reach: {
    name: 'Breakout',
    description: 'The way out is in the far corner, behind the enemy. Two runners must get there in time.',
    roles: ['Runners', 'Blockade'],
    tasks: ['Get two mechs out.', 'Stop them, or hold them up.'],
    mechs: [
      [1, 2, 3],
      [0, 1, 2, 3],
    ],
    rounds: 6,
    map: 'causeway',
    goalOn: () => ({ kind: 'reach', exit: { from: [28, 0], to: [31, 1] }, mechs: 2 }),
    deployment: { from: [0, 17], to: [6, 19] },
  },
  survive: {
    name: 'Last stand',
    description: 'A few are caught in the open by many. One of them must still be standing at the end.',
    roles: ['Holdouts', 'Attackers'],
    tasks: ['Keep one mech standing.', 'Destroy them all in time.'],
    mechs: [
      [2, 3],
      [0, 1, 2, 3],
    ],
    rounds: 5,
    map: 'reservoir',
    goalOn: () => ({ kind: 'survive' }),
    deployment: { from: [12, 11], to: [19, 13] },
  },
};
