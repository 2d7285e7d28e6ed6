import { expect } from 'vitest';
import { commandSchema } from '../../../../src/engine/ironsprue/model/commands';
import { DECISION_KINDS } from '../../../../src/engine/ironsprue/model/decisions';
import { samplePack } from '../../../support/samplePack';
import { OPTION_VALUES } from '../../../../src/games/ironsprue/trials/randomMatch';
import { soakGame, type BrawlTurn } from '../../../../src/games/ironsprue/trials/soakGame';
import { BATTLE_ACTIONS } from '../../../../src/engine/ironsprue/model/terms';

/** Those that only random battles can reach. */
export const BATTLE_COMMANDS: string[] = ['beginBattle', ...BATTLE_ACTIONS];

/** What the random matches must reach between them. An option with no values to try makes this throw. */
const EVERYTHING = [
  ...DECISION_KINDS.map((kind) => `decision ${kind}`),
  ...commandSchema.options.flatMap(({ shape: { type } }) =>
    BATTLE_COMMANDS.includes(type.value) ? [] : `command ${type.value}`,
  ),
  ...Object.keys(samplePack.options).flatMap((name) =>
    OPTION_VALUES[name as keyof typeof OPTION_VALUES].map((value) => `option ${name} ${value}`),
  ),
  'best of 1',
  'best of 3',
].sort();

/** The rarest thing comes up in about one match of twelve. */
const MOST_SCOUTED = 600;

/** Plays a random match to its end, and notes which of `EVERYTHING` it reached. */
export function playMatch(seed: string, watch?: (turn: BrawlTurn) => void) {
  const kinds = new Set<string>();
  const { save, state, failure } = soakGame(samplePack, seed, (turn) => {
    kinds.add(`decision ${turn.decision.kind}`);
    watch?.(turn);
  });
  expect(failure).toBeNull();
  const reached = [
    ...kinds,
    ...save.record.map(({ command }) => `command ${command.type}`),
    ...Object.entries(save.pack.options).map(([name, value]) => `option ${name} ${value}`),
    `best of ${state.length}`,
  ];
  return { save, state, reached };
}

export type Played = ReturnType<typeof playMatch>;

export function expectEverythingIn(matches: Pick<Played, 'reached'>[]) {
  expect([...new Set(matches.flatMap(({ reached }) => reached))].sort()).toEqual(EVERYTHING);
}

/** At least ten matches that reach everything between them: it plays on until they do, and drops the longest that it can. */
export function coveringMatches(): Played[] {
  const reachAll = (matches: Played[]) => new Set(matches.flatMap(({ reached }) => reached)).size >= EVERYTHING.length;
  let kept: Played[] = [];
  for (let seed = 1; seed <= MOST_SCOUTED && (seed <= 30 || !reachAll(kept)); seed++) kept.push(playMatch(`${seed}`));
  for (const match of kept.toSorted((a, b) => b.save.record.length - a.save.record.length)) {
    const others = kept.filter((other) => other !== match);
    if (others.length >= 10 && reachAll(others)) kept = others;
  }
  return kept;
}
