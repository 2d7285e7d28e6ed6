import { describe, expect, test } from 'vitest';
import type { GameEvent } from '../../../../src/engine/overcharge/model/events';
import { overcharge } from '../../../../src/games/overcharge/files/game';
import { unitName } from '../../../../src/games/overcharge/words/names';
import { trayOf } from '../../../../src/games/overcharge/words/tray';
import type { DiceRow } from '../../../../src/saves/dice';
import { eventsOf } from '../../../../src/saves/match';
import { assorted, duel, eventsLike, give, PACK, played, sortie } from './played';

const { rules, telling } = overcharge;
const IDS = [...PACK.weapons, ...PACK.systems].map(({ id }) => id).filter((id) => id.includes('-'));

const shownIn = (rows: readonly DiceRow[]) =>
  rows.flatMap((row) => ('dice' in row ? row.dice : row.columns.flat()).map(({ face }) => face));

function rolledIn(event: GameEvent): number[] {
  if (event.type === 'trauma' && event.sides === 1) return [];
  if ('check' in event) return event.check ? [event.check.face] : [];
  return 'faces' in event ? event.faces : 'face' in event ? [event.face] : [];
}

describe.each(assorted().map((match) => [match.save.id, match] as const))('the random %s', (_, match) => {
  const events = eventsOf(match.save.record);
  const lines = telling.log(PACK, events);

  test('is told in whole sentences, each with its rule, and ends with its result', () => {
    const isFlawed = ({ text, rule, weight }: (typeof lines)[number]) =>
      !/^O\d+$/.test(rule) ||
      !(weight === 'chapter' || weight === 'turn' || /^[A-Z].*\.$/.test(text)) ||
      /undefined|NaN|Unknown|null| {2}| [,.]/.test(text) ||
      IDS.some((id) => text.includes(id));
    expect(lines.filter(isFlawed)).toEqual([]);
    expect(lines.at(-1)!.text).toMatch(/wins the|is drawn|The sortie is/);
  });

  test('has every die of a decision in the tray, and no two units of one name', () => {
    const state = rules.empty();
    let cursor = 0;
    for (const entry of match.save.record) {
      const rolled: number[] = [];
      for (const event of entry.events) {
        rules.evolve(state, event);
        rolled.push(...rolledIn(event));
        cursor++;
        if (rolledIn(event).length > 0)
          expect(shownIn(trayOf({ pack: PACK, state }, events, cursor).rows)).toEqual(rolled);
      }
    }
    expect(new Set(state.units.map(({ id }) => unitName(state, id))).size).toBe(state.units.length);
  });

  test('has dice behind just the lines that say so', () => {
    const sample = lines.filter((line, place) => line.rolled || place % 9 === 0);
    const behind = sample.map(({ at }) => shownIn(telling.diceBehind(PACK, events, at)).length > 0);
    expect(behind).toEqual(sample.map(({ rolled }) => rolled));
  });

  test('has a timeline with a span for each round, and a mark for each mech destroyed', () => {
    const { spans, marks, stops, last } = telling.timeline(events)!;
    const count = (type: GameEvent['type']) => eventsLike(match, type).length;
    expect(spans).toHaveLength(count('battleBegan') + count('roundBegan'));
    expect(spans.at(-1)!.game).toBe(count('battleBegan') - 1);
    expect(marks.filter(({ text }) => /is destroyed|melts down/.test(text))).toHaveLength(count('destroyed'));
    expect(stops.turn.length).toBeGreaterThan(count('turnBegan'));
    expect(stops.action.at(-1)).toBe(last);
  });
});

test('a list of games says how far each has got', () => {
  const progress = (match: ReturnType<typeof played>) => telling.listing(match).progress;
  const begun = played(duel(0, 1, 2), 'listed', 0);
  expect(telling.listing(begun).players).toBe('Ember against Cobalt');
  expect(progress(begun)).toBe('Yard · duel 1 of 2 · Deployment · 0 : 0');
  expect(progress(give(begun, { type: 'concede', side: 0 }))).toBe('Yard · Cobalt won · 0 : 0');
  expect(progress(played(sortie('hold', 'escape'), 'listed', 1))).toBe('Sortie · Hold, battle 1 of 2 · Round 1 of 2');
});
