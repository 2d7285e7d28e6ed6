/** Puts a save on the table, from Home or from another game, and waits until all of the table has arrived. */
export async function openSave(page, text) {
  const menu = page.getByRole('button', { name: 'Game', exact: true });
  if (await page.locator('main[data-decisions]').isVisible()) await menu.click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText(/^Import a game/).click()]);
  await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await menu.waitFor();
  await page.locator('[data-gestures]').waitFor();
}

/** Waits for the camera and the banner, so that their frames are not counted as an input's. */
export const still = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  });
