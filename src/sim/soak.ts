import { type Dice, seededDice } from '../engine/core/dice';
import { present } from '../engine/core/inconsistency';
import type { SceneOf, Types } from '../engine/core/rules';
import type { Game } from '../saves/game';
import { blankSave } from '../saves/match';
import { messageOf } from '../saves/messageOf';
import { readSaveOf } from '../saves/readFile';
import { type Save, writeSave } from '../saves/save';
import { BEGUN_AT, recorder } from './playGame';
import { carryOut } from './playOut';

/** Far more than any match needs. */
const MOST_DECISIONS = 20_000;

/** A command about to be carried out. The scene's state changes in place afterwards, so copy what is to be kept. */
export interface SoakTurn<T extends Types> {
  scene: SceneOf<T>;
  decision: T['decision'];
  options: readonly T['command'][];
  command: T['command'];
  save: Save<T>;
}

/** Random play of one game. */
export interface Soak<T extends Types> {
  game: Game<T>;
  /** What its saves call the player. */
  bot: string;
  begin(dice: Dice): { pack: T['pack']; begin: T['command'] };
  choose(scene: SceneOf<T>, decision: T['decision'], dice: Dice): Pick<SoakTurn<T>, 'options' | 'command'>;
  /** Is called before each command, and gives what checks its events. Either may throw to fail the match. */
  watch?(turn: SoakTurn<T>): (events: T['event'][]) => void;
}

export interface SoakResult<T extends Types = Types> {
  /** After a failure it holds every command that was carried out in full. */
  save: Save<T>;
  state: T['state'];
  failure: string | null;
}

/** Keys may come in any order, and a key that holds `undefined` is one that a file would lose. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length && entries.every(([key, value]) => isSame(value, Reflect.get(b, key)))
  );
}

/** Plays one random match, all of it fixed by the seed, and reads its save back. */
export function soakMatch<T extends Types>(soak: Soak<T>, seed: string): SoakResult<T> {
  const { game } = soak;
  const choices = seededDice(`${seed} choices`);
  const { pack, begin } = soak.begin(choices);
  const seat = { kind: 'bot', bot: soak.bot } as const;
  const save = blankSave(game, pack, { id: `soak-${seed}`, seed, begunAt: BEGUN_AT });
  save.seats = [seat, seat];
  const play = { pack, state: game.rules.empty(), dice: seededDice(seed), events: [] };
  const { state } = play;
  const record = recorder(save.record, play.dice);
  let latest = begin;
  const give = (): void => {
    carryOut(game.rules, play, latest, record);
    save.sealed = save.record.length;
  };
  try {
    give();
    while (!game.rules.result(state)) {
      if (save.record.length > MOST_DECISIONS) throw new Error('the match does not end');
      const decision = present(game.rules.pending(play), 'pending decision');
      const choice = soak.choose(play, decision, choices);
      latest = choice.command;
      const check = soak.watch?.({ scene: play, decision, ...choice, save });
      give();
      check?.(play.events);
    }
    if (!isSame(state, readSaveOf(game, writeSave(save)).state)) throw new Error('its save opens as another game');
    return { save, state, failure: null };
  } catch (error) {
    const where = `with ${save.record.length} decisions made, at ${JSON.stringify(latest)}`;
    return { save, state, failure: `Seed ${seed} failed ${where}: ${messageOf(error)}` };
  }
}
