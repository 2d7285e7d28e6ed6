import { expect, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { readSave } from '../../src/games/ironsprue/files/read';
import { writeSave } from '../../src/saves/save';
import { BOARD_WIDTH, centreOf } from '../../src/games/ironsprue/board/layout';
import { leaveOnlyWhenStored } from './leaving';

/** The table as a player meets it: buttons by their names, and hexes by where they are drawn. */
export class Table {
  constructor(readonly page: Page) {
    leaveOnlyWhenStored(page);
  }

  get panel() {
    return this.page.getByRole('complementary', { name: 'Details' });
  }

  get log() {
    return this.page.getByRole('log');
  }

  get tray() {
    return this.page.getByRole('region', { name: 'Dice tray' });
  }

  get prompt() {
    return this.page.getByTestId('prompt');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Waits for the dice to land. */
  async settled() {
    await expect(this.page.locator('main[data-decisions]')).toHaveAttribute('aria-busy', 'false');
  }

  /** Waits until the screen will take an answer, and gives the game as it then stands. */
  async asked() {
    await this.settled();
    await this.page.waitForFunction(() => !document.querySelector('footer[data-waiting=true]'));
    return this.stored();
  }

  /** Waits for a decision to have been made since this state of the game. */
  async movedOn({ state }) {
    await expect(this.page.locator('main[data-decisions]')).not.toHaveAttribute(
      'data-decisions',
      String(state.decisions),
    );
  }

  async pointOf(hex) {
    const sheet = this.page.locator('[data-gestures] [data-testid=board-sheet]');
    const box = await sheet.evaluate(async (element) => {
      await new Promise(requestAnimationFrame);
      await Promise.allSettled(element.getAnimations().map((animation) => animation.finished));
      return element.getBoundingClientRect().toJSON();
    });
    const { x, y, width } = await this.placeOf(hex);
    return { x: box.x + (x * box.width) / width, y: box.y + (y * box.width) / width };
  }

  /** A cell's centre on the board's sheet, and that sheet's width. */
  async placeOf(hex) {
    return { ...centreOf(hex), width: BOARD_WIDTH };
  }

  read(text): any {
    return readSave(text);
  }

  /** Points at a hex, first dragging the board if the hex is out of view or under a button. */
  async hover(hex) {
    const frame = await this.page.getByTestId('board-frame').boundingBox();
    const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    let point = await this.pointOf(hex);
    if (Math.abs(point.x - middle.x) > frame.width / 2 - 10 || Math.abs(point.y - middle.y) > frame.height / 2 - 40) {
      await this.page.mouse.move(middle.x, middle.y);
      await this.page.mouse.down();
      await this.page.mouse.move(2 * middle.x - point.x, 2 * middle.y - point.y);
      await this.page.mouse.up();
      point = await this.pointOf(hex);
    }
    await this.page.mouse.move(point.x, point.y);
    return point;
  }

  async clickHex(hex) {
    const { x, y } = await this.hover(hex);
    await this.page.mouse.click(x, y);
  }

  async importText(text, name = 'game.json') {
    await this.button('Import a game').or(this.button('Game')).waitFor();
    const fromHome = await this.button('Import a game').isVisible();
    if (!fromHome) await this.press('Game');
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.page.getByText(/^Import a game/).click(),
    ]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  }

  async open(match) {
    await this.importText(writeSave(match.save));
    // The game that was on the table may have as many decisions.
    await expect.poll(async () => JSON.parse(await this.storedText()).id, { intervals: [20] }).toBe(match.save.id);
    await expect(this.page.locator('main[data-decisions]')).toHaveAttribute(
      'data-decisions',
      String(match.state.decisions),
    );
  }

  async exportedText() {
    await this.press('Game');
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.page.getByText('Export this game').click(),
    ]);
    return readFile(await download.path(), 'utf8');
  }

  storedText() {
    return this.page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('ironsprue'));
      const key = sessionStorage.getItem('ironsprue/game') ?? '';
      const transaction = database.transaction(['games', 'pieces']);
      const game = await done(transaction.objectStore('games').get(key));
      const pieceOf = (name) => done(transaction.objectStore('pieces').get([key, name]));
      const pieces = await Promise.all((game?.pieceNames ?? []).map(pieceOf));
      database.close();
      return game?.pieceNames ? pieces.join('') : (game?.text ?? '{"record":[]}');
    });
  }

  /** The game as the browser has stored it, once that has caught up with the screen. */
  async stored(decisions = null) {
    const shown = decisions ?? Number(await this.page.locator('main[data-decisions]').getAttribute('data-decisions'));
    let text;
    await expect
      .poll(async () => JSON.parse((text = await this.storedText())).record.length, { intervals: [20] })
      .toBe(shown);
    return this.read(text);
  }

  /** Anything needed in play that lies outside the window or has to be scrolled to. The log may scroll. */
  overflowing() {
    return this.page.evaluate(() =>
      [
        document.documentElement,
        ...document.querySelectorAll(
          '[data-panel-body], [data-testid=tray-rows], [data-testid=dock] > *, main > header',
        ),
      ]
        .filter((box) => box.scrollHeight > box.clientHeight + 4 || box.scrollWidth > box.clientWidth + 4)
        .map(
          (box) =>
            `${box.getAttribute('aria-label') ?? box.getAttribute('data-testid') ?? box.localName}: ${box.scrollHeight} in ${box.clientHeight}`,
        ),
    );
  }
}
