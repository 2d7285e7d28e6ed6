import { actionOptions } from '../src/engine/ironsprue/flow/options';
import { expect, test } from './support/fixtures';
import { give, REAVER, spreadOut, turnOf } from './support/staging';

test('a line of the log shows its dice, by mouse and by keyboard, at the table and in the replay', async ({
  table,
  page,
}) => {
  const before = turnOf(spreadOut(), REAVER);
  const match = give(before, actionOptions(before, 'fire')[0]);
  const faces = match.save.record.at(-1).events.flatMap(({ type, die }) => (type === 'hitRolled' ? String(die) : []));
  await table.open(match);
  await table.asked();
  const line = table.log.getByRole('button', { name: /fires its/ });
  const hitDice = table.log.getByTestId('tray-blow').locator('> :first-child');
  await line.click();
  await expect(hitDice).toHaveText(faces);
  await line.click();
  await expect(hitDice).toHaveCount(0);

  await table.log.focus();
  for (let lines = await table.log.locator('[aria-expanded]').count(); lines > 0; lines--)
    await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(table.log.getByRole('list', { name: 'Dice' })).toContainText(/Wisp.*Reaver|Reaver.*Wisp/);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(hitDice).toHaveText(faces);

  await table.press('Game');
  await page.getByRole('menuitem', { name: 'Replay' }).click();
  await expect(page.getByTestId('replay')).toBeVisible();
  await line.click();
  await expect(hitDice).toHaveText(faces);
});
