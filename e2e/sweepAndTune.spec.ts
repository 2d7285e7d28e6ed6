import type { Page } from '@playwright/test';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
const rounds = (page: Page) => page.getByRole('textbox', { name: ROUNDS, exact: true });
const ROUNDS = 'Rounds in a game';

test('a number of the Workshop is swept, found again after a reload, taken and undone', async ({ table: { page } }) => {
  await page.goto('./#/workshop');
  await page.getByRole('tab', { name: 'Numbers' }).click();
  const was = await rounds(page).inputValue();
  await rounds(page).focus();
  await press(page, 'Sweep');

  await page.getByLabel('Values to try').fill('1, 0');
  await expect(page.getByRole('alert')).toContainText(`${ROUNDS} cannot be "0"`);
  await page.getByLabel('Values to try').fill('1-2');
  await page.getByLabel('Games', { exact: true }).fill('6');
  await press(page, 'Run');
  await press(page, 'Play 6 more for each value');
  await expect(page.getByTestId('lab-progress')).toHaveText('Played 24 bot games');

  await page.reload();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('12 games for each value');
  await expect(page.getByRole('figure')).toHaveCount(4);
  await check(page, 'a sweep');
  await press(page, 'Take 2');
  await expect(page.getByText(`${ROUNDS} is now 2 in My pack.`)).toBeVisible();
  await page.getByRole('link', { name: 'Workshop' }).click();
  await expect(rounds(page)).toHaveValue('2');
  await page.keyboard.press('Control+z');
  await expect(rounds(page)).toHaveValue(was);
});

test('a tune meets a new aim, is found again after a reload, and its change is accepted', async ({
  table: { page },
}) => {
  await page.goto('./#/workshop');
  await page.getByRole('tab', { name: 'Numbers' }).click();
  await rounds(page).fill('3');
  await rounds(page).press('Enter');
  await page.goto('./#/lab');
  await page.getByRole('tab', { name: 'Tune' }).click();
  await page.getByText(/^\d+ aims$/).click();
  for (const aim of await page.getByRole('checkbox').all()) await aim.uncheck();

  await press(page, 'Add or edit aims');
  await page.getByLabel('Find a figure').fill('rounds in a game');
  await press(page, `Set an aim for ${ROUNDS}`);
  await page.getByRole('textbox', { name: 'At most' }).fill('2.4');
  await press(page, 'Save');
  await press(page, 'Close');

  await press(page, 'Choose numbers');
  await page.getByRole('searchbox').fill(ROUNDS);
  await page.keyboard.press('Enter');
  await press(page, /^Done/);
  await page.getByLabel(`${ROUNDS}, to`).fill('3');
  await page.getByLabel('Games', { exact: true }).fill('100');
  await press(page, 'Run');
  await expect(page.getByTestId('lab-progress')).toHaveText(/^Played/);

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Found: 1 change' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Changes' })).toContainText(`${ROUNDS} 3 → 2`);
  await check(page, 'a tune');
  await press(page, 'Accept the changes');
  await expect(page.getByText(`${ROUNDS} is 2`)).toBeVisible();
  await press(page, 'Undo');
  await expect(page.getByText(`${ROUNDS} is 3`)).toBeVisible();
});
