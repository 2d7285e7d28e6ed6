import { DIRECTIONS, type Hex, shifted } from '../../src/engine/core/hex';
import type { Command } from '../../src/engine/ironsprue/model/commands';
import { mechOf } from '../../src/engine/ironsprue/model/lookup';
import { present } from '../../src/engine/core/inconsistency';
import type { Ammo } from '../../src/engine/ironsprue/model/terms';
import { type Location, LOCATIONS, MOUNTS } from '../../src/engine/ironsprue/pack/build';
import type { Script } from './dice';
import type { Game } from './game';

const COMPASS = ['e', 'se', 'sw', 'w', 'nw', 'ne'];

/** One mech of a game, and its commands. A weapon is named by its ID, with `:load` or `:overdrive` if need be. */
export class Piece {
  constructor(
    private readonly game: Game,
    readonly id: number,
  ) {}

  get now() {
    return mechOf(this.game.state, this.id);
  }

  get alive() {
    return this.now.status === 'standing';
  }

  /** The Durability lost by each part that has lost any. */
  get damage() {
    const { spec, durability } = this.now;
    const lost = LOCATIONS.map((part) => [part, spec.parts[part].durability - durability[part]] as const);
    return Object.fromEntries(lost.filter(([, amount]) => amount > 0));
  }

  /** The hexes entered by steps such as `e e ne`, from where the mech stands. */
  route(steps: string): Hex[] {
    let { hex } = this.now;
    return (steps.match(/\w+/g) ?? []).map(
      (step) => (hex = shifted(hex, present(DIRECTIONS[COMPASS.indexOf(step)], 'such direction'))),
    );
  }

  hexAfter(steps: string): Hex {
    return present(this.route(steps).at(-1), 'step');
  }

  gun(weapon: string) {
    const [id, ammo = 'standard'] = weapon.split(':');
    const mount = MOUNTS.find((at) => this.now.spec.gear[at]?.item.id === id);
    return { weapon: present(mount, weapon), ammo: ammo as Ammo };
  }

  /** Throws unless this is the mech that the game is waiting for. */
  give(command: Command, ...scripts: Script[]): void {
    const { decision, asked } = this.game;
    if (!decision || !('mech' in decision) || decision.mech !== this.id) {
      throw new Error(`The game is waiting for "${asked}", and not for ${this.now.spec.name}.`);
    }
    this.game.give(command, ...scripts);
  }

  /** Gives a command that needs nothing but its name. */
  do(
    type: 'boost' | 'brace' | 'vent' | 'prepare' | 'stand' | 'endActivation' | 'pass' | 'push',
    ...scripts: Script[]
  ): void {
    this.give({ type }, ...scripts);
  }

  /** Ends the activation in progress, and every other until this mech's next begins. */
  nextTurn(): void {
    this.game.give({ type: 'endActivation' });
    this.game.idleWhile(() => this.game.activation.mech !== this.id);
  }

  move(steps: string, ...scripts: Script[]): void {
    this.give({ type: 'move', route: this.route(steps) }, ...scripts);
  }

  fire(weapon: string, target: Piece, ...scripts: Script[]): void {
    this.give({ type: 'fire', ...this.gun(weapon), target: target.id }, ...scripts);
  }

  aim(weapon: string, target: Piece, part: Location, ...scripts: Script[]): void {
    this.give({ type: 'aimedShot', ...this.gun(weapon), target: target.id, part }, ...scripts);
  }

  barrage(first: [string, Piece], second: [string, Piece], ...scripts: Script[]): void {
    const volley = ([weapon, target]: [string, Piece]) => ({ ...this.gun(weapon), target: target.id });
    this.give({ type: 'barrage', volleys: [volley(first), volley(second)] }, ...scripts);
  }

  lockOn(target: Piece, ...scripts: Script[]): void {
    this.give({ type: 'lockOn', target: target.id }, ...scripts);
  }

  shootAt(step: number, ...scripts: Script[]): void {
    this.give({ type: 'takeOverwatchShot', step, ammo: 'standard' }, ...scripts);
  }

  guard(target: Piece, ...scripts: Script[]): void {
    this.give({ type: 'defend', kind: 'guard', target: target.id }, ...scripts);
  }

  evade(...scripts: Script[]): void {
    this.give({ type: 'defend', kind: 'evade', target: this.id }, ...scripts);
  }

  backupFire(weapon: string, ...scripts: Script[]): void {
    this.give({ type: 'backupFire', ...this.gun(weapon) }, ...scripts);
  }

  melee(target: Piece, ...scripts: Script[]): void {
    this.give({ type: 'melee', target: target.id }, ...scripts);
  }

  charge(target: Piece, steps: string, ...scripts: Script[]): void {
    this.give({ type: 'charge', target: target.id, route: this.route(steps) }, ...scripts);
  }

  /** `die` is a place in the mech's pool, from 0. */
  strike(die: number, part: Location, ...scripts: Script[]): void {
    this.give({ type: 'strike', die, part }, ...scripts);
  }

  grapple(die: number, ...scripts: Script[]): void {
    this.give({ type: 'grapple', die }, ...scripts);
  }

  parry(dice: number[], ...scripts: Script[]): void {
    this.give({ type: 'parry', dice }, ...scripts);
  }
}
