import { type Hex, stepFrom } from '../../src/engine/core/hex';
import type { GameMap } from '../../src/engine/overcharge/board/mapSchema';
import type { Command } from '../../src/engine/overcharge/model/commands';
import { characterOf, type State } from '../../src/engine/overcharge/model/state';
import { hpLeft } from '../../src/engine/overcharge/model/unit';
import type { Pack } from '../../src/engine/overcharge/pack/pack';
import type { Build } from '../../src/engine/overcharge/pack/squad';
import { overchargeRules } from '../../src/engine/overcharge/rules';
import { activeUnit } from '../../src/engine/overcharge/turn/current';
import type { Overcharge } from '../../src/engine/overcharge/types';
import { frozen } from './frozen';
import catalogue from './overchargePack.json' with { type: 'json' };
import { ScriptedGame } from './scriptedGame';

/** With nothing but Size to tell them apart: 20 HP, Speed 4, Sensors 6, and 0 in Hull, Processing and Engineering. */
const plainFrames = [1, 2, 3, 4].map((size) => ({
  ...{ id: `size-${size}`, name: `Size ${size}`, size, hp: 20, speed: 4, sensors: 6 },
  ...{ hull: 0, processing: 0, engineering: 0, mounts: 12, slots: 9 },
}));

/** The first standard numbers and items, which no rebalancing changes, and four plain frames. It has no maps or battles. */
export const frozenOverchargePack = frozen({ ...catalogue, frames: [...catalogue.frames, ...plainFrames] }) as Pack;

export const buildOf = (more = {}): Build => ({
  ...{ name: 'Mech', pilot: { name: 'Pilot', face: 0 }, frame: 'size-1', hull: 0, processing: 0, engineering: 0 },
  ...{ weapons: ['rivet-gun', 'field-rifle'], systems: [], directive: null, pilotWeapons: ['sidearm'] },
  ...more,
});

/** `x` is a minor hazard, `y` a major one that a check prevents, and `z` an extreme, kinetic one. */
export const mapOf = (terrain: string[], more = {}): GameMap => ({
  ...{ format: 'ironsprue/map', version: 1, system: 'overcharge', id: 'test', name: 'Test', use: 'duel', terrain },
  height: terrain.map((row) => '0'.repeat(row.length)),
  hazards: [
    { letter: 'x', name: 'Steam', severity: 'minor', type: 'energy', check: false },
    { letter: 'y', name: 'Acid', severity: 'major', type: 'energy', check: true },
    { letter: 'z', name: 'Grinder', severity: 'extreme', type: 'kinetic', check: false },
  ],
  things: [],
  ...more,
});

const COMPASS = ['e', 'se', 'sw', 'w', 'nw', 'ne'];

/** A lower-case letter names a mech or an enemy, and the same in upper case the pilot that it began with. */
export class OverchargeGame extends ScriptedGame<Overcharge> {
  constructor(pack: Pack, state?: State, names?: Record<string, number>) {
    super(overchargeRules, pack, state, names);
  }

  get ap() {
    return this.battle.turn!.ap;
  }
  hp = (name: string) => hpLeft(this.unit(name));
  heat = (name: string) => this.unit(name).heat;

  /** Ends turns until it is the turn of this mech or character. */
  turn(name: string) {
    const wanted = characterOf(this.state, this.unit(name))!.id;
    if (this.battle.turn?.used.length) this.do({ type: 'endTurn' });
    for (let now; (now = this.decision).kind !== 'turn' || now.unit !== wanted;) {
      if (now.kind === 'pick') this.do({ type: 'pick', unit: now.units.includes(wanted) ? wanted : now.units[0]! });
      else this.do({ type: 'endTurn' });
    }
    return this;
  }

  endRound() {
    const { round } = this.battle;
    while (['turn', 'pick'].includes(this.decision?.kind) && this.battle.round === round)
      this.do(this.decision.kind === 'pick' ? this.options[0]! : { type: 'endTurn' });
    return this;
  }

  /** An action that needs nothing but its type. */
  take = (type: string, script = {}) => this.do({ type } as Command, script);

  /** The hexes of these steps, such as `e e se`, from the active unit's hex. */
  route(compass: string): Hex[] {
    let at = activeUnit(this).hex;
    return compass.split(' ').map((way) => (at = stepFrom(at, COMPASS.indexOf(way))));
  }
  steps = (compass: string) => ({ type: 'walk', route: this.route(compass) }) as const;
  walk = (compass: string, script = {}) => this.do(this.steps(compass), script);

  /** At a unit by its name, or at a hex with a compass point. */
  fightWith(weapon: string, at: string | [Hex, string?], more = {}): Command & { type: 'fight' } {
    const aim =
      typeof at === 'string'
        ? ({ kind: 'unit', unit: this.id(at) } as const)
        : ({ kind: 'area', hex: at[0], direction: COMPASS.indexOf(at[1] ?? 'e') } as const);
    return { type: 'fight', weapon, aim, thrown: false, knockback: true, ...more };
  }
  fight = (weapon: string, at: string | [Hex, string?], damage: number | number[], script = {}) =>
    this.do(this.fightWith(weapon, at), { damage, ...script });

  techOn = (system: string, name: string) => ({ type: 'tech', system, unit: this.id(name) }) as const;
}
