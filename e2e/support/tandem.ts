import { expect } from '@playwright/test';
import { seededDice } from '../../src/engine/core/dice';
import { squareOf } from '../../src/engine/tandem/attack/targeting';
import { itemIn } from '../../src/engine/tandem/actions/actions';
import { pendingDecision } from '../../src/engine/tandem/flow/decision';
import { itemOf } from '../../src/engine/tandem/pack/lookup';
import { botAnswer } from '../../src/games/tandem/bots/bots';
import { tandem } from '../../src/games/tandem/files/game';
import { choiceName } from '../../src/games/tandem/words/choices';
import { SPEED_NAMES } from '../../src/games/tandem/words/labels';
import { characterName, itemName } from '../../src/games/tandem/words/names';
import { readSaveOf } from '../../src/saves/readFile';
import { squareCentre } from '../../src/ui/board/squareGeometry';
import { test as base } from './fixtures';
import { Table } from './table';

const HEADINGS = { east: 'Right', south: 'Down', west: 'Left', north: 'Up' };

/** Tandem's table as a player meets it. */
export class TandemTable extends Table {
  get track() {
    return this.page.getByRole('region', { name: 'Turn track' });
  }

  get result() {
    return this.page.getByRole('region', { name: 'Result' });
  }

  get main() {
    return this.page.getByTestId('main-button');
  }

  async placeOf(square) {
    const sheet = this.page.locator('[data-gestures] [data-testid=board-sheet] > svg').first();
    return { ...squareCentre(square), width: Number(await sheet.getAttribute('width')) };
  }

  read(text) {
    return readSaveOf(tandem, text);
  }

  /** Shows every roll at once. It must be called before a match is opened. */
  async hurry() {
    await this.page.evaluate(() => localStorage.setItem('ironsprue/pace', 'instant'));
    await this.page.reload();
  }

  clickSquare(square) {
    return this.clickHex(square);
  }

  inPanel(name) {
    return this.panel.getByRole('button', { name, exact: true });
  }

  declare(name, speed) {
    return this.panel.getByRole('group', { name, exact: true }).getByRole('button', { name: speed }).click();
  }

  async setSwitch(name, on) {
    const toggle = this.panel.getByRole('switch', { name });
    if (await toggle.isVisible()) await toggle.setChecked(on);
  }

  async planAction(match, action) {
    const { pack, state } = match;
    const { type } = action;
    const name = choiceName(pack, { type, item: itemIn(action) });
    await (type === 'callOrder' ? this.panel : this.page.getByRole('region', { name: 'Actions' }))
      .getByRole('button', { name, exact: true })
      .click();
    if ('target' in action) await this.clickSquare(squareOf(match, action.target));
    if ('unit' in action) await this.clickSquare(state.units[action.unit].square);
    if ('square' in action) await this.clickSquare(action.square);
    if (action.target?.kind === 'drone') await this.inPanel('Its Repair Drone').click();
    if (type === 'overwatch') await this.inPanel(itemName(pack, action.weapon)).click();
    if (type === 'shove') await this.inPanel(action.result === 'push' ? 'Push it back' : 'Knock it prone').click();
    if (type === 'callSpare') await this.inPanel(itemOf(pack, 'chassis', action.chassis).name).click();
    if ('heading' in action && (await this.inPanel('Right').isVisible()))
      await this.inPanel(HEADINGS[action.heading]).click();
  }

  /** Clicks all that a command of a battle needs but its confirmation. A move takes the table's own route. */
  async plan(match, command) {
    const { pack, state } = match;
    switch (command.type) {
      case 'declare':
        for (const each of command.declarations)
          if (each.speed !== 'normal') await this.declare(characterName(state, each), SPEED_NAMES[each.speed]);
        return;
      case 'move':
        await this.clickSquare(command.route.at(-1));
        await this.setSwitch('Thrusters', command.thrusters);
        return this.setSwitch('Pay', command.free);
      case 'standUp':
        await this.press('Stand Up');
        return this.setSwitch('Pay', command.free);
      case 'land':
        return this.clickSquare(command.square);
      case 'leave':
        return this.press('Leave');
      case 'react':
        return this.panel.getByRole('button', { name: `${itemName(pack, command.module)}, for` }).click();
      case 'deploy':
      case 'takeOverwatchShot':
        return;
      default:
        return this.planAction(match, command);
    }
  }

  /** Gives a command through the screen. Mechs are deployed where the table suggests. */
  async answer(match, command) {
    if (command.type === 'pass') await this.button('Pass').or(this.button('Hold fire')).click();
    else if (command.type === 'endTurn') {
      const { acted, moved } = match.state.battle.turn;
      await this.press('End turn');
      if (!acted && !moved) await this.press('End the turn unused');
    } else {
      await this.plan(match, command);
      await this.main.click();
    }
    await expect(this.page.locator(`main[data-decisions="${match.state.decisions}"][data-asking]`)).toBeHidden();
  }

  /** Plays every person's seat through the screen, as a bot would, until a result is shown. Gives the commands. */
  async playBattle(bot = 'veteran') {
    const given = [];
    const handOver = this.page.locator('[data-decision=handOver]');
    for (;;) {
      await this.result.or(this.page.locator('[data-decision]')).first().waitFor();
      if (await this.result.isVisible()) return given;
      if (await handOver.isVisible()) await this.button('I am the GM').or(this.button('I am Cobalt')).click();
      const match = await this.asked();
      const command = botAnswer(bot as any, match, pendingDecision(match), seededDice(`${match.state.decisions}`));

      await this.answer(match, command);
      given.push(command);
    }
  }
}

export const test = base.extend<{ tandem: TandemTable }>({
  tandem: ({ table }, provide) => provide(new TandemTable(table.page)),
});

export { dealtCareer, dealtDuel, firstWith, playedTo } from '../../tests/support/tandemMatches';
