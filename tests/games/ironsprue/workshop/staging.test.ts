import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import type { CommandOf } from '../../../../src/engine/ironsprue/model/commands';
import type { Situation } from '../../../../src/engine/ironsprue/model/situation';
import { type Pack, packSchema } from '../../../../src/engine/ironsprue/pack/pack';
import { debriefOf } from '../../../../src/games/ironsprue/debrief/figures/debrief';
import { logOf } from '../../../../src/games/ironsprue/words/log';
import { progressText } from '../../../../src/saves/progress';
import { timelineOf } from '../../../../src/games/ironsprue/words/timeline';
import { eventsOf, type Match, newMatch } from '../../../../src/saves/match';
import { fold } from '../../../../src/engine/core/step';
import { readSave } from '../../../../src/games/ironsprue/files/read';
import { writeSave } from '../../../../src/saves/save';
import { firstDifference } from '../../../../src/saves/verify';
import { give, playOn } from '../files/playOn';
import { SAMPLES } from '../../../saves/samples';

type Begin = CommandOf<'beginMatch'> & { situation: Situation };
type Change = (command: Begin, pack: Pack) => unknown;

const FROZEN_PACK = readFileSync(`${SAMPLES}rules.json`, 'utf8');

/** Two against one in round 3, on a map with no terrain. */
function stage(change: Change = () => {}) {
  const pack: Pack = packSchema.parse(JSON.parse(FROZEN_PACK));
  const [first, second, third] = structuredClone(pack.kits);
  const command: Begin = {
    type: 'beginMatch',
    players: [
      { name: 'Red', roster: [first!, second!] },
      { name: 'Blue', roster: [third!] },
    ],
    length: 1,
    pool: ['flat'],
    situation: {
      mechs: [
        { hex: hexAt(10, 10), durability: { leftArm: 0, core: 5 }, criticals: ['legs'], heat: 2, states: ['prone'] },
        { hex: hexAt(11, 12), states: ['braced', 'locked', 'reactionSpent', 'exposed'] },
        { hex: hexAt(14, 10), states: ['enraged'] },
      ],
      order: [1, 2, 0],
      next: 2,
      round: 3,
      score: [4, 2],
    },
  };
  change(command, pack);
  return newMatch(ironsprue, pack, command, { id: 'staged', seed: 'staged', begunAt: '2030-01-01T00:00:00Z' });
}

function staged(change?: Change): Match {
  const outcome = stage(change);
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return outcome.match;
}

test('a staged game begins where it was set up, with no die rolled, and goes on in its order', () => {
  const match = staged();
  expect(match.state).toMatchObject({
    staged: true,
    round: 3,
    score: [4, 2],
    mechs: [
      { side: 0, hex: hexAt(10, 10), durability: { leftArm: 0, core: 5 }, criticals: ['legs'], heat: 2, prone: true },
      { side: 0, acted: true, braced: true, locked: true, reaction: false, exposed: 1, prone: false },
      { side: 1, acted: false, enraged: true },
    ],
  });
  expect(match.save.record[0]!.dice).toBe(0);
  expect(pendingDecision(match)).toEqual({ kind: 'activation', side: 1, mech: 2 });
  const later = give(match, { type: 'endActivation' });
  expect(pendingDecision(later)).toMatchObject({ mech: 0 });
  expect(give(later, { type: 'endActivation' }).state.round).toBe(4);
});

test('under alternating activation, the side of the next mech chooses', () => {
  const match = staged(({ situation }, pack) => {
    pack.options.activationOrder = 'alternating';
    situation.next = 1;
  });
  expect(pendingDecision(match)).toEqual({ kind: 'nextMech', side: 0 });
});

test('a staged mech may be overweight, a wreck under another, on Overwatch, or one of three with one pilot', () => {
  const { state } = staged(({ players, situation }, pack) => {
    for (const chassis of pack.chassis) chassis.weightCap = 1;
    players[0].roster = [pack.kits[0]!, pack.kits[0]!, pack.kits[0]!];
    situation.mechs = [
      { hex: 5, overwatch: { weapon: 'rightHand', aim: 0, level: 0 }, loadUses: { rightHand: 1 } },
      { hex: 5, durability: { core: 0 } },
      { hex: 6 },
      { hex: 7 },
    ];
    Object.assign(situation, { order: [3, 0, 1, 2], next: 3 });
  });
  expect(state.mechs.map(({ status }) => status)).toEqual(['standing', 'destroyed', 'standing', 'standing']);
  expect(state.mechs[0]).toMatchObject({ overwatch: { aim: 0 }, loadUses: { rightHand: 1, back: 0 } });
});

const first = ({ situation }: Begin) => situation.mechs[0]!;

test.each<[string, Change]>([
  ['notOneGame', (command, { maps }) => (command.pool = maps.map(({ id }) => id))],
  ['tooMany', ({ players }, { kits }) => (players[1].roster = kits)],
  ['missingItem', ({ players }) => (players[0].roster[0]!.head = 'none such')],
  ['unplaced', ({ situation }) => situation.mechs.pop()],
  ['inWall', (_, { maps }) => maps.forEach((map) => (map.terrain[10] = 'H'.repeat(32)))],
  ['sharedHex', (command) => (first(command).hex = hexAt(14, 10))],
  ['overDurability', (command) => (first(command).durability = { head: 999 })],
  ['lostCritical', (command) => (first(command).criticals = ['leftArm'])],
  ['overCap', (command) => (first(command).heat = 99)],
  ['noEnraged', (_, { options }) => (options.enraged = 'off')],
  [
    'noWatchWeapon',
    (command) =>
      Object.assign(first(command), {
        durability: { leftArm: 0, rightArm: 0 },
        overwatch: { weapon: 'rightHand', aim: 0, level: 0 },
      }),
  ],
  ['wipedOut', ({ situation }) => (situation.mechs[2]!.durability = { core: 0 })],
  ['lateRound', ({ situation }) => (situation.round = 99)],
  ['badOrder', ({ situation }) => (situation.order = [1, 2, 2])],
  ['noNext', ({ situation }) => (situation.next = 5)],
  ['malformed', ({ players }) => (players[1].roster = [])],
  ['shortRoster', (command) => Object.assign(command, { situation: undefined })],
])('a situation is refused: %s', (code, change) => {
  expect(stage(change).refusal?.code).toBe(code);
});

test('a staged game plays to its end, and its save opens, verifies, replays and debriefs from the situation', () => {
  const { pack, state, save } = playOn(staged());
  expect(state.phase).toBe('over');
  const opened = readSave(writeSave(save));
  expect(opened.state).toEqual(state);
  expect(firstDifference(opened)).toBeNull();
  expect(progressText(opened)).toContain('Staged');

  const events = eventsOf(save.record);
  const timeline = timelineOf(events)!;
  expect(timeline.spans[0]).toMatchObject({ round: 3 });
  expect(fold(ironsprueRules, events.slice(0, timeline.first))).toMatchObject({
    phase: 'round',
    score: [4, 2],
    zoneScore: [0, 0],
    killScore: [0, 0],
  });
  const log = logOf(pack, events).map(({ text }) => text);
  expect(log).toContain('Staged at round 3, 4 : 2');
  expect(log.join('\n')).toMatch(/begins so: Core 5 of \d+, Left Arm destroyed, 2 Heat, Prone, Limp\./);
  expect(debriefOf({ pack, record: save.record, game: 0 }).standings[0]).toMatchObject({ round: 2, score: [4, 2] });
});

test('a version-1 staged save opens, and plays to its end', () => {
  const match = readSave(readFileSync(`${SAMPLES}staged.json`));
  expect(match.state).toMatchObject({ staged: true, round: 3, score: [4, 2], mechs: [{ prone: true }, {}, {}] });
  expect(playOn(match).state.phase).toBe('over');
});

test('a save whose staged mechs are not those of its rosters is refused', () => {
  const save = JSON.parse(writeSave(staged().save));
  save.record[0].events.find(({ type }: { type: string }) => type === 'teamsRevealed').players[0].roster.pop();
  expect(() => readSave(JSON.stringify(save))).toThrow('the staged mechs are not those of the rosters');
});
