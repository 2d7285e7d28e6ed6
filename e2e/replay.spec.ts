import { timelineOf } from '../src/games/ironsprue/words/timeline';
import { eventsOf } from '../src/saves/match';
import { begun, playedOn } from '../tests/games/ironsprue/replay/played';
import { expect, test } from './support/fixtures';

const finished = playedOn(begun('replay'));
const firstLoss = finished.save.record.find(({ events }) => events.some(({ type }) => type === 'partDestroyed'));
const match = playedOn(begun('replay'), 'brawl', firstLoss.decision + 4);
const timeline = timelineOf(eventsOf(match.save.record));

const slider = (page) => page.getByRole('slider', { name: 'Timeline' });
const momentIs = (page, at) => expect(slider(page)).toHaveAttribute('aria-valuenow', String(at));
const momentOn = async (page) => Number(await slider(page).getAttribute('aria-valuenow'));

async function openReplay(table) {
  await table.press('Game');
  await table.page.getByRole('menuitem', { name: 'Replay' }).click();
  await momentIs(table.page, timeline.first);
}

test('a replay steps, scrubs, follows the log and survives a reload, and decides nothing', async ({ table, page }) => {
  const { stops, first, last, marks } = timeline;
  await table.open(match);
  await openReplay(table);
  expect(await table.overflowing()).toEqual([]);

  await table.press('Next activation');
  await page.keyboard.press('ArrowDown');
  await momentIs(page, stops.turn[2]);
  await page.keyboard.press('ArrowLeft');
  const before = stops.action.findLast((at) => at < stops.turn[2]);
  await momentIs(page, before);
  await page.keyboard.press('.');
  const die = stops.die.find((at) => at > before);
  await momentIs(page, die);
  await page.keyboard.press('Space');
  await expect.poll(() => momentOn(page)).toBeGreaterThan(die);
  await table.press('Pause');

  const { x, y, width } = await slider(page).boundingBox();
  await page.mouse.move(x + width / 2, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + width + 9, y + 8);
  await momentIs(page, last);
  await page.mouse.move(x - 9, y - 40);
  await page.mouse.up();
  await momentIs(page, first);

  const loss = marks.find(({ kind }) => kind === 'minor');
  await table.log.getByRole('button', { name: loss.text }).first().click();
  await momentIs(page, loss.at);
  await expect(page.getByRole('application').getByRole('img', { name: /, no / })).toHaveCount(1);
  await page.reload();
  await momentIs(page, loss.at);
  await expect(table.log.locator('[aria-current]')).toBeInViewport();

  await page.getByRole('application').getByRole('img', { name: /, no / }).click();
  await expect(table.panel.getByRole('button', { name: /Field of view/ })).toBeVisible();
  for (const key of ['e', 'u', 'b']) await page.keyboard.press(key);
  await momentIs(page, loss.at);
  await page.getByRole('link', { name: 'Live game' }).click();
  await expect(table.prompt).toHaveAttribute('data-decision');
  expect((await table.stored()).save.record).toEqual(match.save.record);
});

test('notes are pinned at the table and in the replay, edited and removed', async ({ table, page }) => {
  const write = async (text) => {
    await expect(page.getByRole('textbox', { name: 'Note' })).toBeFocused();
    await page.getByRole('textbox', { name: 'Note' }).fill(text);
    await page.keyboard.press('Enter');
  };
  await table.open(match);
  await table.press('Game');
  await page.getByRole('menuitem', { name: /Pin a note/ }).click();
  await write('<b>Slow</b> here');
  await expect(table.log.getByRole('listitem').last()).toContainText('<b>Slow</b> here');

  await openReplay(table);
  await page.keyboard.press('n');
  await write('Good start');
  await table.log.locator('[aria-current]').getByRole('button', { name: 'Edit the note' }).click();
  await write('Fine start');
  await table.press('Go to: Note: <b>Slow</b> here');
  await momentIs(page, timeline.last);
  await expect(table.log.locator('[aria-current]')).toContainText('Slow');
  await table.log.locator('[aria-current]').getByRole('button', { name: 'Edit the note' }).click();
  await table.press('Remove the note');
  await expect
    .poll(async () => (await table.stored()).save.notes)
    .toEqual([{ at: timeline.first, text: 'Fine start' }]);
});

test('playing on from a replay starts a branch, and leaves the original alone', async ({ table, page }) => {
  await table.open(match);
  await table.stored();
  await openReplay(table);
  await table.press('Next activation');
  await table.press('Next activation');
  await table.press('Play on from here');
  await expect(page.locator('main > header')).toContainText('Branch');
  await expect(table.log).toContainText('This branch leaves the original game here');
  await table.press('End activation');
  await table.settled();
  const { save } = await table.stored();
  expect(save.parent).toBe(match.save.id);
  expect(save.id).not.toBe(match.save.id);
  expect(eventsOf(save.record)[timeline.stops.turn[2]].type).toBe('reseeded');

  await page.goBack();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuemax', String(timeline.last));
  await expect(page.getByTestId('branch-tag')).toHaveCount(0);
  await page.goForward();
  await expect(page.locator('main[data-decisions]:not([data-testid=replay]) [data-testid=branch-tag]')).toBeVisible();

  await page.getByRole('link', { name: 'Ironsprue' }).click();
  const games = page.getByRole('button', { name: /Ember against Cobalt/ });
  await expect(games).toHaveCount(2);
  await games.filter({ hasNotText: 'Branch' }).click();
  expect((await table.stored(match.state.decisions)).save).toEqual(match.save);
});

test('a replay says Scoring only once every mech has acted', async ({ table, page }) => {
  await table.open(match);
  await openReplay(table);
  const events = eventsOf(match.save.record);
  const ended = events.flatMap(({ type }, at) => (type === 'activationEnded' ? [at + 1] : []));
  const { x, y, width } = await slider(page).boundingBox();
  for (const [at, words] of [
    [ended[5], 'Scoring'],
    [ended[0], ''],
  ]) {
    await page.mouse.click(x + (width * (at - timeline.first)) / (timeline.last - timeline.first), y + 8);
    await momentIs(page, at);
    await expect(page.getByTestId('active-mech')).toHaveText(words);
  }
});

test('a melee is shown face to face, and the board again before it', async ({ table, page }) => {
  const { decision } = finished.save.record.find(({ events }) => events.some(({ type }) => type === 'poolRolled'));
  await table.open(playedOn(begun('replay'), 'brawl', decision + 1));
  await openReplay(table);
  await page.keyboard.press('End');
  const melee = page.getByRole('region', { name: 'Melee' });
  await expect(melee.getByRole('group', { name: /'s dice$/ })).toHaveCount(2);
  await expect(melee.locator('[data-offered]')).toHaveCount(0);
  await page.keyboard.press('Home');
  await expect(melee).toHaveCount(0);
});
