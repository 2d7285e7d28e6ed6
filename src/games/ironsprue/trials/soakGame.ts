import { ironsprue } from '../files/game';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { seededDice } from '../../../engine/core/dice';
import { sum } from '../../../engine/core/sum';
import type { Answer } from '../../../engine/ironsprue/flow/commands';
import { pendingDecision } from '../../../engine/ironsprue/flow/decision';
import { optionsFor } from '../../../engine/ironsprue/flow/options';
import type { Command } from '../../../engine/ironsprue/model/commands';
import type { Decision } from '../../../engine/ironsprue/model/decisions';
import { present } from '../../../engine/core/inconsistency';
import { emptyState, type State } from '../../../engine/ironsprue/model/state';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Play, Scene } from '../../../engine/ironsprue/scene';
import { perform, refusalOf } from '../../../engine/ironsprue/perform';
import { blankSave } from '../../../saves/match';
import { readSave } from '../files/read';
import { type Save, writeSave } from '../../../saves/save';
import { brawlerCommand } from './brawler';
import { randomMatch } from './randomMatch';

/** Far more than any match needs. */
const MOST_DECISIONS = 20_000;

/** A command about to be carried out. The scene's state changes in place afterwards, so copy what is to be kept. */
export interface Turn {
  scene: Scene;
  decision: Decision;
  options: readonly Answer[];
  command: Command;
  save: Save<Ironsprue>;
}

export interface SoakResult {
  /** After a failure it holds every command that was carried out in full. */
  save: Save<Ironsprue>;
  state: State;
  failure: string | null;
}

const wrecks = ({ mechs }: State): number => mechs.filter(({ status }) => status === 'destroyed').length;

/** Keys may come in any order, and a key that holds `undefined` is one that a file would lose. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length && entries.every(([key, value]) => isSame(value, Reflect.get(b, key)))
  );
}

/** Plays one random match, all of it fixed by the seed, and reads its save back. `watch` may throw to fail it. */
export function soakGame(base: Pack, seed: string, watch?: (turn: Turn) => void): SoakResult {
  const choices = seededDice(`${seed} choices`);
  const { pack, begin } = randomMatch(base, choices);
  const seat = { kind: 'bot', bot: 'brawler' } as const;
  const save = blankSave(ironsprue, pack, { id: `soak-${seed}`, seed, begunAt: '2000-01-01T00:00:00Z' });
  save.seats = [seat, seat];
  const dice = seededDice(seed);
  const play: Play = { pack, state: emptyState(), dice, events: [] };
  let latest: Command = begin;

  const carryOut = (command: Command): void => {
    const refusal = refusalOf(play, command);
    if (refusal) throw new Error(`it was refused: ${refusal.message}`);
    const [drawn, wrecked] = [dice.drawn, wrecks(play.state)];
    const events = (play.events = [] as Play['events']);
    perform(play, command);
    save.sealed = save.record.push({ decision: save.record.length, command, events, dice: dice.drawn - drawn });
    const deaths = sum(events.map(({ type }) => Number(type === 'mechDestroyed')));
    if (deaths > 0 && deaths !== wrecks(play.state) - wrecked) throw new Error('a mech was destroyed twice');
  };

  try {
    carryOut(begin);
    while (play.state.phase !== 'over') {
      if (save.record.length > MOST_DECISIONS) throw new Error('the match does not end');
      const decision = present(pendingDecision(play), 'pending decision');
      const options = optionsFor(play, decision);
      latest = brawlerCommand(play, decision.side, options, choices);
      watch?.({ scene: play, decision, options, command: latest, save });
      carryOut(latest);
    }
    if (!isSame(play.state, readSave(writeSave(save)).state)) throw new Error('its save opens as another game');
    return { save, state: play.state, failure: null };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const failure = `Seed ${seed} failed with ${save.record.length} decisions made, at ${JSON.stringify(latest)}: ${reason}`;
    return { save, state: play.state, failure };
  }
}
