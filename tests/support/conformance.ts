import { deepStrictEqual } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { anyOf, type Dice, seededDice } from '../../src/engine/core/dice';
import { prospectOf } from '../../src/engine/core/prospect';
import type { SceneOf, Types } from '../../src/engine/core/rules';
import { opponent, type Side } from '../../src/engine/core/sides';
import { step } from '../../src/engine/core/step';
import type { Game } from '../../src/saves/game';
import { type Match, newMatch, submit, type Submitted } from '../../src/saves/match';
import { openSave } from '../../src/saves/openSave';
import { saveSchemaOf, writeSave } from '../../src/saves/save';
import { canUndo, undo } from '../../src/saves/undo';
import { firstDifference } from '../../src/saves/verify';
import { frozen } from './frozen';
import { mutate } from './mutate';

/** What the conformance suite needs to know of a game. */
export interface Subject<T extends Types> {
  game: Game<T>;
  decisionKinds: readonly string[];
  /** Between them, the matches played on these seeds must reach every kind of decision. By default they are searched for. */
  seeds?(): string[];
  deal(dice: Dice): { pack: T['pack']; begin: T['command'] };
  /** By default, any option. */
  choose?(scene: SceneOf<T>, side: Side, options: T['command'][], dice: Dice): T['command'];
  /** Kinds of decision that wait even with one option: a page to read, or an answer that is made elsewhere. */
  waitingKinds?: readonly string[];
  /** Whether the answer that led to this scene must still be hidden from the opponent. Left out by a game with no secrets. */
  isSecret?(scene: SceneOf<T>, decision: T['decision']): boolean;
  /** The state with all that is hidden from the shared screen changed, if the rules hide anything. */
  withOtherSecrets?(state: T['state']): T['state'];
}

/** One decision of a match. Its state is frozen, so that changing it throws. */
interface Turn {
  match: Match;
  decision: Types['decision'];
  options: Types['command'][];
  command: Types['command'];
  after: Match;
}

/** Far more than any match needs. */
const MOST_DECISIONS = 5000;
const JUNK = [undefined, null, 7, 'move', [], {}, { type: 'constructor' }];

function accepted(outcome: Submitted<Types>): Match {
  if (outcome.refusal) throw new Error(`A command was refused: ${outcome.refusal.message}`);
  frozen(outcome.match.state);
  return outcome.match;
}

const after = (match: Match, command: Types['command']) => accepted(submit(match, match.state.decisions, command));

function playMatch(subject: Subject<Types>, seed: string): Turn[] {
  const { game } = subject;
  const dice = seededDice(`${seed} choices`);
  const { pack, begin } = subject.deal(dice);
  const turns: Turn[] = [];
  let match = accepted(newMatch(game, pack, begin, { id: seed, seed, begunAt: '2030-01-01T00:00:00Z' }));
  for (let decision; (decision = game.rules.pending(match)) && turns.length < MOST_DECISIONS;) {
    const options = game.rules.options(match, decision);
    const command = subject.choose?.(match, decision.side, options, dice) ?? anyOf(options, dice);
    turns.push({ match, decision, options, command, after: (match = after(match, command)) });
  }
  return turns;
}

/** The first eight matches, and then only those that help each kind of decision to come up in three. */
function coveringMatches(subject: Subject<Types>): Turn[][] {
  const matches: Turn[][] = [];
  const has = (turns: Turn[], kind: string) => turns.some(({ decision }) => decision.kind === kind);
  const rare = () => subject.decisionKinds.filter((kind) => matches.filter((turns) => has(turns, kind)).length < 3);
  for (let seed = 0; seed < 8 || (seed < 500 && rare().length > 0); seed++) {
    const turns = playMatch(subject, String(seed));
    if (seed < 8 || rare().some((kind) => has(turns, kind))) matches.push(turns);
  }
  return matches;
}

export const playMatches = (subject: Subject<Types>): Turn[][] =>
  subject.seeds?.().map((seed) => playMatch(subject, seed)) ?? coveringMatches(subject);

/** Gives the refusal's code, if there is one, having made sure that it explains itself and drew no die. */
function attempt(match: Match, command: any, decision = match.state.decisions) {
  const dice = seededDice('attempt');
  const outcome = step(match.game.rules, match, decision, command, dice);
  if (!outcome.refusal) return null;
  const { code, rule, message } = outcome.refusal;
  const explained = code !== '' && /^[A-Z]\d*$/.test(rule) && message.endsWith('.') && !/undefined|NaN/.test(message);
  deepStrictEqual(
    { command, outcome, drawn: dice.drawn, explained },
    { command, outcome: { refusal: { code, rule, message } }, drawn: 0, explained: true },
  );
  return code;
}

/** All that one viewer is given of a match, and the file that would be exported. */
function viewOf(match: Match, viewer: Side | null) {
  const { rules, telling } = match.game;
  return {
    state: rules.stateSeenBy(match.state, viewer),
    events: match.save.record.at(-1)!.events.map((event) => rules.eventSeenBy(event, viewer)),
    listing: telling.listing(match),
    exported: writeSave(telling.withoutSecrets(match).save),
  };
}

const byType = (commands: Types['command'][]) =>
  [...new Set(commands.map(({ type }) => type))].map((type) => commands.filter((command) => command.type === type));

export const CHECKS = {
  'games end, and reach every kind of decision'({ game: { rules }, decisionKinds }, matches) {
    for (const turns of matches) {
      expect(turns.filter(({ match }) => rules.result(match.state))).toEqual([]);
      expect(rules.result(turns.at(-1)!.after.state)).not.toBeNull();
    }
    expect([...new Set(matches.flat().map(({ decision }) => decision.kind))].sort()).toEqual(decisionKinds.toSorted());
  },

  'the state is plain JSON'(_, matches) {
    for (const { after } of matches.flat()) deepStrictEqual(JSON.parse(JSON.stringify(after.state)), after.state);
  },

  'nobody is asked a question that has one answer, or none'({ game: { rules }, waitingKinds = [] }, matches) {
    const fewest = ({ kind }: Types['decision']) => (waitingKinds.includes(kind) ? 1 : 2);
    const forced = matches
      .flat()
      .filter(({ match, decision, options }) => options.length < fewest(decision) || prospectOf(rules, match).obstacle);
    expect(forced.map(({ decision }) => decision)).toEqual([]);
  },

  'every option offered is accepted'({ game: { rules } }, matches) {
    const dice = seededDice('options');
    for (const { match, options } of matches.flat()) {
      const isRefused = (option: any) =>
        !rules.schemas.command.safeParse(option).success || rules.refusal(match, option);
      expect(options.filter(isRefused)).toEqual([]);
      for (const ofType of byType(options)) expect(attempt(match, anyOf(ofType, dice))).toBeNull();
    }
  },

  'a late command, or what is no command, is refused'(_, matches) {
    for (const { match, command } of matches.flat()) {
      const { decisions } = match.state;
      const late = [decisions - 1, decisions + 1, NaN].map((decision) => attempt(match, command, decision));
      expect(late).toEqual(['stale', 'stale', 'stale']);
      expect(JUNK.map((junk) => attempt(match, junk))).toEqual(JUNK.map(() => 'malformed'));
    }
  },

  'a damaged or misplaced command is carried out or refused, and a refusal changes nothing'(
    { decisionKinds },
    matches,
  ) {
    const dice = seededDice('damage');
    const given = byType(matches.flatMap((turns) => turns.at(-1)!.after.save.record.map(({ command }) => command)));
    const misplaced = () => anyOf(anyOf(given, dice), dice);
    const refusedAt = new Set<string>();
    for (const { match, decision, options, command } of matches.flat()) {
      const damaged = [anyOf(options, dice), anyOf(options, dice), command, misplaced()].map((each) =>
        structuredClone(each),
      );
      for (const each of damaged) mutate(each, dice);
      for (const each of [...damaged, misplaced(), misplaced(), misplaced()])
        if ((attempt(match, each) ?? 'malformed') !== 'malformed') refusedAt.add(decision.kind);
    }
    expect([...refusedAt].sort()).toEqual(decisionKinds.toSorted());
  },

  'a reload at any decision equals unbroken play'({ game }, matches) {
    for (const turn of matches.flat()) {
      const reloaded = openSave(game, saveSchemaOf(game).parse(JSON.parse(writeSave(turn.match.save))));
      deepStrictEqual(reloaded.state, turn.match.state);
      const next = after(reloaded, turn.command);
      deepStrictEqual(next.state, turn.after.state);
      expect([next.save.record.at(-1), next.save.sealed]).toEqual([
        turn.after.save.record.at(-1),
        turn.after.save.sealed,
      ]);
    }
    for (const turns of matches) expect(firstDifference(turns.at(-1)!.after)).toBeNull();
  },

  'undo restores, and never takes back a die or a result'({ game: { rules } }, matches) {
    const undoable = matches.flat().filter(({ after }) => canUndo(after));
    expect(undoable.length).toBeGreaterThan(0);
    for (const { match, after } of undoable) {
      expect([after.save.record.at(-1)!.dice, rules.result(after.state)]).toEqual([0, null]);
      const undone = undo(after);
      deepStrictEqual(undone.state, match.state);
      deepStrictEqual(undone.save.record, match.save.record);
    }
  },

  'the events that a viewer sees fold to the state that it sees'({ game: { rules } }, matches) {
    for (const turns of matches) {
      for (const viewer of [0, 1, null] as const) {
        const folded = rules.empty();
        for (const { state, save } of [turns[0]!.match, ...turns.map(({ after }) => after)]) {
          for (const event of save.record.at(-1)!.events) rules.evolve(folded, rules.eventSeenBy(event, viewer));
          deepStrictEqual(folded, rules.stateSeenBy(state, viewer));
        }
      }
    }
  },

  'nothing secret is seen, exported or taken back'(subject, matches) {
    const secrets = matches.flat().filter(({ after, decision }) => subject.isSecret?.(after, decision));
    expect(secrets.length > 0).toBe(subject.isSecret !== undefined);
    for (const turn of secrets) {
      expect(canUndo(turn.after)).toBe(false);
      for (const other of [turn.options[0]!, turn.options.at(-1)!].map((option) => after(turn.match, option)))
        for (const viewer of [opponent(turn.decision.side), null])
          expect(viewOf(other, viewer)).toEqual(viewOf(turn.after, viewer));
    }
  },

  'what is hidden changes nothing that the shared screen sees or the players may do'(
    { game, withOtherSecrets },
    matches,
  ) {
    const { rules, telling } = game;
    let twins = 0;
    for (const { match, decision, options } of matches.flat()) {
      const twin = { ...match, state: withOtherSecrets?.(match.state) ?? match.state };
      if (isDeepStrictEqual(twin.state, match.state)) continue;
      twins++;
      deepStrictEqual(rules.stateSeenBy(twin.state, null), rules.stateSeenBy(match.state, null));
      deepStrictEqual(telling.listing(twin), telling.listing(match));
      if (decision.side === 0) deepStrictEqual(rules.options(twin, decision), options);
    }
    expect(twins > 0).toBe(withOtherSecrets !== undefined);
  },
} satisfies Record<string, (subject: Subject<Types>, matches: Turn[][]) => void>;

/** Declares the tests that every game must pass, on seeded random play. */
export function testConformance<T extends Types>(subject: Subject<T>): void {
  const matches: Turn[][] = [];
  beforeAll(() => void matches.push(...playMatches(subject)));
  for (const [name, check] of Object.entries(CHECKS)) test(name, () => check(subject, matches));
}
