import { NO_DICE } from '../../src/engine/core/dice';
import { squareAt } from '../../src/engine/core/square';
import { beginCareerBattle } from '../../src/engine/tandem/flow/career';
import type { BattlePlan, Enemy } from '../../src/engine/tandem/pack/missions';
import type { Pack } from '../../src/engine/tandem/pack/pack';
import { run } from '../../src/engine/tandem/perform';
import { tandemRules } from '../../src/engine/tandem/rules';
import { emit, type Play } from '../../src/engine/tandem/scene';
import { crewSpec } from '../../src/engine/tandem/unit/specs';
import { frozen } from './frozen';
import { frozenTandemPack, mapOf, planOf, PLAYERS, TandemGame } from './tandemGame';

const UNITS = 'abcxyz';

/**
 * Reads a picture: rows of a map's letters, with spaces between them. `a`, `b` and `c` are the first side's units, and
 * `x`, `y` and `z` the second's. Two rows are added below it: a wall, and behind that both sides' deployment squares.
 */
function read(picture: string) {
  const rows = picture
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(' ', ''));
  const width = Math.max(6, rows[0]!.length);
  const places = [...UNITS].flatMap((name) => {
    const row = rows.findIndex((each) => each.includes(name));
    return row < 0
      ? []
      : [{ name, row, column: rows[row]!.indexOf(name), side: UNITS.indexOf(name) < 3 ? 0 : 1 } as const];
  });
  const terrain = [...rows.map((row) => row.replace(/[abcxyz]/g, '.')), '', '111222'].map((row) =>
    row.padEnd(width, 'W'),
  );
  return { places, terrain };
}

type Crews = Record<string, { prowess?: number; precision?: number; orders?: string[]; [more: string]: unknown }>;

interface Setting {
  level?: number;
  pack?: Partial<Pack>;
}

/** Both stats are 10 unless given, whatever the templates add. */
function muster(play: Play, places: ReturnType<typeof read>['places'], crews: Crews, level: number) {
  const specs = places.map(({ name, side }) => {
    const { prowess = 10, precision = 10, orders, ...more } = crews[name] ?? {};
    const [plan, stats] = [planOf(more), { prowess: prowess - level, precision: precision - level }];
    const spec = crewSpec(play.pack, plan, stats, level);
    emit(play, { type: 'crewMustered', side, plan, ...stats, spec, loadout: orders ?? null });
    return spec;
  });
  emit(play, { type: 'missionBegan', mission: 0, specs });
  for (const side of [0, 1] as const) {
    const loadouts = places.flatMap((place, unit) =>
      place.side === side ? [{ unit, orders: crews[place.name]?.orders ?? [] }] : [],
    );
    emit(play, { type: 'ordersChosen', side, loadouts });
  }
}

function begin(play: Play, places: ReturnType<typeof read>['places'], crews: number) {
  places
    .slice(0, crews)
    .forEach(({ column, row }, unit) => emit(play, { type: 'deployed', unit, square: squareAt(column, row) }));
  run(play);
  return new TandemGame(play.pack, frozen(play.state), Object.fromEntries(places.map(({ name }, id) => [name, id])));
}

/** A duel at its first declaration. The first side wins ties, and a mech is a stock Cheetah unless it says otherwise. */
export function duel(picture: string, crews: Crews = {}, { level = 0, pack: more }: Setting = {}): TandemGame {
  const { places, terrain } = read(picture);
  const pack = { ...frozenTandemPack, maps: [mapOf(terrain)], ...more };
  const play: Play = { pack, state: tandemRules.empty(), dice: NO_DICE, events: [] };
  const { rounds } = pack.numbers.duel;
  emit(play, { type: 'duelBegan', players: PLAYERS, map: 'test', level, duels: 1 });
  muster(play, places, crews, level);
  emit(play, {
    type: 'battleBegan',
    number: 0,
    map: 'test',
    rounds,
    tieWinner: 0,
    firstEnd: 0,
    goal: null,
    crates: [],
  });
  return begin(play, places, places.length);
}

/** Orders land at once, as they do in a career. */
export const AT_ONCE = { pack: { options: { markedInDuels: false, markedInCareers: false } } };

export const enemyOf = (id: string, more: Partial<Enemy> = {}): Enemy => ({
  id,
  name: id,
  rank: 'ordinary',
  prowess: 8,
  metal: 6,
  heat: 4,
  move: 4,
  trait: 'none',
  weapons: ['light-machine-gun'],
  modules: [],
  orders: [],
  ...more,
});

interface MissionSetting extends Setting {
  battle?: Partial<BattlePlan>;
  /** How many battles its mission has, and how many such missions the career has. */
  battles?: number;
  missions?: number;
}

/** A career at its first declaration. `x`, `y` and `z` are described as enemies, with their `role` and `round` if need be. */
export function mission(picture: string, units: Record<string, any> = {}, setting: MissionSetting = {}): TandemGame {
  const { level = 0, battles = 1, missions = 2 } = setting;
  const { places, terrain } = read(picture);
  const [crews, others] = [places.filter(({ side }) => side === 0), places.filter(({ side }) => side === 1)];
  const forces = others.map(({ name, column, row }) => {
    const { role = 'enemy', round = 1, crews: least } = units[name] ?? {};
    return { enemy: name, role, column, row, round, crews: least };
  });
  const battle: BattlePlan = {
    name: 'Test',
    text: '',
    map: 'test',
    goal: { kind: 'defeat' },
    forces,
    crates: [],
    ...setting.battle,
  };
  const story = { name: 'Test', briefing: '', won: '', lost: '', battles: new Array(battles).fill(battle) };
  const pack: Pack = {
    ...frozenTandemPack,
    maps: [mapOf(terrain, { use: 'mission' })],
    enemies: others.map(({ name }) => enemyOf(name, units[name])),
    missions: Array.from({ length: missions }, (_, index) => ({ id: `${index}`, ...story })),
    ...setting.pack,
  };
  const faces = [20, 1];
  const play: Play = { pack, state: tandemRules.empty(), dice: { roll: () => faces.shift()! }, events: [] };
  emit(play, { type: 'careerBegan', players: PLAYERS, missions });
  play.state.level = level;
  muster(play, crews, units, level);
  beginCareerBattle(play);
  return begin(play, places, crews.length);
}
