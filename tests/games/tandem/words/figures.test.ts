import { describe, expect, test } from 'vitest';
import { SIDES } from '../../../../src/engine/core/sides';
import { sum } from '../../../../src/engine/core/sum';
import { tandem } from '../../../../src/games/tandem/files/game';
import { findingsOf } from '../../../../src/games/tandem/words/figures/findings';
import { gamesPlayed } from '../../../../src/games/tandem/words/figures/games';
import { damageOf, declarationsIn, luckOf, speedSums, uncalled } from '../../../../src/games/tandem/words/figures/sums';
import { readSaveOf } from '../../../../src/saves/readFile';
import { greatestSwings } from '../../../../src/sim/report/turningPoints';
import { tandemSample } from '../../../saves/tandemSamples';
import { assorted, duel, fullDuel, give, played, seenIn } from './played';

const MATCHES = assorted();
const gamesOf = ({ pack, save }: (typeof MATCHES)[number]) => gamesPlayed(pack, save.record);

describe.each(MATCHES.map((match) => [match.save.id, match] as const))('the debrief of random game %s', (_, match) => {
  const [games, all] = [gamesOf(match), seenIn(match)];

  test('has each duel or mission once, with its result, and no event or second left over', () => {
    const { mode, missions, duelResults, missionResults } = match.state;
    expect(games.map(({ index }) => index)).toEqual([...Array(missions).keys()]);
    expect(games.flatMap(({ span }) => span)).toEqual([
      0,
      ...games.slice(1).flatMap(({ span: [from] }) => [from, from]),
      all.length,
    ]);
    expect(sum(games.map(({ ms }) => ms ?? 0))).toBe(3000 * (match.save.record.length - 1));
    if (mode === 'career') expect(games.map(({ result }) => result?.winner === 0)).toEqual(missionResults);
    else
      expect(games.map(({ fights }) => fights[0].standings.at(-1)?.score)).toEqual(
        duelResults.map(({ score }) => score),
      );
    if (missions === 1) expect(games[0].result?.winner).toBe(match.state.result?.winner);
  });

  test('counts every turn, Action, attack, blow and loss', () => {
    for (const game of games) {
      const events = all.slice(...game.span);
      const of = (type: string): any[] => events.filter((event) => event.type === type);
      const speeds = speedSums(declarationsIn(game));
      for (const { speed, turns } of speeds)
        expect(turns).toBe(of('turnBegan').filter((turn) => turn.speed === speed).length);
      expect(sum(speeds.map(({ acted }) => acted))).toBe(of('acted').length);
      expect(
        game.attacks.filter(({ outcome }) => outcome !== 'miss').map(({ outcome }) => outcome === 'directHit'),
      ).toEqual(of('attackRolled').map(({ check }) => check.passed));
      expect(damageOf(game.harms)).toBe(damageOf(of('damaged')));
      expect(damageOf(game.heat)).toBe(damageOf(of('heatSpent')));
      expect(game.losses).toHaveLength(of('destroyed').length);
      expect(game.harms.filter(({ destroyed }) => destroyed)).toHaveLength(
        of('destroyed').filter(({ salvage }) => salvage).length,
      );
    }
  });

  test('finds up to three things and three moments, each of which the replay can show', () => {
    for (const game of games) {
      const findings = findingsOf(match.pack, game);
      expect(findings.length).toBeGreaterThan(0);
      expect(new Set(findings.map(({ title }) => title)).size).toBe(findings.length);
      for (const { at, text } of greatestSwings(game.swings)) {
        expect(['turnBegan', 'markLanded', 'roundBegan', 'roundEnded']).toContain(all[at - 1].type);
        expect(text).toMatch(/\. .*\.$/);
      }
    }
  });
});

test('luck goes by the odds that were shown, or else by the same worked out again', () => {
  const [match] = MATCHES;
  const odds = { directHit: 0.5, graze: 0.5, kill: 0, meanDamage: 3 };
  const [shown] = gamesPlayed(
    match.pack,
    match.save.record.map((entry) => ({ ...entry, odds })),
  );
  for (const side of SIDES) {
    const { attacks, directHits, damage } = luckOf(shown, side);
    expect([directHits.shown, damage.shown]).toEqual([attacks / 2, attacks * 3]);
  }
  const rolled = MATCHES.flatMap(seenIn).filter((event) => event.type === 'attackRolled');
  const judged = MATCHES.flatMap(gamesOf)
    .flatMap(({ attacks }) => attacks)
    .filter(({ outcome }) => outcome !== 'miss')
    .map((attack, place) => ({ ...attack, ...rolled[place] }))
    .filter((attack) => attack.odds);
  expect(judged.length).toBeGreaterThan(20);
  for (const {
    odds: { directHit, graze },
    check,
  } of judged as any[]) {
    const needed = check.stat - damageOf(check.modifiers);
    expect(directHit / (directHit + graze)).toBeCloseTo(Math.min(20, Math.max(0, needed)) / 20);
  }
});

test('the Orders that went uncalled are those still in hand', () => {
  const [game] = gamesOf(MATCHES[1]);
  for (const { id, orders } of MATCHES[1].state.units) expect(uncalled(game, id)).toEqual(orders);
});

test('a game has nothing to tell before its battle, and one that is conceded goes to the other side', () => {
  expect(gamesOf(give(played(duel(), 'early', 1), { type: 'concede', side: 0 }))).toEqual([]);
  const running = played(fullDuel('late', 2), 'late', 12);
  expect(gamesOf(running).map(({ result }) => result)).toEqual([null]);
  expect(gamesOf(give(running, { type: 'concede', side: 0 })).map(({ result }) => result)).toEqual([
    { winner: 1, reason: 'conceded' },
  ]);
});

test('a version-1 duel keeps its result, its review and its debrief', () => {
  const { pack, state, save } = readSaveOf(tandem, tandemSample('duel-finished'));
  expect(state.result).toEqual({ winner: 1, cause: 'score' });
  expect(Object.keys(save.reviews[0].ratings)).toEqual(Object.keys(tandem.aims));
  const [game] = gamesPlayed(pack, save.record);
  expect(game.fights[0].standings.map(({ score }) => score.join(':'))).toEqual([
    '0:0',
    '0:0',
    '1:0',
    '1:4',
    '1:6',
    '2:7',
    '5:7',
  ]);
  expect(findingsOf(pack, game).map(({ title, subject, side, text }) => [title, subject, side, text])).toEqual([
    ['Held the beacon', 'Cheetah', 1, 'Stood at the beacon as it scored in 2 rounds.'],
    ['Hit hardest', 'Plasma Cannon', 1, "Dealt 13 of its side’s 68 damage, and destroyed Sefa's Bear."],
    ['Fell first', 'Bear', 0, 'Destroyed in round 3 (Beam Sword).'],
  ]);
  expect(greatestSwings(game.swings).map(({ round, side, swing, text }) => [round, side, swing, text])).toEqual([
    [2, 0, 2.3, "Sefa takes a Normal turn. Dagny's Bear is destroyed (Gas Powered Warhammer)."],
    [3, 1, 2, 'The round ends. Cobalt takes the beacon.'],
    [6, 0, 2, 'The round ends. Ember takes the beacon.'],
  ]);
});
