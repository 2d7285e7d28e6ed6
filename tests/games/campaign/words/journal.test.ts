import { expect, test } from 'vitest';
import type { Command } from '../../../../src/engine/campaign/model/commands';
import { effectsSchema } from '../../../../src/engine/campaign/operation/effects';
import { journalMarkdown } from '../../../../src/games/campaign/journal/markdown';
import { missionsPlayed } from '../../../../src/games/campaign/words/figures/missions';
import { isNote, journalOf } from '../../../../src/games/campaign/words/journal';
import { logOf } from '../../../../src/games/campaign/words/log';
import { scriptedDice } from '../../../support/scriptedDice';
import { branchOf } from '../../../../src/saves/branch';
import { eventsOf, submit } from '../../../../src/saves/match';
import { accepted, after, begun, playedOn } from '../../../support/campaignMatches';

const whole = playedOn(begun());
const events = eventsOf(whole.save.record);
const chapters = journalOf(whole.pack, events, []);

const HOSTILE = '# <img src=x> [a](b) **loud** www.example.com';
const atFloor = after(
  begun('gm', null),
  { type: 'brief', title: HOSTILE, text: ['1. First\n\n- second'], goal: 'Get in.', stakes: 'Who pays?' },
  { type: 'goOn' },
  { type: 'goOn' },
);

test('a whole operation is a chapter for each mission, and one for its ending', () => {
  const { missions, ending } = whole.state;
  expect(chapters.map(({ title, won }) => [title, won])).toEqual([
    ...missions.map(({ title, won }) => [title, won]),
    [ending!.title, null],
  ]);
});

test('no line shows an ID, a placeholder or a missing value', () => {
  const told = logOf(whole.pack, events).flatMap(({ text, prose = [] }) => [text, ...prose]);
  expect(told.filter((text) => /undefined|NaN|null|[{}]|\[object|[a-z]\.[a-z]{3}/.test(text))).toEqual([]);
});

test('what befalls every reserve or every mech at once is one sentence', () => {
  const [first, second] = atFloor.pack.reserves;
  const gains = [first, second, first].map((each) => ({ kind: 'reserve', reserve: each!.id }));
  const effects = effectsSchema.parse([...gains, { kind: 'repairs', by: -1, who: 'all' }]);
  const { pack, save } = after(
    atFloor,
    { type: 'applyEffects', effects, pilots: [0] },
    { type: 'endMission', won: true, longDowntime: false },
  );
  const told = logOf(pack, eventsOf(save.record)).map(({ text }) => text);
  expect(told.filter((text) => /repair|mission over|reach /.test(text))).toEqual([
    expect.stringMatching(/^\w+, \w+ and \w+ each have 1 repair fewer this mission\.$/),
    `With the mission over, the company gives up ${first!.name} and ${second!.name}.`,
    expect.stringMatching(/ reach level 1\.$/),
  ]);
});

test('a failure that moves an operation on is not said to close a way', () => {
  expect(events).toContainEqual(expect.objectContaining({ type: 'approachClosed', why: 'failed' }));
  expect(logOf(whole.pack, events).filter(({ event }) => event.type === 'approachClosed')).toEqual([]);
});

test('a note is told in the scene that it was pinned to, and a branch begins at that scene', () => {
  const scene = chapters[0]!.sections.filter(({ title }) => title)[1]!;
  const noted = journalOf(whole.pack, events, [{ at: scene.to, text: 'Slow.' }])[0]!;
  expect(noted.sections.filter(({ passages }) => passages.some(isNote)).map(({ title }) => title)).toEqual([
    scene.title,
  ]);
  const { state } = branchOf(whole, scene.from, { id: 'b', seed: 'b', begunAt: whole.save.begunAt });
  expect(state.scene?.title).toBe(scene.title);
});

test('the debrief counts every roll and battle once, in its own mission', () => {
  const missions = missionsPlayed(whole.pack, whole.save.record);
  const rolls = events.flatMap((event) =>
    event.type === 'checkRolled' ? event.attempt.roll : event.type === 'roundRolled' ? event.round.rolls : [],
  );
  expect(missions.map(({ title }) => title)).toEqual(whole.state.missions.map(({ title }) => title));
  expect(missions.flatMap((mission) => mission.rolls)).toMatchObject(rolls);
  expect(missions.flatMap(({ battles }) => battles)).toMatchObject(
    whole.state.battles.map(({ title, won }) => ({ title, won })),
  );
});

test('a GM’s check, push and overruling are told with their dice', () => {
  const [first, second] = atFloor.state.pilots.map(({ name }) => name);
  const terms = { consequence: { text: 'The dog wakes.', effects: [] } };
  const steps: [unknown, number[]][] = [
    [{ type: 'callCheck', task: 'Pick the lock', terms, among: [0, 1] }, []],
    [{ type: 'roll', pilot: 0, helpers: [1] }, [2, 3]],
    [{ type: 'push' }, [9, 4]],
    [{ type: 'overrule', ruling: { kind: 'word' }, reason: 'The dog is deaf' }, []],
  ];
  const match = steps.reduce((now, [command, faces]) => {
    const dice = {
      ...scriptedDice([
        ['check', faces.slice(0, 1)],
        ['accuracy', faces.slice(1)],
      ]),
      drawn: 0,
    };
    return accepted(submit(now, now.state.decisions, command as Command, {}, dice));
  }, atFloor);
  const lines = logOf(match.pack, eventsOf(match.save.record)).slice(-5);
  expect(lines.map(({ text, dice }) => [text, ...dice.flatMap((row) => row.dice.map(({ face }) => face))])).toEqual([
    ['The GM calls for a check: Pick the lock.'],
    [`${first}, helped by ${second}, rolls 5 (Help, 1 Accuracy) and fails.`, 2, 3],
    [
      `${first}, helped by ${second}, pushes, which makes it Risky, rolls 13 (Help, 1 Accuracy) and succeeds, at a cost.`,
      9,
      4,
    ],
    ['The dog wakes.'],
    ['The GM overrules: The dog is deaf.'],
  ]);
});

test('in Markdown, what users wrote stays text', () => {
  const notes = [{ at: 99, text: `${HOSTILE}\n# Heading` }];
  const markdown = journalMarkdown(HOSTILE, journalOf(atFloor.pack, eventsOf(atFloor.save.record), notes));
  const safe = String.raw`\# \<img src\=x\> \[a\](b) \*\*loud\*\* www\.example.com`;
  expect(markdown.trim().split('\n\n')).toEqual(
    expect.arrayContaining([
      `# ${safe}`,
      `## Mission 1: ${safe}`,
      '1\\. First',
      '\\- second',
      `> Note: ${safe} \\# Heading`,
    ]),
  );
});

test('in Markdown, a sentence’s own colon is left bare, and that of an address is not', () => {
  expect(journalMarkdown('Mind: the dog! See http://a.example', [])).toBe('# Mind: the dog! See http\\://a.example\n');
});
