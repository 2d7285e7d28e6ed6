import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { deepStrictEqual } from 'node:assert';
import { beforeAll, expect, test } from 'vitest';
import { anyOf } from '../../../../src/games/ironsprue/bots/random';
import { seededDice } from '../../../../src/engine/core/dice';
import { type Command, commandSchema } from '../../../../src/engine/ironsprue/model/commands';
import { copyState } from '../../../../src/engine/ironsprue/model/state';
import { refusalOf } from '../../../../src/engine/ironsprue/perform';
import { step } from '../../../../src/engine/core/step';
import type { Turn } from '../../../../src/games/ironsprue/trials/soakGame';
import { mutate } from '../../../saves/mutate';
import { frozen } from '../../../support/frozen';
import { coveringMatches, DECISION_KINDS, expectEverythingIn, playMatch } from './coverage';

/** Every decision of matches that reach everything. Each state is frozen, so that changing it throws. */
const turns: Turn[] = [];
const ofEachType = new Map<string, Command[]>();

beforeAll(() => {
  const keep = (turn: Turn) => {
    turns.push({ ...turn, scene: { pack: turn.scene.pack, state: frozen(copyState(turn.scene.state)) } });
  };
  const matches = coveringMatches().map(({ save }) => playMatch(save.seed, keep));
  expectEverythingIn(matches);
  for (const { command } of matches.flatMap(({ save }) => save.record)) {
    ofEachType.set(command.type, [...(ofEachType.get(command.type) ?? []), command]);
  }
});

test('the state is plain JSON at every decision', () => {
  for (const { scene } of turns) deepStrictEqual(JSON.parse(JSON.stringify(scene.state)), scene.state);
  expect(turns.length).toBeGreaterThan(500);
});

test('every option offered is accepted, and one of each type is carried out at every decision', () => {
  const dice = seededDice('options');
  for (const { scene, options } of turns) {
    expect(options.filter((option) => !commandSchema.safeParse(option).success || refusalOf(scene, option))).toEqual(
      [],
    );
    for (const type of new Set(options.map((option) => option.type))) {
      const command = anyOf(
        options.filter((option) => option.type === type),
        dice,
      );
      expect(step(ironsprueRules, scene, scene.state.decisions, command, dice).refusal).toBeNull();
    }
  }
});

test('nobody is asked a question that has one answer', () => {
  const forced = turns.filter(({ options }) => options.length < 2);
  expect(forced.map(({ decision }) => decision)).toEqual([]);
});

/** Gives the refusal, if there is one, having made sure that it explains itself and drew no die. */
function attempt({ scene }: Turn, command: any, decision = scene.state.decisions) {
  const dice = seededDice('attempt');
  const outcome = step(ironsprueRules, scene, decision, command, dice);
  if (!outcome.refusal) return null;
  const { code, rule, message } = outcome.refusal;
  const explained = code !== '' && /^[A-K]\d*$/.test(rule) && message.endsWith('.') && !/undefined|NaN/.test(message);
  deepStrictEqual(
    { command, outcome, drawn: dice.drawn, explained },
    { command, outcome: { refusal: { code, rule, message } }, drawn: 0, explained: true },
  );
  return code;
}

test('a command for any decision but the pending one is refused', () => {
  for (const turn of turns) {
    const { decisions } = turn.scene.state;
    const codes = [decisions - 1, decisions + 1, NaN].map((decision) => attempt(turn, turn.command, decision));
    expect(codes).toEqual(['stale', 'stale', 'stale']);
  }
});

test('what is not a command is refused', () => {
  const junk = [undefined, null, 7, 'move', [], {}, { type: 'constructor' }, { type: 'move', route: [NaN] }];
  for (const kind of DECISION_KINDS) {
    const turn = turns.find(({ decision }) => decision.kind === kind)!;
    expect(junk.map((command) => attempt(turn, command))).toEqual(junk.map(() => 'malformed'));
  }
});

test('a damaged or misplaced command is carried out or refused, and a refusal changes nothing', () => {
  const dice = seededDice('damage');
  const refusedAt = new Set<string>();
  const codes = new Set<string>();
  for (const turn of turns) {
    const offered = () => anyOf(turn.options, dice);
    const misplaced = () => anyOf(anyOf([...ofEachType.values()], dice), dice);
    const damaged = [offered(), offered(), turn.command, misplaced()].map((command) => structuredClone(command));
    for (const command of damaged) mutate(command, dice);
    for (const command of [...damaged, misplaced(), misplaced(), misplaced()]) {
      const code = attempt(turn, command);
      if (code) codes.add(code);
      if (code && code !== 'malformed') refusedAt.add(turn.decision.kind);
    }
  }
  expect([...refusedAt].sort()).toEqual(DECISION_KINDS.toSorted());
  expect([...codes]).toEqual(expect.arrayContaining(['malformed', 'wrongMoment', 'brokenRoute', 'notAnEnemy']));
});

test('a field that a command does not have is ignored', () => {
  const turn = turns.find(({ command }) => command.type === 'barrage')!;
  const { scene, command } = turn as Turn & { command: { type: 'barrage' } };
  const aimed = { ...command, volleys: command.volleys.map((volley) => ({ ...volley, part: 'core' })) };
  const outcomeOf = (given: any) => step(ironsprueRules, scene, scene.state.decisions, given, seededDice('barrage'));
  expect(outcomeOf(aimed)).toEqual(outcomeOf(command));
});
