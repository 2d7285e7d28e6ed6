import { CAMPAIGN_PACK } from '../tests/support/campaignPack';
import { check } from './support/axe';
import { expect, test } from './support/campaign';
import { dropText } from './support/packs';

/** Its first d20s are a 3 and a 16. */
const SEED = 'salt 23';
const TOLD = 'A barrier is down. <b>Nobody</b> is in the hut.';

test('a GM runs a mission from its briefing to downtime, through reloads', async ({ story, page }) => {
  const panel = page.getByRole('dialog');
  const field = (name) => page.getByRole('textbox', { name });
  const tale = page.getByRole('region', { name: 'The story so far' });
  const tools = page.getByRole('group', { name: 'The GM’s tools' });
  const open = (name) => tools.getByRole('button', { name, exact: true }).click();
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();

  await dropText(page, JSON.stringify({ ...CAMPAIGN_PACK, id: 'own' }));
  await story.press('Open the pack');
  await page.goto('./#/campaign/new');
  await story.press('With a GM');
  await field('Company name').fill('Salt Haulers');
  await field('Seed').fill(SEED);
  await story.press('Begin the campaign');

  await story.press('Write the briefing');
  await field('Title').fill('The Salt Road');
  await field('The stakes').fill('Will the town eat?');
  await press('Give the briefing');
  await story.instant();
  await story.press('Get ready');
  await story.press('Set out');
  await field('What happens next?').fill(TOLD);
  await story.press('Tell it');
  await expect(tale).toContainText(TOLD);

  await open('Check');
  await field('What are they trying?').fill('Lift the barrier');
  await story.stored();
  await page.reload();
  await expect(field('What are they trying?')).toHaveValue('Lift the barrier');
  await panel.locator('[data-list=triggers]').first().click();
  await expect(panel).toContainText('65% to succeed');
  await press('Raise Difficulty');
  await press('Add an effect');
  await page.getByRole('menuitem', { name: 'Harm' }).click();
  await check(page, 'Calling a check', '[role=dialog]');
  await press('Call for the check');
  await story.press('Roll');
  await story.press('Push it');
  await expect(tale).toContainText(/Nobody.*Lift the barrier.*fails.*pushes.*takes slight harm/s);

  await open('Reserves');
  await field('Or in your own words').fill('The toll keeper’s key');
  await page.keyboard.press('Enter');
  await expect(story.company).toContainText('The toll keeper’s key');
  await open('Overrule');
  await press('Something else');
  await field('Your ruling').fill('The barrier stays up');
  await press('Overrule');
  await expect(tale).toContainText('The GM overrules: The barrier stays up.');

  await open('Battle');
  for (const place of [2, 3]) {
    await page.getByRole('combobox', { name: `Enemy, mech ${place}` }).click();
    await page.getByRole('option', { name: 'Nobody' }).click();
  }
  await press('Survive');
  for (let rounds = 7; rounds > 1; rounds--) await press('Lower Rounds');
  await check(page, 'Calling a battle', '[role=dialog]');
  await press('Call the battle');
  await story.press('To the table');
  await story.fightThroughReload();
  await expect(tale).toContainText('The battle is won in round 1.');
  await check(page, 'The GM’s page');

  await open('End');
  await expect(panel).toContainText('Will the town eat?');
  await press('End the mission');
  await story.asks('debrief');
  expect((await story.stored()).state).toMatchObject({
    reserves: [],
    missions: [{ title: 'The Salt Road', won: true }],
  });
  await story.throughDowntime();
  await expect(story.button('Write the briefing')).toBeVisible();
  expect((await story.stored()).state).toMatchObject({ company: 'Salt Haulers', mission: 2, level: 1 });
});

test('the lessons are played by the buttons that their cards name', async ({ story, page }) => {
  const card = page.getByRole('region', { name: 'Lesson' });
  await page.goto('./#/campaign/');
  await page.getByRole('link', { name: /Learn by playing/ }).click();
  await story.instant();
  for (const onward of ['Next lesson', 'Next lesson', 'Play a story']) {
    await expect(card).toHaveAttribute('data-step', '0');
    const steps = Number(await card.getByRole('progressbar').getAttribute('max'));
    for (let step = 1; step <= steps; step++) {
      for (const name of await card.locator('p b').allTextContents())
        await page
          .getByRole('article')
          .getByRole('button', { name: name === 'Roll' ? /^Roll$/ : new RegExp(`^${name}`) })
          .click();
      await expect(card).toHaveAttribute('data-step', String(step));
    }
    await story.press(onward);
  }
  await story.asks('briefing');
});
