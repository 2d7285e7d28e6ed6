import type { Rules, Types } from '../../src/engine/core/rules';
import { step } from '../../src/engine/core/step';
import { frozen } from './frozen';
import { scriptedDice } from './scriptedDice';

export const PLAYERS = [{ name: 'Ember' }, { name: 'Cobalt' }] as [{ name: string }, { name: string }];

/** A game that is played through `step`, on scripted dice. Its units go by the letters in `names`. */
export class ScriptedGame<T extends Types & { state: { units: any[]; battle: any } }> {
  /** Those of the last command. */
  events: T['event'][] = [];

  constructor(
    public rules: Rules<T>,
    public pack: T['pack'],
    public state: T['state'] = rules.empty(),
    public names: Record<string, number> = {},
  ) {}

  get decision() {
    return this.rules.pending(this)!;
  }
  get battle(): NonNullable<T['state']['battle']> {
    return this.state.battle;
  }
  get options() {
    return this.rules.options(this, this.decision);
  }

  id = (name: string) => this.names[name]!;
  unit = (name: string): T['state']['units'][number] => this.state.units[this.id(name)];
  told = <K extends T['event']['type']>(type: K) =>
    this.events.filter((event) => event.type === type) as Extract<T['event'], { type: K }>[];

  /** Changes a unit by hand, to set a test up. */
  set(name: string, change: Partial<T['state']['units'][number]>) {
    this.state = this.rules.copy(this.state);
    Object.assign(this.unit(name), change);
    return this;
  }

  /** Every scripted die must be rolled. */
  do(command: T['command'], script: Record<string, number | number[]> = {}) {
    const dice = scriptedDice(Object.entries(script));
    const outcome = step(this.rules, this, this.state.decisions, command, dice);
    if (outcome.refusal) throw new Error(`${outcome.refusal.rule}: ${outcome.refusal.message}`);
    dice.finish();
    [this.state, this.events] = [frozen(outcome.state), outcome.events];
    return this;
  }

  /** The rule and the code of a command's refusal, or null. */
  refused(command: T['command']) {
    const refusal = this.rules.refusal(this, command);
    return refusal && `${refusal.rule} ${refusal.code}`;
  }
}
