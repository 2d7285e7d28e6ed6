import { COLUMNS, type Hex, hexAt, ROWS } from '../../src/engine/core/hex';
import type { GameMap } from '../../src/engine/ironsprue/board/mapSchema';
import type { GameEvent } from '../../src/engine/ironsprue/model/events';
import { present } from '../../src/engine/core/inconsistency';
import type { Mech } from '../../src/engine/ironsprue/model/state';
import type { Watch } from '../../src/engine/ironsprue/model/terms';
import type { Ability, Support } from '../../src/engine/ironsprue/pack/ability';
import type { Build } from '../../src/engine/ironsprue/pack/buildSchema';
import { type Location, LOCATIONS } from '../../src/engine/ironsprue/pack/build';
import type { Pilot } from '../../src/engine/ironsprue/pack/catalogue';
import type { Options } from '../../src/engine/ironsprue/pack/numbers';
import type { Pack } from '../../src/engine/ironsprue/pack/pack';
import { frozen } from './frozen';
import { type Game, match } from './game';
import { build, openMap, PACK, pilot } from './pack';
import { Piece } from './piece';

/** R, S and T are the first side; B, C and D the second. A letter's place here is its mech's ID. */
export const LETTERS = ['R', 'S', 'T', 'B', 'C', 'D'] as const;
export type Letter = (typeof LETTERS)[number];

/** How a mech differs from the plain one, in its build and in what has already befallen it. */
export interface MechSetup extends Partial<Omit<Build, 'name' | 'pilot'>> {
  pilot?: Partial<Pilot>;
  ability?: Omit<Ability, 'name'>;
  support?: Omit<Support, 'name'> & { name?: string };
  /** The Durability that parts have left. */
  left?: Partial<Record<Location, number>>;
  criticals?: Location[];
  heat?: number;
  is?: ('braced' | 'prepared' | 'prone' | 'enraged' | 'locked' | 'spent' | 'dead')[];
  /** Overwatch; by default with the right hand, due west, at ground level. */
  watch?: Partial<Watch>;
}

export interface Setup extends Partial<Record<Letter, MechSetup>> {
  /** The mechs that activate first, like `BR`. The others follow in the order R S T B C D. */
  order?: string;
  round?: number;
  score?: [number, number];
  options?: Partial<Options>;
  /** The column and the even row of the layout's first hex. */
  origin?: [number, number];
  /** Changes the test pack, for a test of a number. */
  tune?: (pack: Pack) => void;
}

export function survey(layout: string, [left, top]: [number, number]): { map: GameMap; hexes: Map<string, Hex> } {
  const grid = (fill: string) => Array.from({ length: ROWS }, () => new Array<string>(COLUMNS).fill(fill));
  const [terrain, height] = [grid('.'), grid('0')];
  const zones: GameMap['zones'] = [];
  const hexes = new Map<string, Hex>();
  for (const [y, line] of layout.split('/').entries()) {
    for (const [x, token] of line.trim().split(/\s+/).entries()) {
      const [col, row] = [left + x, top + y];
      for (const mark of token) {
        if (/[.fwslH]/.test(mark)) present(terrain[row], 'such row')[col] = mark;
        else if (/\d/.test(mark)) present(height[row], 'such row')[col] = mark;
        else if (mark === 'z') zones.push([col, row]);
        else if (/[RSTBCD]/.test(mark)) hexes.set(mark, hexAt(col, row));
        else throw new Error(`"${mark}" means nothing in a layout.`);
      }
    }
  }
  const lines = (rows: string[][]) => rows.map((row) => row.join(''));
  return { map: { ...openMap('field'), terrain: lines(terrain), height: lines(height), zones }, hexes };
}

/** Adds a mech's pilot to the pack, and its Back if that has a support effect. */
export function enlist(pack: Pack, letter: Letter, setup: MechSetup = {}): Build {
  const { ability, support } = setup;
  pack.pilots.push(pilot(letter, { ...(ability && { ability: { name: 'Knack', ...ability } }), ...setup.pilot }));
  if (support)
    pack.backs.push({ ...present(pack.backs[0], 'Back'), id: letter, support: { name: 'Aura', ...support } });
  const plain = build(letter, { paint: setup.paint, ...(support && { back: letter }) });
  const chosen = Object.entries(setup).filter(([key]) => key in plain && key !== 'pilot');
  return { ...plain, ...Object.fromEntries(chosen) };
}

export function* history({ id: mech, durability }: Mech, setup: MechSetup = {}): Generator<GameEvent> {
  const cause = { kind: 'slag', by: null } as const;
  for (const part of LOCATIONS) {
    const left = setup.left?.[part];
    if (left !== undefined)
      yield { type: 'partDamaged', mech, part, amount: durability[part] - left, left, overflow: false, cause };
  }
  for (const part of setup.criticals ?? []) yield { type: 'criticalSuffered', mech, part, cause };
  if (setup.heat) yield { type: 'heatChanged', mech, heat: setup.heat, change: setup.heat, why: 'weapon' };
  if (setup.watch)
    yield { type: 'overwatchSet', mech, watch: { weapon: 'rightHand', aim: 6, level: 0, ...setup.watch } };
  for (const state of setup.is ?? []) {
    if (state === 'locked') yield { type: 'lockRolled', mech, target: mech, die: 20, total: 20, eDef: 0, locked: true };
    else if (state === 'spent') yield { type: 'reactionSpent', mech, reaction: 'evade' };
    else if (state === 'dead') yield { type: 'mechDestroyed', mech, cause, score: [0, 0] };
    else yield { type: 'stateGained', mech, state };
  }
}

/**
 * A game in progress on open ground, at the start of the first activation of a round.
 *
 * Each word of the layout is a hex, and `/` starts the next row, with odd rows shifted right. A word may join a mech's
 * letter, a terrain letter (`. f w s l H`), a height digit, and `z` for a zone's centre: `Bf2` is B in foliage two levels
 * up. Mechs left out stand in far corners, beyond the reach of anything.
 */
export function skirmish(layout: string, setup: Setup = {}): Record<Letter, Piece> & { game: Game } {
  const { map, hexes } = survey(layout, setup.origin ?? [6, 8]);
  const pack: Pack = { ...structuredClone(PACK), options: { ...PACK.options, ...setup.options }, maps: [map] };
  setup.tune?.(pack);
  const builds = LETTERS.map((letter) => enlist(pack, letter, setup[letter]));
  const reserve = build('W', { chassis: 'light' });
  const game = match({
    pack: frozen(pack),
    rosters: [
      [...builds.slice(0, 3), reserve],
      [...builds.slice(3), reserve],
    ],
  });
  game.pickTeams();

  const placements = [...new Set([...(setup.order ?? ''), ...LETTERS])].map((letter) => {
    const mech = LETTERS.indexOf(letter as Letter);
    return { mech, hex: hexes.get(letter) ?? hexAt(31 - 4 * (mech % 3), mech < 3 ? 0 : ROWS - 1) };
  });
  game.stage({ type: 'place', ...present(placements[0], 'placement') }, [
    ...placements.map((placement) => ({ type: 'mechPlaced' as const, ...placement })),
    ...LETTERS.flatMap((letter, id) => [...history(present(game.state.mechs[id], 'such mech'), setup[letter])]),
    { type: 'zonesScored', holders: [], score: setup.score ?? [0, 0] },
    { type: 'roundBegan', round: setup.round ?? 1, bonus: false },
  ]);
  const piece = (id: number) => new Piece(game, id);
  return { game, R: piece(0), S: piece(1), T: piece(2), B: piece(3), C: piece(4), D: piece(5) };
}
