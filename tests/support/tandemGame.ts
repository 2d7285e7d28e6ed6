import { type Square, squareAt } from '../../src/engine/core/square';
import { unitAt } from '../../src/engine/tandem/board/ground';
import type { GameMap } from '../../src/engine/tandem/board/mapSchema';
import type { Command } from '../../src/engine/tandem/model/commands';
import type { State } from '../../src/engine/tandem/model/state';
import { heatLeft, metalLeft } from '../../src/engine/tandem/model/unit';
import { reachable } from '../../src/engine/tandem/movement/reach';
import type { Pack } from '../../src/engine/tandem/pack/pack';
import type { Seat, Speed } from '../../src/engine/tandem/pack/terms';
import { tandemRules } from '../../src/engine/tandem/rules';
import { declarersOf } from '../../src/engine/tandem/turn/order';
import type { Tandem } from '../../src/engine/tandem/types';
import { frozen } from './frozen';
import { ScriptedGame } from './scriptedGame';
import catalogue from './tandemPack.json' with { type: 'json' };

/** The first standard numbers and items, which no rebalancing changes. It has no maps, enemies or missions. */
export const frozenTandemPack = frozen(catalogue) as Pack;

type Purpose =
  'stat' | 'ties' | 'check' | 'damage' | 'misfire' | 'camouflage' | 'shield' | 'repair' | 'turns' | 'choice';
export type Script = Partial<Record<Purpose, number | number[]>>;

/** At a stat of 10 or so. */
export const hit = (...damage: number[]): Script => ({ check: 1, damage });
export const PASSED: Script = { check: 1 };
export const FAILED: Script = { check: 20 };

export { PLAYERS } from './scriptedGame';

export const planOf = (more = {}) => ({
  pilot: { name: 'Pilot', face: 0 },
  operator: { name: 'Operator', face: 1 },
  chassis: 'cheetah',
  additions: [] as string[],
  custom: null as string | null,
  ...more,
});

export const mapOf = (terrain: string[], more = {}): GameMap => ({
  format: 'ironsprue/map',
  version: 1,
  system: 'tandem',
  id: 'test',
  name: 'Test',
  use: 'duel',
  terrain,
  ...more,
});

export class TandemGame extends ScriptedGame<Tandem> {
  constructor(pack: Pack, state?: State, names?: Record<string, number>) {
    super(tandemRules, pack, state, names);
  }

  metal = (name: string) => metalLeft(this.unit(name));
  heat = (name: string) => heatLeft(this.unit(name));
  mech = (name: string) => ({ kind: 'mech', unit: this.id(name) }) as const;

  /** Both sides declare. A unit's speeds are its Pilot's and its Operator's, and Slow where none is given. */
  declare(speeds: Record<string, Speed | [Speed, Speed]> = {}) {
    const { round } = this.battle;
    while (this.decision.kind === 'declare' && this.battle.round === round) {
      const declarations = declarersOf(this.state, this.decision.side).map(({ unit, seat }) => {
        const own = [Object.entries(speeds).find(([name]) => this.id(name) === unit)?.[1] ?? 'slow'].flat();
        return { unit, seat, speed: (seat === 'pilot' ? own[0] : own.at(-1))! };
      });
      this.do({ type: 'declare', declarations });
    }
    return this;
  }

  /** Ends the turns of the round that are left. The script is for what the last of them leads to. */
  endRound(script: Script = {}) {
    if (this.decision.kind === 'declare') this.declare();
    const isLast = () =>
      this.state.units.every(
        (unit) =>
          unit.status !== 'standing' || unit.spec.seats.every((seat) => unit[seat].taken || !unit[seat].declared),
      );
    const { round } = this.battle;
    while (this.decision?.kind === 'turn' && this.battle.round === round)
      this.do({ type: 'endTurn' }, isLast() ? script : {});
    return this;
  }

  /** Ends turns until it is this character's. If a round begins on the way, they declare `speed`. */
  turn(name: string, seat: Seat, speed: Speed = 'slow') {
    const isTheirs = ({ decision: now } = this) =>
      now.kind === 'turn' && now.unit === this.id(name) && now.seat === seat;
    if (isTheirs() && (this.battle.turn!.acted || this.battle.turn!.moved)) this.do({ type: 'endTurn' });
    while (!isTheirs()) {
      if (this.decision.kind === 'declare')
        this.declare({ [name]: seat === 'pilot' ? [speed, 'slow'] : ['slow', speed] });
      else this.do({ type: 'endTurn' });
    }
    return this;
  }

  attackOn = (name: string, weapon: string): Command => ({ type: 'attack', weapon, target: this.mech(name) });
  attack = (name: string, weapon: string, script: Script) => this.do(this.attackOn(name, weapon), script);

  /** A move by these steps, such as `e e se`, from the active mech's square. */
  steps(compass: string, more = {}): Command & { type: 'move' } {
    let at = this.state.units[this.battle.turn!.unit]!.square;
    const route = compass.split(' ').map((way) => {
      const has = (letter: string) => Number(way.includes(letter));
      return (at += has('e') - has('w') + squareAt(0, 1) * (has('s') - has('n')));
    });
    return { type: 'move', route, free: false, thrusters: false, ...more };
  }
  move = (compass: string, more = {}, script: Script = {}) => this.do(this.steps(compass, more), script);

  moveTo(square: Square, script: Script = {}) {
    const unit = unitAt(this.state, this.state.units[this.battle.turn!.unit]!.square)!;
    return this.do(
      { type: 'move', route: reachable(this, unit).routeTo(square)!, free: false, thrusters: false },
      script,
    );
  }

  callOn = (order: string, square: Square, heading: any = 'east'): Command => ({
    type: 'callOrder',
    order,
    square,
    heading,
  });
}
