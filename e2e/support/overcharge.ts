import { expect } from '@playwright/test';
import { itemIn } from '../../src/engine/overcharge/actions/actions';
import { boardIn } from '../../src/engine/overcharge/scene';
import { activeUnit } from '../../src/engine/overcharge/turn/current';
import { centreOf } from '../../src/games/overcharge/board/layout';
import { overcharge } from '../../src/games/overcharge/files/game';
import { choiceName } from '../../src/games/overcharge/words/choices';
import { readSaveOf } from '../../src/saves/readFile';
import { botCommand } from '../../tests/support/overchargeMatches';
import { test as base } from './fixtures';
import { TandemTable } from './tandem';

/** Overcharge's table as a player meets it. Its panel, result and main button are where Tandem's are. */
export class OverchargeTable extends TandemTable {
  get strip() {
    return this.page.getByRole('region', { name: 'Order of play' });
  }

  async placeOf(hex) {
    return { ...(await super.placeOf(0)), ...centreOf(hex) };
  }

  read(text): any {
    return readSaveOf(overcharge, text);
  }

  action(name) {
    return this.page.getByRole('region', { name: 'Actions' }).getByRole('button', { name, exact: true });
  }

  /** Clicks all that a command needs but its confirmation. Routes, places, ends and an area's direction are the table's own. */
  async plan(match, command) {
    const { type, aim = command } = command;
    if (['chooseEnd', 'deploy', 'react'].includes(type)) return;
    if (type === 'walk') return this.clickHex(command.route.at(-1));
    if (type === 'fly') {
      const { altitude, hex } = activeUnit(match);
      if (altitude === 0) await this.action('Fly').click();
      const rise = command.altitude - (altitude || 1);
      for (let step = 0; step < Math.abs(rise); step++) await this.inPanel(rise > 0 ? 'Higher' : 'Lower').click();
      return hex === command.hex ? undefined : this.clickHex(command.hex);
    }
    await this.action(choiceName(match.pack, { type, item: itemIn(command) })).click();
    const hex = aim.hex ?? match.state.units[aim.unit]?.hex ?? boardIn(match).things[aim.thing]?.hex;
    if (hex !== undefined) await this.clickHex(hex);
    if (type === 'fight') await this.setSwitch('Throw it', command.thrown);
  }

  async answer(match, command) {
    const waiting = this.page.locator(`main[data-decisions="${match.state.decisions}"][data-asking]`);
    if (command.type === 'pick') await this.strip.locator(`[data-character="${command.unit}"]`).click();
    else if (command.type === 'pass') await this.press('Pass');
    else if (command.type === 'endTurn') {
      await this.press('End turn');
      if (await waiting.getByRole('button', { name: 'Cancel' }).isVisible()) await this.main.click();
    } else {
      await this.plan(match, command);
      await this.main.click();
    }
    await expect(waiting).toBeHidden();
  }

  /** Plays every person's seat through the screen, as a bot would, until a result is shown. Gives the commands. */
  async playBattle(bot = 'veteran') {
    const given = [];
    for (;;) {
      await this.result.or(this.page.locator('[data-decision]')).first().waitFor();
      if (await this.result.isVisible()) return given;
      const match = await this.asked();
      given.push(botCommand(match, bot));
      await this.answer(match, given.at(-1));
    }
  }
}

export const test = base.extend<{ overcharge: OverchargeTable }>({
  overcharge: ({ table }, provide) => provide(new OverchargeTable(table.page)),
});
