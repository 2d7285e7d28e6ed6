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
