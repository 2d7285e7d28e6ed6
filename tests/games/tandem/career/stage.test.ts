import { expect, test } from 'vitest';
import { stageOf } from '../../../../src/games/tandem/crews/stage';
import { playbackAtEnd } from '../../../../src/store/match/playback';
import { begun, given, inPhase, playedTo, shortCareer } from '../../../support/tandemCareer';
import { PLAYERS } from '../../../support/tandemGame';

/** What is shown, one stop after another, to a player who moves on from each. */
function stages(match, briefed = true) {
  const playback = playbackAtEnd(match);
  const seen = [];
  for (let read = -1; ;) {
    const { kind, at } = stageOf(playback, read, briefed);
    seen.push(kind);
    if (at < 0) return seen;
    read = at;
  }
}

const atRepairs = () => playedTo(shortCareer(true), inPhase('repairs'));
const duel = (duels) =>
  begun({ type: 'beginDuel', players: PLAYERS, map: 'pit', level: 0, duels, dealt: [null, null] });

test('the muster and the loadout are off the board, and the loadout leads straight to it', () => {
  expect(stages(shortCareer())).toEqual(['between']);
  expect(stages(playedTo(shortCareer(), inPhase('loadout')))).toEqual(['between']);
  expect(stages(playedTo(shortCareer(), inPhase('battle')))).toEqual(['battle']);
});

test('dealt crews are briefed before their first battle, unless a bot plays them', () => {
  expect(stages(shortCareer(true))).toEqual(['between', 'battle']);
  expect(stages(shortCareer(true), false)).toEqual(['battle']);
});

test('a battle’s end stays on the board until the player moves on', () => {
  expect(stages(atRepairs())).toEqual(['ended', 'between']);
  expect(stages(playedTo(shortCareer(true), inPhase('refit')))).toEqual(['ended', 'between']);
  expect(stages(playedTo(shortCareer(true), inPhase('over')))).toEqual(['ended', 'between']);
});

test('a battle does not end on the screen before its last dice have landed', () => {
  const playback = playbackAtEnd(atRepairs());
  const cursor = playback.events.findLastIndex(({ type }) => type === 'battleEnded');
  const shown = { ...playback.shown, phase: 'battle' } as const;
  expect(stageOf({ ...playback, cursor, shown }, -1, true).kind).toBe('battle');
});

test('with nothing to repair the rules go on, and the player still sees one battle’s end and the next one’s words', () => {
  const match = playedTo(shortCareer(true), ({ battle }) => battle?.number === 1, ['scan']);
  expect(stages(match)).toEqual(['ended', 'between', 'battle']);
});

test('the dice of the last repairs stay in view, and declining repairs goes straight to the board', () => {
  const repaired = playedTo(atRepairs(), inPhase('battle'), ['quickRepairs']);
  expect(stages(repaired)).toEqual(['between', 'battle']);
  expect(stages(given(atRepairs(), { type: 'pass' }))).toEqual(['battle']);
});

test('the first duel of a match ends on the board, and the last stays there', () => {
  expect(stages(playedTo(duel(2), ({ mission }) => mission === 1))).toEqual(['ended', 'between']);
  expect(stages(playedTo(duel(2), inPhase('over')))).toEqual(['battle']);
});

test('a conceded career goes to its last page', () => {
  expect(stages(given(shortCareer(true), { type: 'concede', side: 0 }))).toEqual(['between']);
});
