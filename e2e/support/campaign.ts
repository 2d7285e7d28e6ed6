import { expect } from '@playwright/test';
import { campaign } from '../../src/games/campaign/files/game';
import { readSaveOf } from '../../src/saves/readFile';
import { test as base } from './fixtures';
import { Table } from './table';

/** The campaign's table as a player meets it. */
export class CampaignTable extends Table {
  get company() {
    return this.page.getByRole('complementary', { name: 'The company' });
  }

  /** The left leaf: what has just happened, and the page's own text. */
  get story() {
    return this.page.getByRole('article').getByRole('group', { name: 'The story' });
  }

  read(text): any {
    return readSaveOf(campaign, text);
  }

  /** Waits for a decision of this kind. */
  async asks(kind) {
    await expect(this.page.locator('main[data-decisions]')).toHaveAttribute('data-asking', kind);
  }

  approach(name) {
    return this.page.getByRole('group', { name: 'Approaches' }).getByRole('button', { name });
  }

  /** The dice land at once, in this tab and after its reloads. */
  instant() {
    return this.press('Instant');
  }

  /** At Ironsprue's table, takes what its main button offers, or ends the activation, until `done`. */
  async fightUntil(done) {
    const footer = this.page.locator('main[aria-busy=false] footer[data-waiting=false]');
    const answer = footer.getByTestId('main-button').or(footer.getByRole('button', { name: 'End activation' }));
    // Ending an activation may ask to be confirmed, which changes the button and not the decision.
    const question = () =>
      this.page.evaluate(() => {
        const main = document.querySelector('main');
        return `${main.dataset.decisions} ${main.querySelector('[data-testid=main-button]')?.ariaLabel}`;
      });
    for (;;) {
      await expect(done.or(answer).first()).toBeVisible();
      if (await done.isVisible()) return;
      const asked = await question();
      await answer.last().click();
      await expect.poll(question, { intervals: [20] }).not.toBe(asked);
    }
  }

  /** Plays a short battle to its end, and goes back to the story. */
  async fightOut() {
    await this.fightUntil(this.button('Back to the story'));
    await this.press('Back to the story');
  }

  /** Plays a battle of one round, with a reload once the mechs are deployed. */
  async fightThroughReload() {
    const round = this.page.getByText('Round 1 of 1');
    await this.fightUntil(round);
    await this.page.reload();
    await expect(round).toBeVisible();
    await this.fightOut();
  }

  /** From the debrief, with the levels that it suggests, through every pilot's downtime to the next mission. */
  async throughDowntime() {
    await this.press('Take these, and on to downtime');
    for (let match = await this.asked(); match.state.phase === 'downtime'; match = await this.asked()) {
      await this.page.locator('button[aria-keyshortcuts=Enter]').click();
      await this.movedOn(match);
    }
  }
}

export const test = base.extend<{ story: CampaignTable }>({
  story: async ({ table }, provide) => provide(new CampaignTable(table.page)),
});

export { expect };
