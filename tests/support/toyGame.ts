import { z } from 'zod';
import { COMMON_EVENTS } from '../../src/engine/core/events';
import { Inconsistency } from '../../src/engine/core/inconsistency';
import { refuse } from '../../src/engine/core/refusal';
import type { PlayOf, Rules } from '../../src/engine/core/rules';
import { opponent, type Side, SIDES } from '../../src/engine/core/sides';
import { side } from '../../src/engine/core/sideSchemas';
import { variant } from '../../src/engine/core/variant';
import type { Game } from '../../src/saves/game';
import { type Match, newMatch, submit } from '../../src/saves/match';
import { cutBack } from '../../src/saves/undo';

// Race is a second game, to show that shared code needs nothing of Ironsprue. Each side picks a lucky face in secret.
// Then they take turns: `walk` goes 1 with no die, and `dash` goes a d6, doubled on the lucky face. First to the goal wins.

const face = z.int().min(1).max(6);
const pack = z.object({ id: z.string().optional(), name: z.string(), goal: z.int().min(1) });
const command = z.discriminatedUnion('type', [
  variant('begin', {}),
  variant('pick', { face }),
  variant('walk', {}),
  variant('dash', {}),
]);
const event = z.discriminatedUnion('type', [
  ...COMMON_EVENTS,
  variant('began', {}),
  variant('picked', { side, face: face.nullable() }),
  variant('revealed', { faces: z.array(face) }),
  variant('moved', { side, by: z.int(), die: face.optional() }),
  variant('won', { side }),
]);

export interface Race {
  pack: z.infer<typeof pack>;
  state: {
    decisions: number;
    begun: boolean;
    faces: (number | null)[];
    open: boolean;
    at: number[];
    turn: Side;
    winner: Side | null;
  };
  command: z.infer<typeof command>;
  event: z.infer<typeof event>;
  decision: { kind: 'pick' | 'move'; side: Side };
  /** The chance of reaching the goal. */
  odds: number;
}

function evolve(state: Race['state'], fact: Race['event']): void {
  if (fact.type === 'decided') state.decisions++;
  if (fact.type === 'began') state.begun = true;
  if (fact.type === 'picked') state.faces[fact.side] = fact.face;
  if (fact.type === 'revealed') Object.assign(state, { faces: [...fact.faces], open: true });
  if (fact.type === 'moved') [state.at[fact.side], state.turn] = [state.at[fact.side]! + fact.by, opponent(fact.side)];
  if (fact.type === 'won') state.winner = fact.side;
}

function pending({ state }: { state: Race['state'] }): Race['decision'] | null {
  if (!state.begun || state.winner !== null) return null;
  return state.open ? { kind: 'move', side: state.turn } : { kind: 'pick', side: SIDES[state.faces.length]! };
}

function perform(play: PlayOf<Race>, given: Race['command']): void {
  const { state } = play;
  const by = pending(play)?.side ?? 0;
  const emit = (fact: Race['event']) => {
    play.events.push(fact);
    evolve(state, fact);
  };
  emit({ type: 'decided', side: by });
  if (given.type === 'begin') emit({ type: 'began' });
  if (given.type === 'pick') emit({ type: 'picked', side: by, face: given.face });
  if (given.type === 'pick' && by === 1) emit({ type: 'revealed', faces: state.faces.map((each) => each ?? 1) });
  if (given.type === 'walk') emit({ type: 'moved', side: by, by: 1 });
  if (given.type === 'dash') {
    const die = play.dice.roll(6, 'dash');
    emit({ type: 'moved', side: by, by: die === state.faces[by] ? 2 * die : die, die });
  }
  if (state.at[by]! >= play.pack.goal) emit({ type: 'won', side: by });
}

export const raceRules: Rules<Race> = {
  system: 'race',
  schemas: { pack, command, event, odds: z.number() },
  commandRule: 'R1',
  empty: () => ({ decisions: 0, begun: false, faces: [], open: false, at: [0, 0], turn: 0, winner: null }),
  copy: (state) => structuredClone(state),
  evolve,
  pending,
  options: (_, { kind }) =>
    kind === 'pick'
      ? [1, 2, 3, 4, 5, 6].map((each) => ({ type: 'pick', face: each }))
      : [{ type: 'walk' }, { type: 'dash' }],
  refusal(scene, { type }) {
    const wanted = scene.state.begun ? pending(scene)?.kind : 'begin';
    const kind = type === 'walk' || type === 'dash' ? 'move' : type;
    return kind === wanted ? null : refuse('wrongMoment', 'R1', 'That cannot be done now.');
  },
  perform,
  result: ({ winner }) => (winner === null ? null : { winner }),
  obstacle: () => null,
  sealsUndo: ({ kind }) => kind === 'pick',
  isResult: ({ type }) => type === 'won',
  stateSeenBy: (state, viewer) =>
    state.open ? state : { ...state, faces: state.faces.map((each, owner) => (owner === viewer ? each : null)) },
  eventSeenBy: (fact, viewer) => (fact.type === 'picked' && fact.side !== viewer ? { ...fact, face: null } : fact),
};

const holdsSecret = ({ open, faces }: Race['state']) => !open && faces.length > 0;

export const race: Game<Race> = {
  rules: raceRules,
  aims: { pace: { name: 'Race pace', claim: 'It was quick.' } },
  mostGames: 1,
  telling: {
    checkEntry({ state }) {
      if (state.at.some((at) => at < 0)) throw new Inconsistency('a runner is behind the start');
    },
    checkEnd() {},
    listing: ({ state }) => ({
      players: 'Hare against Tortoise',
      progress: state.at.join(' : '),
      secret: holdsSecret(state),
    }),
    withoutSecrets: (match) => (holdsSecret(match.state) ? cutBack(match, match.save.record.slice(0, 1)) : match),
    log: (_, events) =>
      events.flatMap((fact, at) =>
        fact.type === 'moved'
          ? [{ text: `A runner goes ${fact.by}.`, rule: 'R1', at, side: fact.side, rolled: false }]
          : [],
      ),
    diceBehind: () => [],
    timeline(events) {
      const moves = events.flatMap(({ type }, at) => (type === 'moved' ? [at + 1] : []));
      const first = events.findIndex(({ type }) => type === 'revealed') + 1;
      const names = {
        die: 'die',
        action: 'move',
        turn: 'turn',
        minor: 'Stumble',
        kill: 'Fall',
        score: 'Finish',
        game: 'Heat',
      };
      const stops = { die: moves, action: moves, turn: moves };
      return first === 0 ? null : { first, last: events.length, stops, spans: [], marks: [], names };
    },
    dwell: ({ type }) => (type === 'moved' || type === 'decided' ? 100 : 0),
  },
};

export const RACE_PACK: Race['pack'] = { name: 'Race', goal: 20 };

/** A match of Race after these commands. */
export function raceAfter(commands: Race['command'][] = [], seed = 'race'): Match<Race> {
  let outcome = newMatch(race, RACE_PACK, { type: 'begin' }, { id: seed, seed, begunAt: '2030-01-01T00:00:00Z' });
  for (const next of commands)
    if (!outcome.refusal) outcome = submit(outcome.match, outcome.match.state.decisions, next);
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return outcome.match;
}
