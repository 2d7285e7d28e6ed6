/** @typedef {import('./visitor.js').Visitor} Visitor */

export const DIALOG = '[role=dialog]';
export const CONFIRM = '[data-testid=main-button]';

/** @type {(visitor: Visitor, name: string, selector?: string) => Promise<void>} */
export async function lookAtDialog(visitor, name, selector = DIALOG) {
  await visitor.look(name, selector);
  await visitor.press('Close', `${DIALOG} button`);
}

/** @type {(visitor: Visitor, menu: string, item: RegExp) => Promise<void>} */
export async function choose(visitor, menu, item) {
  await visitor.press(menu);
  await visitor.press(item, '[role=menuitem]');
}

/**
 * Opens every tab on the screen. `drawn` names what to wait for in those that fill in late.
 * @type {(visitor: Visitor, screen: string, drawn?: Record<string, string>) => Promise<void>}
 */
export async function lookAtTabs(visitor, screen, drawn = {}) {
  await visitor.waitFor('[role=tab]');
  const tabs = await visitor.run(() => [...document.querySelectorAll('[role=tab]')].map((tab) => tab.textContent));
  for (const tab of tabs) {
    await visitor.press(tab, '[role=tab]');
    await visitor.waitFor('[role=tab][aria-selected=true]', new RegExp(tab));
    await visitor.look(`${screen}, ${tab}`, drawn[tab] ?? '[role=tabpanel]');
  }
}

/** @type {(visitor: Visitor, sample: string) => Promise<void>} */
export async function importGame(visitor, sample) {
  await visitor.go('#/');
  await visitor.offerSample(sample);
  await visitor.press(/^Import a game/);
}

/**
 * The part of a tour that opens a game's lessons, bench, Workshop, Lab and report.
 * @type {(game: string, home: string) => (visitor: Visitor) => Promise<void>}
 */
export const roomsOf = (game, home) =>
  async function visitRooms(visitor) {
    await visitor.go(`${home}learn`);
    await visitor.look(`${game} lesson`, '[aria-label=Lesson]');
    for (const room of ['Bench', 'Workshop']) {
      await visitor.go(`${home}${room.toLowerCase()}`);
      await visitor.waitFor('h1', new RegExp(room));
      await lookAtTabs(visitor, `${game} ${room}`);
    }
    await visitor.go(`${home}lab`);
    await visitor.look(`${game} Lab`, 'h1', /Lab/);
    await visitor.fill('Games', '2');
    await visitor.press('Run');
    await visitor.waitFor('[data-testid=lab-progress]', /^Played 2 /);
    await lookAtTabs(visitor, `${game} Lab`);
    await visitor.go(`${home}report`);
    await visitor.press(/^Add this browser/);
    await visitor.look(`${game} report`, 'main table');
  };
