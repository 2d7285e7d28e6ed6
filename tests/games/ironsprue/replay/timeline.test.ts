import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { expect, test } from 'vitest';
import { logOf } from '../../../../src/games/ironsprue/words/log';
import { withNotes } from '../../../../src/saves/log';
import { timelineOf } from '../../../../src/games/ironsprue/words/timeline';
import { trayOf } from '../../../../src/games/ironsprue/words/tray';
import { eventsOf } from '../../../../src/saves/match';
import { fold } from '../../../../src/engine/core/step';
import { begun, playedOn } from './played';
import { stepFrom, STRIDES } from '../../../../src/saves/timeline';

const match = playedOn(begun('timeline', 3));
const events = eventsOf(match.save.record);
const timeline = timelineOf(events)!;
const count = (type: string, from = 0, to = events.length) =>
  events.slice(from, to).filter((event) => event.type === type).length;
const steps = (stops: number[]) => stops.slice(1).map((to, index) => [stops[index]!, to] as const);

test('there is no timeline until both teams are revealed', () => {
  expect(timelineOf(eventsOf(playedOn(begun('early'), 'brawl', 2).save.record))).toBeNull();
  expect(fold(ironsprueRules, events.slice(0, timeline.first)).mechs).toHaveLength(6);
});

test.each(STRIDES)('steps by %s cross the whole match, the same way in both directions', (stride) => {
  const { first, last } = timeline;
  for (const [from, to] of steps(timeline.stops[stride])) {
    expect(stepFrom(timeline, from, stride, 1)).toBe(to);
    expect(stepFrom(timeline, to, stride, -1)).toBe(from);
  }
  expect([timeline.stops[stride][0], timeline.stops[stride].at(-1)]).toEqual([first, last]);
  expect([stepFrom(timeline, first, stride, -1), stepFrom(timeline, last, stride, 1)]).toEqual([first, last]);
});

test('a step by die shows one roll, with the damage that it does', () => {
  expect(count('damageRolled')).toBeGreaterThan(10);
  for (const [from, to] of steps(timeline.stops.die)) {
    const rolls = ['hitRolled', 'penetrationRolled', 'damageRolled', 'poolRolled'].map((type) => count(type, from, to));
    expect(rolls.reduce((a, b) => a + b)).toBeLessThanOrEqual(1);
    expect(events[to]?.type).not.toBe('partDamaged');
  }
});

test('a step by action shows at most one action, and never stops inside an attack', () => {
  for (const [from, to] of steps(timeline.stops.action)) {
    expect(count('actionTaken', from, to)).toBeLessThanOrEqual(1);
    expect(fold(ironsprueRules, events.slice(0, to)).frames.length).toBeLessThanOrEqual(1);
  }
});

test('a step by activation skips none', () => {
  const begins = steps(timeline.stops.turn).map(([from, to]) => count('activationBegan', from, to));
  expect(Math.max(...begins)).toBe(1);
});

test('every game, round, kill and broken part is marked where it happens', () => {
  const marked = (kind: string) => timeline.marks.filter((mark) => mark.kind === kind).map(({ at }) => events[at - 1]);
  expect(timeline.spans.filter(({ round }) => round === 0).map(({ game }) => game)).toEqual([
    ...match.state.results.keys(),
  ]);
  expect(timeline.spans).toHaveLength(count('roundBegan') + match.state.results.length);
  expect(marked('kill')).toEqual(events.filter(({ type }) => type === 'mechDestroyed'));
  expect(marked('minor')).toEqual(events.filter((event) => event.type === 'partDestroyed' && event.part !== 'core'));
  expect(marked('minor')).not.toEqual([]);
});

test('scoring is marked only when the score moves', () => {
  const scored = (score: [number, number]) => ({ type: 'zonesScored' as const, holders: [null], score });
  const { marks } = timelineOf([...events.slice(0, timeline.first), scored([0, 0]), scored([1, 0]), scored([1, 0])])!;
  expect(marks).toEqual([
    { at: timeline.first + 2, kind: 'score', side: null, text: 'Zones bring the score to 1 : 0' },
  ]);
});

test("a new game's tray holds none of the last game's dice", () => {
  const at = events.findLastIndex(({ type }) => type === 'teamsRevealed') + 1;
  expect(trayOf(fold(ironsprueRules, events.slice(0, at)), events, at).rows).toEqual([]);
});

test('the tray says whose mech it means when both sides field one of that name', () => {
  const told = events.flatMap((event, at) => {
    if (!['initiativeRolled', 'volleyBegan', 'strikeDeclared'].includes(event.type)) return [];
    const state = fold(ironsprueRules, events.slice(0, at + 1));
    const names = state.mechs.map(({ spec }) => spec.name);
    const shared = names.filter((name, place) => names.indexOf(name) !== place);
    return trayOf(state, events, at + 1)
      .rows.map((row) => (row.kind === 'note' ? row.text : row.lead))
      .filter((text) => shared.some((name) => text.includes(name)));
  });
  expect(told).not.toEqual([]);
  expect(told.filter((text) => !/(Ember|Cobalt)'s /.test(text))).toEqual([]);
});

test('the tray gives the Pen die and what is added to it apart', () => {
  const at = events.findIndex((event) => event.type === 'penetrationRolled' && event.pen > 0);
  const { die, pen, armor } = events[at];
  const { rows } = trayOf(fold(ironsprueRules, events.slice(0, at + 1)), events, at + 1);
  expect(rows.at(-1).text).toContain(`, ${die}+${pen} vs Armor ${armor}`);
});

test('a note follows the last sentence before its moment, and one past the end comes last', () => {
  const lines = logOf(match.pack, events);
  const notes = [
    { at: 1e9, text: 'Late' },
    { at: lines[20]!.at + 1, text: 'Here' },
  ];
  const entries = withNotes(lines, notes, events.length);
  expect(entries[21]).toMatchObject({ text: 'Here', place: 1 });
  expect(entries.at(-1)).toMatchObject({ text: 'Late', moment: events.length });
});
