import { notices, open, storedSaves } from './table';
import { describe, expect, test, vi } from 'vitest';
import { hexAt } from '../../../src/engine/core/hex';
import { seededDice } from '../../../src/engine/core/dice';
import { annotate, give, isBeyondUndo, takeBack } from '../../../src/store/match/commands';
import { useNotices } from '../../../src/store/notice';
import { after, BOOST, BOT_SECOND, duel, END, FIRE, PICK, picking, WALK } from '../../support/matches';
import { setHidden } from '../../support/page';

const TOO_FAR = { type: 'move', route: [hexAt(20, 8)] } as const;

describe('giving commands', () => {
  test('a command is recorded as the rules would record it', () => {
    const table = open(duel());
    table.give(WALK, FIRE);
    expect(table.given).toEqual(['move', 'fire']);
    expect(table.match.state).toEqual(after(duel(), WALK, FIRE).state);
  });

  test('a second answer to one decision is dropped without a word', () => {
    const table = open(duel());
    expect(give(table.store, 1, [BOOST])).toBe(1);
    expect(give(table.store, 1, [END])).toBe(0);
    expect([table.given, notices()]).toEqual([['boost'], []]);
  });

  test('a refused command changes nothing, and its reason shows until the next is taken', () => {
    const table = open(duel());
    const { match } = table;
    expect(table.give(TOO_FAR, FIRE)).toBe(0);
    expect(table.match).toBe(match);
    expect(useNotices.getState().notices).toMatchObject([{ rule: expect.stringMatching(/^[A-Z]\d/) }]);
    table.give(BOOST);
    expect(notices()).toEqual([]);
  });

  test('a later command that is refused is dropped with those after it, and those before it stand', () => {
    const table = open(duel());
    expect(table.give(BOOST, TOO_FAR, END)).toBe(1);
    expect([table.given, notices()]).toEqual([['boost'], []]);
  });

  test('commands stop where another decision interrupts them', () => {
    const table = open(duel({ watched: true }));
    table.give(WALK, { type: 'pass' });
    expect(table.given).toEqual(['move']);
  });

  test('a match that today’s rules cannot go on with takes no command, and says why', () => {
    const match = picking();
    const players = match.state.players.map((player) => ({ ...player, roster: player.roster.slice(0, 2) }));
    const table = open({ ...match, state: { ...match.state, players } });
    table.give({ type: 'concede', side: 0, scope: 'match' });
    expect([table.given, notices()]).toEqual([[], [expect.stringContaining('rules cannot finish')]]);
  });

  test('the odds that were shown go with the last command', () => {
    const table = open(duel());
    const odds = [{ mech: 1, meanDamage: 3, kill: 0, exact: true }];
    give(table.store, 1, [WALK, FIRE], { odds });
    expect(table.match.save.record.map((entry) => entry.odds)).toEqual([undefined, undefined, odds]);
  });
});

describe('thinking time', () => {
  const times = ({ match }: ReturnType<typeof open>) => match.save.record.slice(1).map((entry) => entry.thinkingMs);

  test('it runs from the last change, and goes with the first command', () => {
    const table = open(duel());
    vi.advanceTimersByTime(700);
    table.give(BOOST);
    vi.advanceTimersByTime(200);
    table.give(TOO_FAR);
    vi.advanceTimersByTime(100);
    table.give(WALK, FIRE);
    expect(times(table)).toEqual([700, 300, 0]);
  });

  test('it stands still while the tab is hidden', () => {
    const table = open(duel());
    vi.advanceTimersByTime(100);
    setHidden(true);
    vi.advanceTimersByTime(60_000);
    setHidden(false);
    vi.advanceTimersByTime(50);
    table.give(BOOST);
    expect(times(table)).toEqual([150]);
  });
});

describe('undo', () => {
  test('a move is taken back at once, even while it is being shown', () => {
    const table = open(duel());
    table.give(WALK);
    takeBack(table.store);
    vi.runAllTimers();
    expect(table.given).toEqual([]);
    expect(table.playback).toMatchObject({ shown: duel().state, running: false });
  });

  test('a die that has been rolled stands', () => {
    const table = open(duel());
    table.give(FIRE);
    takeBack(table.store);
    expect([table.given, notices()]).toEqual([['fire'], [expect.stringContaining('nothing to undo')]]);
  });

  test.each([
    ['a move', false, duel(), [WALK]],
    ['a move and a shot', true, duel(), [WALK, FIRE]],
    ['a refused command', false, duel(), [TOO_FAR, FIRE]],
    ['a secret pick', true, picking(), [PICK]],
    ['passing the turn to a person', false, duel(), [END]],
    ['passing the turn to a bot', true, duel({ seats: BOT_SECOND }), [END]],
  ])('%s is beyond undo: %s', (_, beyond, match, commands) => {
    const table = open(match);
    expect(isBeyondUndo(table.store, commands)).toBe(beyond);
    expect(table.match).toBe(match);
  });
});

describe('autosave', () => {
  test('each command, undo and annotation replaces the one stored file', async () => {
    const table = open(duel());
    for (const change of [
      () => table.give(WALK),
      () => takeBack(table.store),
      () => annotate(table.store, { title: 'Dawn' }),
    ]) {
      const before = await storedSaves();
      change();
      expect(await storedSaves()).toEqual([table.match.save]);
      expect(before).not.toEqual([table.match.save]);
    }
  });

  test('the stored file keeps a secret pick, so that a reload goes on from it', async () => {
    open(picking()).give(PICK);
    expect((await storedSaves())[0].record[1].command).toEqual(PICK);
  });
});

describe('a guided match', () => {
  const guide = {
    objection: (_, commands) => (commands.some(({ type }) => type === 'boost') ? 'Not now.' : null),
    dice: () => Object.assign(seededDice(''), { roll: () => 1 }),
  };

  test('the guide turns down a whole list for one stray command', () => {
    const table = open(duel(), guide);
    table.give(WALK, BOOST);
    expect([table.given, notices()]).toEqual([[], ['Not now.']]);
  });

  test('the guide deals the dice, nothing is final, and nothing is stored', async () => {
    const table = open(duel(), guide);
    expect(isBeyondUndo(table.store, [FIRE])).toBe(false);
    table.give(FIRE);
    expect(table.playback.events.filter(({ type }) => type === 'hitRolled')).toMatchObject([{ die: 1 }]);
    expect(await storedSaves()).toEqual([]);
  });
});
