import { exampleWith } from '../tests/support/operations';
import { check } from './support/axe';
import { expect, test } from './support/campaign';

test('an operation with a fault is imported as a draft, mended, written on, and played from its new scene', async ({
  story,
  page,
}) => {
  const choose = async (menu, item) => {
    await page.getByRole('button', { name: menu, exact: true }).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  const write = async (name, text) => {
    await page.getByRole('textbox', { name }).fill(text);
    await page.getByRole('textbox', { name }).blur();
  };
  const faults = page.getByRole('region', { name: 'Faults of the operation' });
  await page.goto('./#/campaign/workshop');

  const chooser = page.waitForEvent('filechooser');
  await choose('File', 'Import an operation…');
  const buffer = Buffer.from(exampleWith(['"bluff"', '"bluf"']));
  await (await chooser).setFiles({ name: 'ferry.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('dialog')).toContainText(
    'There is no trigger "bluf". Did you mean "bluff" (Keep a Straight Face)?',
  );
  await story.press('Add it as a draft');
  await expect(page.getByRole('button', { name: 'The Landing, 1 fault' })).toBeVisible();

  await faults.getByRole('button').click();
  await expect(page.getByRole('button', { name: 'Take out missing trigger' })).toBeFocused();
  await check(page, 'an approach with a fault');
  await page.keyboard.press('Enter');
  await expect(faults).toContainText('No fault');

  await choose('Success: Leads to, more', 'A new scene');
  await write('Scene: Title', 'Midstream');
  await write('Scene: Paragraph 1', '<b>{company}</b> bails.');
  await page.reload();
  await expect(page.getByRole('button', { name: 'Midstream' })).toHaveAttribute('aria-current', 'true');

  await story.press('Play from here');
  await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).click();
  await expect(story.story).toContainText(/<b>.+<\/b> bails\./);
  await expect(story.approach('Go on')).toBeVisible();
});
