import { expect, test } from './support/fixtures';
import { translatePage } from './support/translator';

const translated = (page) => page.locator('font > font');

async function endRoundOne(table) {
  for (let match = await table.asked(); match.state.round === 1; match = await table.asked()) {
    const ending = table.button('End activation');
    await (match.state.frames.length > 0 ? ending : table.page.getByRole('button', { name: /^Activate/ })).click();
    await table.movedOn(match);
  }
}

test('under page translation the table follows the game', async ({ table, page }) => {
  await table.press('Quick game');
  await table.press('Instant');
  await translatePage(page);
  await endRoundOne(table);
  await expect(page.locator('main > header')).toContainText(/Round 2 of/);
  await table.press('Game');
  await page.getByRole('menuitem', { name: 'Concede…' }).click();
  await expect(page.getByRole('dialog')).toContainText('The other side wins at once.');
  await expect(translated(page)).toHaveCount(0);
});

test('under page translation the bench takes a part, and every screen opens', async ({ table: { page } }) => {
  await page.goto('#/bench');
  await translatePage(page);
  await page.getByRole('tab', { name: 'Build' }).click();
  await page.getByRole('group', { name: 'Slots' }).getByText('Chassis', { exact: true }).click();
  const parts = page.locator('[aria-label^="Parts for"] tbody').getByRole('button');
  const bays = page.getByRole('list', { name: 'Mechs' });
  await parts.first().click();
  const before = await bays.textContent();
  await parts.last().click();
  await expect(bays).not.toHaveText(before);
  for (const screen of ['new', 'library', 'workshop', 'lab', 'report', 'learn']) {
    await page.goto(`#/${screen}`);
    await expect(page.locator('main')).toBeVisible();
    await expect(translated(page)).toHaveCount(0);
  }
});

test('the rulebook is translated, and can still be searched and turned', async ({ table, page }) => {
  await table.press('Quick game');
  await translatePage(page);
  await table.press('Rules');
  const rules = page.getByRole('dialog');
  const headings = rules.getByRole('heading', { level: 4 });
  await expect(headings.first().locator('font > font').first()).toBeVisible();
  const search = rules.getByRole('searchbox');
  for (const word of ['heat', 'overwatch']) {
    await search.fill(word);
    await expect(rules.getByRole('heading', { level: 3 })).toHaveText(`RESULTS FOR “${word.toUpperCase()}”`);
    await expect(rules.getByRole('status')).toHaveText(`${await headings.count()} entries found`);
  }
  await rules.getByTestId('rules-cite').first().click();
  await expect(rules.locator('article[aria-current=true]')).toHaveText(/^[^a-z]+$/);
  await rules.getByRole('navigation').getByRole('button').last().click();
  await expect(rules.locator('article').last()).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('Escape');
  await expect(rules).toBeHidden();
});
