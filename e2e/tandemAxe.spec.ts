import { check, checkDialog, checkTabs } from './support/axe';
import { expect } from './support/fixtures';
import { test } from './support/tandem';

// The pages of a career are checked as one is played, in `tandemCareer.spec.ts`.

test('axe finds nothing from Tandem’s Home to the end of a duel', async ({ tandem, page }) => {
  await tandem.hurry();
  await page.getByRole('link', { name: /^Tandem/ }).click();
  await expect(page).toHaveTitle('Tandem');
  await expect(page.getByTestId('home')).toContainText("Mech Fight Double Dash, from the blog Sage's Sanctum");
  await check(page, 'home');
  await page.getByRole('link', { name: 'New match' }).click();
  await tandem.press('Deal them');
  await page.getByRole('textbox', { name: 'Seed' }).fill('axe');
  await check(page, 'new match');
  await tandem.press('Begin the match');
  for (const type of ['deploy', 'deploy', 'declare', 'declare']) {
    const match = await tandem.asked();
    if (match.state.decisions === 3) await check(page, 'declaring');
    await tandem.answer(match, { type, declarations: [] });
  }
  await tandem.asked();
  await expect(page).toHaveTitle('Table · Tandem');
  await check(page, 'turn');
  await tandem.press('Game');
  await page.getByText('Concede…').click();
  await tandem.button('Concede the duel').first().click();
  await expect(tandem.result).toBeVisible();
  await tandem.press('Debrief');
  await expect(page.getByTestId('debrief')).toBeVisible();
  await check(page, 'debrief');
  await page.goto('./#/library');
  await expect(page.getByRole('listitem', { name: 'Ember against Cobalt' })).toContainText('Tandem · ');
});

test('axe finds nothing in Tandem’s rooms', async ({ tandem, page }) => {
  await page.goto('./#/tandem/bench');
  await page
    .getByRole('button', { name: /^Change .* face$/ })
    .first()
    .click();
  await checkDialog(page, 'faces');
  await checkTabs(page, page.getByRole('tablist', { name: 'Bench' }));
  await page.goto('./#/tandem/workshop');
  await checkTabs(page, page.getByRole('tablist', { name: 'Workshop' }));
  await page.goto('./#/tandem/lab');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('2');
  await tandem.press('Run');
  await expect(page.getByTestId('lab-progress')).toContainText('Played 2 ');
  await check(page, 'lab');
  await page.goto('./#/tandem/learn');
  await tandem.settled();
  await check(page, 'lesson');
});
