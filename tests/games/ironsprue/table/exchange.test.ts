import { expect, test } from 'vitest';
import { fold } from '../../../../src/engine/core/step';
import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { exchangeAt } from '../../../../src/games/ironsprue/table/exchange/exchangeAt';
import { eventsOf } from '../../../../src/saves/match';
import { begun, playedOn } from '../replay/played';

/** The first seeded game with both a parry and a strike that lands. */
function brawl(seed = 0) {
  const all = eventsOf(playedOn(begun(`melee ${seed}`)).save.record);
  const parried = all.some((event) => event.type === 'strikeAnswered' && event.parriedWith);
  return parried && all.some((event) => event.type === 'partDamaged' && event.cause.kind === 'strike')
    ? all
    : brawl(seed + 1);
}

const events = brawl();

/** The close-up just after each event that fits. */
function after(fits) {
  const cursors = events.flatMap((event, at) => (fits(event, events[at + 1]) ? at + 1 : []));
  expect(cursors.length).toBeGreaterThan(0);
  return cursors.map((cursor) => exchangeAt(fold(ironsprue.rules, events.slice(0, cursor)), events, cursor));
}

test('a blow hangs until it is parried or its damage is rolled', () => {
  for (const shown of after(({ type }) => type === 'strikeDeclared')) expect(shown.outcome).toBeUndefined();
  for (const shown of after((event) => event.type === 'strikeAnswered'))
    expect(shown.outcome).toBe(shown.since.at(-1).parriedWith ? 'parried' : undefined);
  for (const shown of after((event) => event.type === 'partDamaged' && event.cause.kind === 'strike'))
    expect(shown.outcome).toBe('landed');
});

test('the close-up stays for the end of an exchange, and no longer', () => {
  expect(after(({ type }) => type === 'exchangeEnded').some((shown) => shown?.frame.rolled)).toBe(true);
  for (const shown of after(({ type }) => type === 'attackEnded' || type === 'gameEnded')) expect(shown).toBeNull();
});
