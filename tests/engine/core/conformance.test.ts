import { describe, expect, test } from 'vitest';
import { refuse } from '../../../src/engine/core/refusal';
import type { Rules } from '../../../src/engine/core/rules';
import { CHECKS, playMatches, type Subject, testConformance } from '../../support/conformance';
import { type Race, race, RACE_PACK, raceRules } from '../../support/toyGame';

const subject: Subject<Race> = {
  game: race,
  decisionKinds: ['pick', 'move'],
  seeds: () => Array.from({ length: 20 }, (_, seed) => String(seed)),
  deal: () => ({ pack: RACE_PACK, begin: { type: 'begin' } }),
  isSecret: (_, { kind, side }) => kind === 'pick' && side === 0,
  withOtherSecrets: (state) => (state.open ? state : { ...state, faces: state.faces.map(() => 7) }),
};

describe('a second game conforms', () => testConformance(subject));

/** Does something after each command, behind the back of the events. */
const meddling =
  (meddle: (state: any) => void): Rules<Race>['perform'] =>
  (play, command) => {
    raceRules.perform(play, command);
    meddle(play.state);
  };
const wander = meddling((state) => state.at[0]++);

const FAULTS: { [check in keyof typeof CHECKS]: Partial<Rules<Race>> } = {
  'games end, and reach every kind of decision': { result: () => null },
  'the state is plain JSON': { perform: meddling((state) => (state.seen = new Set())) },
  'nobody is asked a question that has one answer, or none': {
    options: (scene, decision) => raceRules.options(scene, decision).slice(0, 1),
  },
  'every option offered is accepted': {
    options: (scene, decision) => [...raceRules.options(scene, decision), { type: 'begin' }],
  },
  'a late command, or what is no command, is refused': { commandRule: '' },
  'a damaged or misplaced command is carried out or refused, and a refusal changes nothing': {
    refusal: (scene, command) => raceRules.refusal(scene, command) && refuse('no', 'R1', String(scene.state.at[0]!++)),
  },
  'a reload at any decision equals unbroken play': { perform: wander },
  'undo restores, and never takes back a die or a result': { perform: wander },
  'the events that a viewer sees fold to the state that it sees': { eventSeenBy: (event) => event },
  'nothing secret is seen, exported or taken back': { stateSeenBy: (state) => state },
  'what is hidden changes nothing that the shared screen sees or the players may do': { stateSeenBy: (state) => state },
};

test.each(Object.keys(CHECKS) as (keyof typeof CHECKS)[])('a faulty game fails the check that %s', (check) => {
  const faulty: Subject<Race> = {
    ...subject,
    game: { ...race, rules: { ...raceRules, ...FAULTS[check] } },
    choose: (_scene, _side, options, dice) => options[dice.roll(2, 'choice') - 1] ?? options[0]!,
  };
  const matches = playMatches(faulty);
  expect(() => CHECKS[check](faulty, matches)).toThrow();
});
