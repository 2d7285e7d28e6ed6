import { expect } from './fixtures';

export async function pickTeam(table, player, mechs) {
  await table.press(`I am ${player}`);
  for (const name of mechs) await table.page.getByTestId('roster').getByRole('button', { name, exact: true }).click();
  await table.page.getByRole('button', { name: /Confirm the team|Stand pat/ }).click();
}

/** From the reveal to the first round, taking the end and the hexes offered. */
export async function deploy(table) {
  await table.press('To the table');
  await table.page.getByRole('button', { name: /^Take the/ }).click();
  for (let placed = 0; placed < 6; placed++) await table.page.getByRole('button', { name: /^Place / }).click();
  await expect(table.page.getByText('Round 1 of 7')).toBeVisible();
}
