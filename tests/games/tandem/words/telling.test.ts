import { describe, expect, test } from 'vitest';
import { fold } from '../../../../src/engine/core/step';
import type { GameEvent } from '../../../../src/engine/tandem/model/events';
import { tandem } from '../../../../src/games/tandem/files/game';
import { gamesPlayed } from '../../../../src/games/tandem/words/figures/games';
import { conditionsOf } from '../../../../src/games/tandem/words/conditions';
import { unitName } from '../../../../src/games/tandem/words/names';
import { hasDice, trayOf } from '../../../../src/games/tandem/words/tray';
import { rowsOf } from '../../../../src/games/tandem/words/trayRows';
import type { DiceRow } from '../../../../src/saves/dice';
import { stepFrom, STRIDES } from '../../../../src/saves/timeline';
import { assorted, duel, give, played, fullDuel, seenIn } from './played';

const { rules, telling } = tandem;
const MATCHES = assorted();
const career = MATCHES.at(-1)!;
const { pack } = career;

const diceIn = (rows: readonly DiceRow[]) =>
  rows.flatMap((row) => (row.kind === 'note' ? row.dice : row.columns.flat())).map(({ face }) => face);

function facesOf(event: GameEvent): number[] {
  if (event.type === 'tiesRolled') return event.rolls.flat();
  if (event.type === 'statsRolled')
    return event.rolls.flat().flatMap((each) => [...each.prowess.faces, ...each.precision.faces]);
  if ('check' in event) return [event.check.face];
  return 'faces' in event ? event.faces : 'face' in event ? [event.face] : [];
}

/** The tray just after each event that rolls dice. */
function traysOf(events: readonly GameEvent[]) {
  const state = rules.empty();
  return events.flatMap((event, at) => {
    rules.evolve(state, event);
    return hasDice(event) ? [{ event, tray: trayOf({ pack, state }, events, at + 1) }] : [];
  });
}

describe.each(MATCHES.map((match) => [match.save.id, match] as const))('random game %s', (_, match) => {
  const events = seenIn(match);
  const lines = telling.log(pack, events);

  test('is told in sentences, each with a rule and no raw ID', () => {
    const ids = [...pack.weapons, ...pack.modules, ...pack.orders].map(({ id }) => id).filter((id) => id.includes('-'));
    for (const { text, rule, weight } of lines) {
      expect(rule).toMatch(/^T([1-9]|[12]\d|30)$/);
      expect(text).not.toMatch(new RegExp(`undefined|null|NaN|Unknown|\\b99\\d\\b|  |${ids.join('|')}`));
      if (weight !== 'chapter') expect(text).toMatch(/^[A-Z].*\.$/);
    }
    expect(lines.at(-1)?.text).toMatch(/wins the|is drawn|The career is/);
  });

  test('shows every die in the tray as it lands', () => {
    const trays = traysOf(events);
    expect(trays.length).toBeGreaterThan(5);
    for (const { event, tray } of trays) {
      const faces = facesOf(event);
      expect(diceIn(tray.rows).slice(-faces.length).sort()).toEqual(faces.toSorted());
    }
  });

  test('has dice behind each line that says so', () => {
    for (const { at } of lines.filter(({ rolled }) => rolled).slice(0, 40)) {
      const dice = diceIn(telling.diceBehind(pack, events, at));
      expect(dice).not.toEqual([]);
      expect(dice).toEqual(expect.arrayContaining(facesOf(events[at])));
    }
  });

  test('has a timeline with every round and loss, that steps to its end', () => {
    const timeline = telling.timeline(events)!;
    const count = (...types: string[]) => events.filter(({ type }) => types.includes(type)).length;
    const losses = gamesPlayed(pack, match.save.record)
      .flatMap((game) => game.losses)
      .filter(({ side }) => side === 0 || match !== career);
    expect(timeline.spans).toHaveLength(count('battleBegan', 'roundBegan'));
    expect(timeline.marks.filter(({ kind }) => kind === 'kill')).toHaveLength(losses.length);
    expect(fold(rules, events.slice(0, timeline.first)).battle).not.toBeNull();
    for (const stride of STRIDES)
      expect(stepFrom(timeline, timeline.stops[stride].at(-2)!, stride, 1)).toBe(events.length);
  });
});

test('an attack is one row: what may stop it, the check with its target number, and the damage', () => {
  const [unit, seat, veiled] = [0, 'pilot', false] as const;
  const check = { face: 9, stat: 11, modifiers: [{ cause: 'aim' as const, amount: -2 }], passed: true };
  const bonuses = [
    { cause: 'number' as const, amount: 2 },
    { cause: 'charge' as const, amount: 3 },
  ];
  const rows = rowsOf(MATCHES[0], [
    {
      type: 'attackBegan',
      unit,
      seat,
      weapon: 'beam-sword',
      target: { kind: 'mech', unit: 2 },
      from: 0,
      at: 1,
      reaction: false,
    },
    { type: 'misfireRolled', unit, face: 5, sides: 6, failed: false },
    { type: 'camouflageRolled', unit, seat, face: 2, sides: 4, missed: false },
    { type: 'attackRolled', unit, seat, check, veiled },
    { type: 'damageRolled', by: unit, item: 'beam-sword', sides: 6, faces: [4], bonuses, total: 9 },
  ]).map(({ row }) => row);
  expect(rows).toMatchObject([
    { kind: 'note', text: expect.stringContaining('Beam Sword') },
    {
      columns: [[{ face: 5 }, { face: 2 }], [{ face: 9, sides: 20, role: 'hit' }], [{ face: 4 }]],
      bonus: '+5',
      text: 'needs 13 or less (Aim −2):',
      outcome: 'Direct Hit, 9 with Charge',
    },
  ]);
});

test('harm, repairs and conditions are told with their numbers and their rules', () => {
  const begun = played(duel(0), 'told', 6);
  const { spec } = begun.state.units[0];
  const name = unitName(begun.state, 0);
  const blow = { unit: 0, amount: 3, cause: 'order', by: 2, item: 'airstrike', ranged: false } as const;
  const more: GameEvent[] = [
    { type: 'blowDealt', blow },
    { type: 'damaged', ...blow, underHalf: false },
    { type: 'repaired', unit: 0, restore: 'metal', cause: 'drone', sides: 6, faces: [2], amount: 2, underHalf: false },
    { type: 'heatSpent', unit: 0, amount: 2, cause: 'drain' },
    { type: 'disabled', unit: 0, system: 'beam-sword', turns: 3, sides: 4, faces: [3], veiled: false },
    { type: 'held', unit: 0, by: null },
  ];
  const events = [...seenIn(begun), ...more];
  expect(
    telling
      .log(pack, events)
      .slice(-5)
      .map(({ rule, text }) => `${rule} ${text.replace(name, 'It')}`),
  ).toEqual([
    `T20 It takes 3 damage from the Airstrike, and has ${spec.metal - 3} Metal left.`,
    `T20 Repair Drone: It regains 2 Metal, and has ${spec.metal - 1} Metal left.`,
    `T23 It is drained of 2 Heat, and has ${spec.heat - 2} left.`,
    'T29 It is harpooned for 3 turns, and its Beam Sword is disabled.',
    'T16 It is caught in a net, and cannot move.',
  ]);
  expect(conditionsOf(pack, fold(rules, events).units[0])).toMatchObject([
    { label: 'Netted', rule: 'T16' },
    { label: 'Beam Sword disabled for 3 turns', rule: 'T29' },
  ]);
});

test('the library lists a game by its map or mission, round and score', () => {
  const begun = played(fullDuel('listed', 2), 'listed', 2);
  const map = pack.maps.find(({ id }) => id === begun.state.map)!.name;
  expect(telling.listing(begun)).toEqual({
    players: 'Red against Blue',
    progress: `${map} · duel 1 of 2 · Round 1 of ${pack.numbers.duel.rounds} · 0 : 0`,
    secret: false,
  });
  const conceded = give(begun, { type: 'concede', side: 0 });
  expect(telling.listing(conceded).progress).toBe(`${map} · Blue won · 0 : 0`);
  expect(telling.log(pack, seenIn(conceded)).at(-1)?.text).toBe('Blue wins the match: Red conceded.');
  expect(telling.listing(career).progress).toMatch(/^Career · \d of 5 missions won$/);
});

describe('T18 an enemy that has not been Scanned', () => {
  /** The same event, with other numbers wherever a stat block is hidden. */
  function disguised(event: GameEvent): GameEvent {
    if ((event.type !== 'unitArrived' && event.type !== 'unveiled') || !event.veil.block) return event;
    const block = {
      prowess: 19,
      precision: 18,
      metal: 777,
      heat: 666,
      move: 17,
      trait: 'plating' as const,
      systems: ['sniper-rifle'],
    };
    return { ...event, spec: { ...event.spec, ...block }, orders: ['airstrike'] };
  }
  const events = seenIn(career);

  test('is met, rolls checks and is hurt in this career', () => {
    const lines = telling.log(pack, events).map(({ text }) => text);
    expect(lines).toContainEqual(expect.stringMatching(/is under half Metal\.$/));
    expect(lines).toContainEqual(expect.stringMatching(/^(Direct Hit|Grazing Blow): rolled \d+\.$/));
  });

  test('is told the same, whatever its stat block', () => {
    const others = events.map(disguised);
    expect(telling.log(pack, others)).toEqual(telling.log(pack, events));
    expect(telling.timeline(others)).toEqual(telling.timeline(events));
    expect(traysOf(others).map(({ tray }) => tray)).toEqual(traysOf(events).map(({ tray }) => tray));
  });

  test('is debriefed the same, whatever its stat block and whatever odds its GM was shown', () => {
    const odds = { directHit: 0.35, graze: 0.65, kill: 0, meanDamage: 2 };
    const record = career.save.record.map((entry) => ({
      ...entry,
      ...(entry.events.some((event) => event.type === 'attackRolled' && event.veiled) && { odds }),
      events: entry.events.map((event) =>
        'check' in event && event.veiled ? { ...event, check: { ...event.check, stat: 3 } } : disguised(event),
      ),
    }));
    expect(gamesPlayed(pack, record)).toEqual(gamesPlayed(pack, career.save.record));
  });
});

test('T28, T29: the log gives a crew’s stats with what their templates add', () => {
  const match = played(fullDuel('stats'), 'stats', 0);
  const { prowess, precision } = match.state.units[0]!.spec;
  const line = telling.log(match.pack, seenIn(match)).find(({ text }) => text.includes(' crew the '));
  expect(line!.text).toContain(`(Prowess ${prowess})`);
  expect(line!.text).toContain(`(Precision ${precision})`);
});
