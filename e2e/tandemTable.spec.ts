import { isStanding } from '../src/engine/tandem/model/unit';
import { characterName, sideName, unitName } from '../src/games/tandem/words/names';
import { AGAINST_A_BOT } from '../src/store/match/seats';
import { tandemSamplePack as pack } from '../tests/support/tandemSamplePack';
import { check } from './support/axe';
import { expect } from './support/fixtures';
import { dealtCareer, dealtDuel, firstWith, playedTo, test } from './support/tandem';

const duelOf = (seed) => dealtDuel({ seed, pack });
const lastOf = async (tandem) => (await tandem.stored()).save.record.at(-1);

/** A Pilot's turn, untouched, with an enemy some way off that a move would bring within a sword's reach. */
const closingIn = () =>
  firstWith(duelOf, ({ kind, seat, unit }, { state }, command) => {
    if (kind !== 'turn' || seat !== 'pilot' || command.type !== 'move') return false;
    const { acted, declared } = state.battle.turn;
    const enemies = state.units.filter((each) => isStanding(each) && each.side !== state.units[unit].side);
    const quiet = enemies.every(({ pilot, operator, hidden }) => !pilot.overwatch && !operator.overwatch && !hidden);
    return (
      !acted &&
      declared !== 'swift' &&
      quiet &&
      enemies.some(({ square }) => Math.abs(square - command.route.at(-1)) === 1)
    );
  });

test.beforeEach(({ tandem }) => tandem.hurry());

test('a duel against the bot is played to its result through the screen', async ({ tandem }) => {
  await tandem.open(dealtDuel({ pack, level: 1, seats: AGAINST_A_BOT }));
  await tandem.playBattle();
  const { state, save } = await tandem.stored();
  const { winner } = state.result;
  await expect(tandem.result).toContainText(
    winner === null ? 'A drawn duel' : `${sideName(state, winner)} wins the duel`,
  );
  const attacks = save.record.filter(({ command }) => command.type === 'attack');
  expect(attacks.length).toBeGreaterThan(0);
  expect(attacks.filter(({ odds }) => !odds)).toEqual([]);
  await tandem.press('Rematch');
  await expect(tandem.page.getByTestId('round')).toContainText('Deployment');
});

test('the keyboard alone declares, and plans a move with an attack', async ({ tandem, page }) => {
  const match = playedTo(duelOf('keys'), ({ kind }) => kind === 'declare');
  await tandem.open(match);
  await tandem.asked();
  for (const key of '1231') await page.keyboard.press(key);
  await expect(tandem.track.getByRole('list', { name: 'Swift' }).getByRole('listitem')).toHaveCount(2);
  await check(page, 'declaring');
  await page.keyboard.press('Enter');
  await tandem.movedOn(match);
  const { declarations } = (await lastOf(tandem)).command;
  expect(declarations.map(({ speed }) => speed)).toEqual(['swift', 'normal', 'slow', 'swift']);

  const near = closingIn();
  await tandem.open({ ...near, save: { ...near.save, id: 'near' } });
  await tandem.asked();
  await page.keyboard.press('f');
  await expect(tandem.panel).toContainText('Direct Hit');
  await expect(page.locator('[data-says=choice]')).toContainText('Enter confirms');
  await check(page, 'an attack');
  await page.keyboard.press('Enter');
  await tandem.movedOn(near);
  const { record } = (await tandem.stored()).save;
  expect(record.findLast(({ command }) => command.type === 'attack')).toMatchObject({
    odds: { directHit: expect.any(Number) },
  });
  expect(record.length).toBeGreaterThan(near.save.record.length);
});

test('a person in the GM’s seat sees the stat blocks, which leave the page with them', async ({ tandem, page }) => {
  const match = playedTo(dealtCareer({ pack }), ({ kind }) => kind === 'declare');
  const { id, spec } = match.state.units.find(({ veil, spec }) => veil.block && spec.seats.length > 0);
  const inspect = () =>
    tandem.track
      .getByRole('button', { name: unitName(match.state, id) })
      .first()
      .click();
  await tandem.open(match);
  await inspect();
  await expect(tandem.panel).toContainText('Not Scanned');
  await tandem.press('I am Cobalt');
  await expect(tandem.panel).toContainText(`Metal ${spec.metal} of ${spec.metal}`);
  await tandem.press('Declare');
  await expect(
    tandem.panel.getByRole('group', { name: characterName(match.state, { unit: 0, seat: 'pilot' }) }),
  ).toBeVisible();
  await inspect();
  await expect(tandem.panel).toContainText('Not Scanned');
  await expect(page.getByText(/^(Metal \d|Prowess)/)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a first tap aims an Order and a second calls it, with the turn track in view', async ({ tandem, page }) => {
    const match = firstWith(duelOf, ({ kind, seat, unit }, { state }) => {
      const slow = kind === 'turn' && seat === 'operator' && state.battle.turn.declared === 'slow';
      return slow && state.battle.round === 1 && state.units[unit].orders.includes('airstrike');
    });
    await tandem.open(match);
    await tandem.asked();
    await tandem.inPanel('Airstrike').tap();
    await expect(tandem.track).toBeInViewport({ ratio: 1 });
    const { square } = match.state.units[match.state.battle.turn.unit];
    const tap = async () => {
      const { x, y } = await tandem.pointOf(square);
      await page.touchscreen.tap(x, y);
    };
    await tap();
    await expect(tandem.panel).toContainText('lands in round 2');
    await expect(tandem.panel.getByRole('list', { name: 'Under it' })).toContainText(/on average, \d+% kill/);
    await tap();
    await tandem.movedOn(match);
    expect((await lastOf(tandem)).command).toMatchObject({ type: 'callOrder', order: 'airstrike', square });
    await expect(tandem.track).toContainText('Airstrike');
  });
});
