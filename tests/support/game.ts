import { ironsprueRules } from '../../src/engine/ironsprue/rules';
import { pendingDecision } from '../../src/engine/ironsprue/flow/decision';
import { freeDeploymentHexes, mechsToPlace } from '../../src/engine/ironsprue/flow/deployment';
import type { Command } from '../../src/engine/ironsprue/model/commands';
import type { EventOf, GameEvent } from '../../src/engine/ironsprue/model/events';
import { frameOf, mechOf } from '../../src/engine/ironsprue/model/lookup';
import { present } from '../../src/engine/core/inconsistency';
import { emptyState } from '../../src/engine/ironsprue/model/state';
import type { Build } from '../../src/engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../src/engine/ironsprue/pack/pack';
import { emit, playOn } from '../../src/engine/ironsprue/scene';
import { run } from '../../src/engine/ironsprue/perform';
import { step } from '../../src/engine/core/step';
import { readSave } from '../../src/games/ironsprue/files/read';
import { type RecordEntry, writeSave } from '../../src/saves/save';
import { rolls, type Script } from './dice';
import { frozen } from './frozen';
import { PACK } from './pack';

/** A match driven through `step`. Its state is frozen between commands, so a rule that mutates it throws. */
export class Game {
  state = emptyState();
  record: RecordEntry[] = [];

  constructor(public pack: Pack) {}

  /** A refusal is thrown as `<rule> <code>: <message>`. */
  give(command: Command, ...scripts: Script[]): void {
    const dice = rolls(...scripts);
    const outcome = step(ironsprueRules, this, this.state.decisions, command, dice);
    if (outcome.refusal) throw new Error(`${outcome.refusal.rule} ${outcome.refusal.code}: ${outcome.refusal.message}`);
    dice.finish();
    this.state = frozen(outcome.state);
    this.record.push({ decision: this.record.length, command, events: outcome.events, dice: 0 });
  }

  /** Records events as though `command` had led to them, and lets the rules run on from there. */
  stage(command: Command, events: GameEvent[]): void {
    const play = playOn(this, rolls());
    emit(play, { type: 'decided', side: 0 });
    for (const event of events) emit(play, event);
    run(play);
    this.state = frozen(play.state);
    this.record.push({ decision: this.record.length, command, events: play.events, dice: 0 });
  }

  /** Writes the save file, and goes on from nothing but what reading it gives. */
  reload(): void {
    const file = writeSave({
      format: 'ironsprue/save',
      version: 1,
      system: 'ironsprue',
      id: 'test',
      parent: null,
      appVersion: '0',
      begunAt: '2000-01-01T00:00:00Z',
      seats: [{ kind: 'person' }, { kind: 'person' }],
      seed: '',
      pack: this.pack,
      sealed: 0,
      record: this.record,
    });
    const { pack, state, save } = readSave(file);
    this.pack = pack;
    this.state = frozen(state);
    this.record = save.record;
  }

  get decision() {
    return pendingDecision(this);
  }

  /** The pending decision in brief, like `parry B` or `end 0`. */
  get asked() {
    const { decision } = this;
    return (
      decision && `${decision.kind} ${'mech' in decision ? mechOf(this.state, decision.mech).spec.name : decision.side}`
    );
  }

  get activation() {
    return frameOf(this.state, 'activation');
  }

  /** The events of one type that the latest command led to. */
  events<T extends GameEvent['type']>(type: T): EventOf<T>[] {
    return (this.record.at(-1)?.events ?? []).filter((event): event is EventOf<T> => event.type === type);
  }

  /** The last event of one type that the latest command led to. */
  event<T extends GameEvent['type']>(type: T): EventOf<T> {
    return present(this.events(type).at(-1), `${type} event`);
  }

  /** The bonus and penalty dice of the latest command's last volley, by source. */
  get conditions() {
    return Object.fromEntries(this.event('volleyBegan').conditions.map(({ source, dice }) => [source, dice]));
  }

  get hits() {
    return this.events('hitRolled').map(({ hit }) => hit);
  }

  /** Ends activations, with nothing done in them, for as long as a condition holds. */
  idleWhile(condition: () => boolean): void {
    while (condition()) this.give({ type: 'endActivation' });
  }

  finishRound(): void {
    const { round } = this.state;
    this.idleWhile(() => this.state.round === round && this.state.phase === 'round');
  }

  finishGame(): void {
    this.idleWhile(() => this.state.phase === 'round');
  }

  /** Both sides field their first three, and the first side wins the roll-off and takes the top. */
  pickTeams(): void {
    this.give({ type: 'pickTeam', team: [0, 1, 2], loads: [] });
    this.give({ type: 'pickTeam', team: [0, 1, 2], loads: [] }, { rollOff: [6, 1] });
    this.give({ type: 'chooseEnd', end: 'top' });
  }

  /** Places each mech on the first free hex of its rows. The script is for the last placement. */
  deploy(script: Script = { initiative: [20, 18, 16, 14, 12, 10] }): void {
    for (let left = 6; left > 0; left--) {
      const mech = present(mechsToPlace(this.state)[0], 'mech to place');
      const hex = present(freeDeploymentHexes(this, mech.side)[0], 'free hex');
      this.give({ type: 'place', mech: mech.id, hex }, left === 1 ? script : {});
    }
  }
}

export interface MatchSetup {
  pack?: Pack;
  rosters?: [Build[], Build[]];
  length?: 1 | 3;
  pool?: string[];
}

/** A match that has begun and waits for the first team. */
export function match(
  { pack = PACK, rosters = [pack.kits, pack.kits], length = 1, pool = ['field'] }: MatchSetup = {},
  script: Script = {},
): Game {
  const game = new Game(pack);
  game.give(
    {
      type: 'beginMatch',
      players: [
        { name: 'Red', roster: rosters[0] },
        { name: 'Blue', roster: rosters[1] },
      ],
      length,
      pool,
    },
    script,
  );
  return game;
}
