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
 * Opens every tab on the screen, or those `within` a part of it. `drawn` names what to wait for in those that fill in late.
 * @type {(visitor: Visitor, screen: string, drawn?: Record<string, string>, within?: string) => Promise<void>}
 */
export async function lookAtTabs(visitor, screen, drawn = {}, within = 'body') {
  const selector = `${within} [role=tab]`;
  await visitor.waitFor(selector);
  const tabs = await visitor.run((all) => [...document.querySelectorAll(all)].map((tab) => tab.textContent), selector);
  for (const tab of tabs) {
    await visitor.press(tab, selector);
    await visitor.waitFor(`${selector}[aria-selected=true]`, new RegExp(tab));
    await visitor.look(`${screen}, ${tab}`, drawn[tab] ?? '[role=tabpanel]');
  }
}

/**
 * Plays a batch in the Lab that is open, and opens its findings and then each tool.
 * @type {(visitor: Visitor, screen: string) => Promise<void>}
 */
export async function lookAtLab(visitor, screen) {
  await visitor.press('Batch', '[aria-label=Tools] [role=tab]');
  await visitor.fill('Games', '2');
  await visitor.press('Run');
  await visitor.waitFor('[data-testid=lab-progress]', /^Played 2 /);
  await lookAtTabs(visitor, screen, {}, '[role=tabpanel]');
  await lookAtTabs(visitor, screen, {}, '[aria-label=Tools]');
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
    await lookAtLab(visitor, `${game} Lab`);
    await visitor.go(`${home}report`);
    await visitor.press(/^Add this browser/);
    await visitor.look(`${game} report`, 'main table');
  };
