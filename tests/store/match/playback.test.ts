import { open } from './table';
import { describe, expect, test, vi } from 'vitest';
import { hexAt } from '../../../src/engine/core/hex';
import { ironsprue } from '../../../src/games/ironsprue/files/game';
import { eventsOf } from '../../../src/saves/match';
import { fold } from '../../../src/engine/core/step';
import { isPlaying, pause, playOn, seek, skip } from '../../../src/store/match/playback';
import { setPace } from '../../../src/store/pace';
import { after, duel, END, FIRE, PICK, picking, WALK } from '../../support/matches';
import { tab } from '../../support/storage';

const STEP_MS = 120;
const walker = ({ playback }: ReturnType<typeof open>) => playback.shown.mechs[0].hex;

describe('the cursor', () => {
  test('a match opens at its end, with nothing to play', () => {
    const match = after(duel(), WALK, FIRE);
    const { playback } = open(match);
    const { length } = eventsOf(match.save.record);
    expect(playback).toMatchObject({ cursor: length, settled: length, shown: match.state, running: false });
    expect(isPlaying(playback)).toBe(false);
  });

  test('it trails the committed match, and dwells on each step', () => {
    const table = open(duel());
    const { settled } = table.playback;
    table.give(WALK);
    expect([table.match.state.mechs[0].hex, walker(table)]).toEqual([hexAt(9, 8), hexAt(7, 8)]);
    vi.advanceTimersByTime(STEP_MS - 1);
    expect(walker(table)).toBe(hexAt(7, 8));
    vi.advanceTimersByTime(1);
    expect([walker(table), isPlaying(table.playback)]).toEqual([hexAt(8, 8), true]);
    vi.runAllTimers();
    expect(table.playback).toMatchObject({ shown: table.match.state, settled, running: false });
    expect(isPlaying(table.playback)).toBe(false);
  });

  test('at every stop it shows the fold of the events passed, and leaves earlier states as they were', () => {
    const table = open(duel());
    table.give(WALK, FIRE);
    const stops = [table.playback];
    while (table.playback.running) {
      vi.advanceTimersToNextTimer();
      stops.push(table.playback);
    }
    expect(stops.length).toBeGreaterThan(4);
    for (const { shown, events, cursor } of stops)
      expect(shown).toEqual(fold(ironsprue.rules, events.slice(0, cursor)));
  });

  test('a piece that has not changed stays the same object', () => {
    const table = open(duel());
    const [mover, other] = table.playback.shown.mechs;
    table.give(WALK);
    expect(table.playback.shown.mechs[0]).not.toBe(mover);
    expect(table.playback.shown.mechs[1]).toBe(other);
  });

  test('skipping shows the end, settles it and leaves no timer', () => {
    const table = open(duel());
    table.give(WALK, FIRE);
    skip(table.store);
    const { length } = table.playback.events;
    expect(table.playback).toMatchObject({ cursor: length, settled: length, shown: table.match.state });
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a command first finishes what was being shown', () => {
    const table = open(duel());
    table.give(WALK);
    const { length } = table.playback.events;
    table.give(FIRE);
    expect([walker(table), table.playback.settled, vi.getTimerCount()]).toEqual([hexAt(9, 8), length, 1]);
  });
});

describe('pace', () => {
  test('fast shortens each dwell, and is remembered', () => {
    const table = open(duel());
    setPace('fast');
    table.give(WALK);
    vi.advanceTimersByTime(STEP_MS * 0.4);
    expect([walker(table), tab.localStorage.getItem('ironsprue/pace')]).toEqual([hexAt(8, 8), 'fast']);
  });

  test('instant shows the end at once', () => {
    const table = open(duel());
    setPace('instant');
    table.give(WALK, FIRE);
    expect(table.playback).toMatchObject({ shown: table.match.state, settled: table.playback.events.length });
  });

  test('a replay is never instant', () => {
    const table = open(after(duel(), WALK));
    setPace('instant');
    seek(table.store, eventsOf(duel().save.record).length);
    playOn(table.store);
    expect(walker(table)).toBe(hexAt(7, 8));
    vi.advanceTimersByTime(STEP_MS * 0.15);
    expect(walker(table)).toBe(hexAt(8, 8));
  });
});

describe('seeking', () => {
  test('it shows any moment, forward or back, and leaves the match alone', () => {
    const match = after(duel(), WALK, END);
    const table = open(match);
    const { events } = table.playback;
    for (const cursor of [events.length - 3, 0, events.length]) {
      seek(table.store, cursor);
      expect(table.playback).toMatchObject({ cursor, settled: cursor, replaying: true, running: false });
      expect(table.playback.shown).toEqual(fold(ironsprue.rules, events.slice(0, cursor)));
      expect(isPlaying(table.playback)).toBe(true);
    }
    expect(table.match).toBe(match);
  });

  test.each([
    ['seeking', seek],
    ['pausing', pause],
  ])('%s stops the cursor', (_, stop) => {
    const table = open(duel());
    table.give(WALK);
    const { cursor } = table.playback;
    stop(table.store, cursor);
    vi.runAllTimers();
    expect(table.playback).toMatchObject({ cursor, running: false });
  });
});

describe('secrets', () => {
  const expectHidden = ({ match, playback }: ReturnType<typeof open>) => {
    expect(match.state.picks[0]).toMatchObject({ team: PICK.team });
    expect(playback.shown.picks).toEqual(['hidden', null]);
    expect(JSON.stringify(playback)).not.toContain(JSON.stringify(PICK.team));
  };

  test('a pick is not shown when it is made', () => {
    const table = open(picking());
    table.give(PICK);
    expectHidden(table);
  });

  test('nor when its match is opened or replayed', () => {
    const table = open(after(picking(), PICK));
    expectHidden(table);
    seek(table.store, 0);
    seek(table.store, table.playback.events.length);
    expectHidden(table);
  });
});
