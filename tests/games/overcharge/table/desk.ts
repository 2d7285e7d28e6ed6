import '../../../support/page';
import { seededDice } from '../../../../src/engine/core/dice';
import { hexAt } from '../../../../src/engine/core/hex';
import { step } from '../../../../src/engine/core/step';
import { offersOf } from '../../../../src/engine/overcharge/actions/actions';
import { overchargeRules } from '../../../../src/engine/overcharge/rules';
import { draftOf } from '../../../../src/games/overcharge/table/draft/draftOf';
import { choose } from '../../../../src/games/overcharge/table/intents';
import { pressesOf } from '../../../../src/games/overcharge/table/panel/presses';
import { pickHex } from '../../../../src/games/overcharge/table/picking';
import { EMPTY_PLAN, type Plan } from '../../../../src/games/overcharge/table/planning';
import type { TableView } from '../../../../src/games/overcharge/table/tableView';
import type { OverchargeGame } from '../../../support/overchargeGame';

/** The table's planning over a staged game. It plays what is confirmed, and notes the commands and their odds. */
export class Desk {
  plan: Plan = EMPTY_PLAN;
  given: any[] = [];
  odds: any;

  constructor(readonly game: OverchargeGame) {}

  get view() {
    const { pack, state, decision } = this.game;
    const planner = {
      amend: (change) => (this.plan = { ...this.plan, ending: false, ...change }),
      clear: () => (this.plan = EMPTY_PLAN),
      inspect() {},
      getPlanning: () => ({ inspected: null }),
      give: (_, commands, __, odds) => {
        [this.given, this.odds, this.plan] = [commands, odds, EMPTY_PLAN];
        for (const command of commands) {
          const outcome = step(overchargeRules, this.game, this.game.state.decisions, command, seededDice('desk'));
          if (outcome.refusal) throw new Error(outcome.refusal.message);
          this.game.state = outcome.state;
        }
      },
    };
    const draft = draftOf({ pack, state }, decision, this.plan, null);
    return { scene: { pack, state }, decision, plan: this.plan, planner, draft } as unknown as TableView;
  }
  get draft() {
    return this.view.draft!;
  }
  get presses() {
    return pressesOf(this.view);
  }

  do(intent: (view: TableView) => void) {
    intent(this.view);
    return this;
  }
  click = (where: string | [column: number, row: number]) =>
    this.do((view) =>
      pickHex(view, typeof where === 'string' ? this.game.unit(where).hex : hexAt(...where), false, false),
    );
  choose = (name: string) =>
    this.do((view) =>
      choose(
        view,
        offersOf(view.scene).find(({ type, item }) => [type, item].includes(name))!,
      ),
    );

  /** Gives the types of the commands. */
  confirm() {
    this.presses.confirm!.run();
    return this.given.map(({ type }) => type).join(' ');
  }
}
