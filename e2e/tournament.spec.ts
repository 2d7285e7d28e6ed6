import { standardPack } from '../src/games/ironsprue/files/standardPack';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';

const READY_MADE = standardPack.rosters.map(({ name }) => name);

test('a stored roster plays a tournament whose cell opens its games, and then a comparison of packs', async ({
  table,
  page,
}) => {
  await page.goto('./#/bench');
  await table.press('Rosters');
  await page.getByRole('menuitem', { name: 'Import…' }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), table.press('Choose a file…')]);
  await chooser.setFiles('tests/saves/v1/roster.json');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto('./#/lab');
  await page.getByRole('tab', { name: 'Tournament' }).click();
  const entered = page.getByRole('checkbox', { checked: true });
  await expect(entered).toHaveText([...READY_MADE.map((name) => new RegExp(name)), 'Équipe Zéro']);
  for (const name of READY_MADE.slice(1)) await page.getByRole('checkbox', { name }).click();
  await page.getByRole('group', { name: 'Bot', exact: true }).getByText('Random').click();
  await page.getByRole('spinbutton', { name: 'Games' }).fill('4');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.getByTestId('lab-progress')).toHaveText('Played 4 bot games');
  await check(page, 'a tournament');

  await page.reload();
  const cell = page.getByRole('button', { name: new RegExp(`^Équipe Zéro against ${READY_MADE[0]}`) });
  const wins = (4 * parseInt(await cell.innerText())) / 100;
  await cell.click();
  await expect(page.getByRole('button', { name: /^Watch game/ })).toHaveCount(4);
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await expect(verdict).toContainText(`${(25 * wins).toFixed(1)}%Équipe Zéro`);
  await page.goBack();
  await expect(cell).toBeVisible();
  await page.goForward();

  await table.press('Packs');
  await table.press('Roster 1: The four kits');
  await page.getByRole('menuitem', { name: 'Équipe Zéro' }).click();
  await page.getByRole('spinbutton', { name: 'Games' }).fill('2');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.getByTestId('lab-progress')).toHaveText('Played 2 bot games under each pack');
  await expect(page.getByRole('row', { name: /Équipe Zéro/ }).first()).toBeVisible();
});
