import { NO_DICE } from '../../src/engine/core/dice';
import { hexAt } from '../../src/engine/core/hex';
import { beginDuel } from '../../src/engine/overcharge/flow/duel';
import { beginSortieBattle } from '../../src/engine/overcharge/flow/sortie';
import type { BattlePlan, Enemy } from '../../src/engine/overcharge/pack/battles';
import type { Pack } from '../../src/engine/overcharge/pack/pack';
import { run } from '../../src/engine/overcharge/perform';
import { overchargeRules } from '../../src/engine/overcharge/rules';
import { emit, type Play } from '../../src/engine/overcharge/scene';
import { mechSpec, pilotSpec } from '../../src/engine/overcharge/unit/specs';
import { frozen } from './frozen';
import { buildOf, frozenOverchargePack, mapOf, OverchargeGame } from './overchargeGame';
import { PLAYERS } from './scriptedGame';

const UNITS = 'abcpqs';
const THINGS = { D: 'door', T: 'terminal', K: 'works', C: 'cargo' } as const;

interface Setting {
  /** A picture of digits, as wide as the other. */
  height?: string;
  pack?: Partial<Pack>;
  /** Changes to the things, in reading order. */
  things?: object[];
}

const rowsOf = (picture: string) =>
  picture
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(' ', ''));

/**
 * Reads a picture: rows of a map's letters, with spaces between them. `a`, `b` and `c` are the first side's units, and
 * `p`, `q` and `s` the second's. `D`, `T`, `K` and `C` are a door, a terminal, works and cargo. Two rows are added below
 * it: a reinforced wall, and behind that both sides' deployment hexes.
 */
function read(picture: string, { height, things: changes = [] }: Setting) {
  const rows = rowsOf(picture);
  const width = Math.max(6, rows[0]!.length);
  const cells = rows.flatMap((letters, row) => [...letters].map((name, column) => ({ name, column, row })));
  const places = [...UNITS].flatMap((name, index) =>
    cells
      .filter((cell) => cell.name === name)
      .map((cell) => ({ ...cell, side: index < 3 ? (0 as const) : (1 as const) })),
  );
  const things = cells
    .filter(({ name }) => name in THINGS)
    .map(({ name, column, row }, index) => ({
      kind: THINGS[name as 'D'],
      column,
      row,
      ap: 1,
      onFoot: false,
      ...changes[index],
    }));
  const terrain = [...rows.map((row) => row.replace(/[abcpqsDTKC]/g, '.')), '', '111222'].map((row) =>
    row.padEnd(width, 'W'),
  );
  const levels = terrain.map((_, row) => (rowsOf(height ?? '')[row] ?? '').padEnd(width, '0'));
  return { places, map: mapOf(terrain, { things, height: levels }) };
}

type Places = ReturnType<typeof read>['places'];

function join(play: Play, places: Places, builds: Record<string, object>) {
  const { pack } = play;
  for (const { name, side } of places) {
    const build = buildOf({ name, ...builds[name] });
    emit(play, {
      type: 'pilotJoined',
      side,
      build,
      mech: mechSpec(pack, build),
      pilot: pilotSpec(pack, build),
      repairs: 3,
    });
  }
}

function begin(play: Play, places: Places) {
  places.forEach(({ column, row, side }, index) =>
    emit(play, { type: 'deployed', unit: 2 * index, hex: hexAt(column, row), flipped: side === 1 }),
  );
  run(play);
  const names = play.state.units.flatMap(({ id, spec, partner }) =>
    spec.name.length > 1 ? [] : [[spec.name, id], ...(partner === null ? [] : [[spec.name.toUpperCase(), partner]])],
  );
  return new OverchargeGame(play.pack, frozen(play.state), Object.fromEntries(names));
}

/** A duel at its first choice. The first side opens, and a mech is as `buildOf` makes it unless it says otherwise. */
export function duel(picture: string, builds: Record<string, object> = {}, setting: Setting = {}): OverchargeGame {
  const { places, map } = read(picture, setting);
  const pack = { ...frozenOverchargePack, maps: [map], ...setting.pack };
  const play: Play = { pack, state: overchargeRules.empty(), dice: NO_DICE, events: [] };
  emit(play, { type: 'duelBegan', players: PLAYERS, map: 'test', duels: 1 });
  join(play, places, builds);
  beginDuel(play, 0);
  emit(play, { type: 'endsChosen', firstEnd: 0 });
  return begin(play, places);
}

/** A drone of 6 HP, unless it says otherwise. */
export const enemyOf = (id: string, more = {}): Enemy =>
  ({
    ...{ id, name: id, kind: 'drone', size: 1, hp: 6, speed: 4, sensors: 6, hull: 0, processing: 0, engineering: 0 },
    ...{ weapons: ['rivet-gun', 'field-rifle'], systems: [], pilotWeapons: ['sidearm'] },
    ...more,
  }) as Enemy;

/** A sortie of three like battles, at its first choice. `p`, `q` and `s` are enemies, with a `role` and `round` if need be. */
export function sortie(
  picture: string,
  units: Record<string, any> = {},
  setting: Setting & { goal?: BattlePlan['goal'] } = {},
) {
  const { places, map } = read(picture, setting);
  const [squad, others] = [places.filter(({ side }) => side === 0), places.filter(({ side }) => side === 1)];
  const forces = others.map(({ name, column, row }) => {
    const { role = 'enemy', round = 1, pilots } = units[name] ?? {};
    return { enemy: name, role, column, row, round, pilots };
  });
  const { goal = { kind: 'hold', count: 1 } } = setting;
  const pack: Pack = {
    ...frozenOverchargePack,
    maps: [{ ...map, use: 'sortie' }],
    enemies: others.map(({ name }) => enemyOf(name, units[name])),
    battles: [{ id: 'test', name: 'Test', briefing: '', won: '', lost: '', danger: 0, map: 'test', goal, forces }],
    ...setting.pack,
  };
  const play: Play = { pack, state: overchargeRules.empty(), dice: NO_DICE, events: [] };
  emit(play, { type: 'sortieBegan', players: PLAYERS, battles: ['test', 'test', 'test'] });
  join(play, squad, units);
  beginSortieBattle(play);
  return begin(play, squad);
}
