import { withoutAims } from '../engine/core/aims';
import { type SeededDice, seededDice } from '../engine/core/dice';
import type { Types } from '../engine/core/rules';
import type { Side } from '../engine/core/sides';
import { blankSave } from '../saves/match';
import { messageOf } from '../saves/messageOf';
import type { RecordEntry, Save } from '../saves/save';
import { type BatchOf, type Contender, contenderAt, type Edition, fingerprint, packOf, seedOf } from './batch';
import { carryOut, type Listener, playOut } from './playOut';
import type { BaseOutcome, Trials } from './trials';

/** A batch has no clock, and a save needs a date. */
export const BEGUN_AT = '2000-01-01T00:00:00Z';

/** Adds each command to `record`, with the number of dice that it drew. */
export function recorder<T extends Types>(record: RecordEntry<T>[], dice: SeededDice): Listener<T> {
  let before = 0;
  return (command, events) => {
    record.push({ decision: record.length, command, events, dice: dice.drawn - before });
    before = dice.drawn;
  };
}

const seatedAt = <Batch extends BatchOf>(
  trials: Pick<Trials<Types, Batch>, 'contenderAt'>,
  batch: Batch,
  game: number,
  side: Side,
): Contender => trials.contenderAt?.(batch, game, side) ?? contenderAt(game, side);

/** Plays game number `game`, from 1. It never throws: a fault is the outcome's `failure`. `record` is filled if given. */
export function playGame<T extends Types, Batch extends BatchOf<T>, Outcome extends BaseOutcome>(
  trials: Trials<T, Batch, Outcome>,
  batch: Batch,
  game: number,
  edition: Edition = 0,
  record?: RecordEntry<T>[],
): Outcome {
  const { rules } = trials.game;
  const seed = seedOf(batch, game);
  const play = { pack: packOf(batch, edition), state: rules.empty(), dice: seededDice(seed), events: [] };
  const observer = trials.observe(batch, { game, edition, failure: null, winner: null });
  const { outcome } = observer;
  const recorded = record && recorder(record, play.dice);
  const both: Listener<T> = (command, events) => {
    observer.heard(command, events);
    recorded?.(command, events);
  };
  try {
    const contest = trials.begin(batch, play.pack, game);
    carryOut(rules, play, contest.command, both);
    playOut(rules, play, contest, seed, both);
    const winner = rules.result(play.state)?.winner ?? null;
    outcome.winner = winner === null ? null : seatedAt(trials, batch, game, winner);
  } catch (error) {
    outcome.failure = messageOf(error);
  }
  return outcome;
}

/**
 * Plays the same game as `playGame`, and keeps all of it. A failed game's save ends at the last command that was
 * carried out in full, and is null if the game never began.
 */
export function recordGame<T extends Types, Batch extends BatchOf<T>, Outcome extends BaseOutcome>(
  trials: Trials<T, Batch, Outcome>,
  batch: Batch,
  game: number,
  edition: Edition = 0,
): { outcome: Outcome; save: Save<T> | null } {
  const record: RecordEntry<T>[] = [];
  const outcome = playGame(trials, batch, game, edition, record);
  if (record.length === 0) return { outcome, save: null };
  const [pack, seed] = [withoutAims(packOf(batch, edition)), seedOf(batch, game)];
  const id = `sim-${fingerprint([pack, ...trials.saveKey(batch, game), seed])}`;
  const seat = (side: Side): Save['seats'][Side] => ({
    kind: 'bot',
    bot: batch.bots[seatedAt(trials, batch, game, side)].name,
  });
  const blank = blankSave(trials.game, pack, { id, seed, begunAt: BEGUN_AT });
  const save: Save<T> = { ...blank, seats: [seat(0), seat(1)], sealed: record.length, record };
  return { outcome, save: trials.withInner?.(batch, pack, save) ?? save };
}
