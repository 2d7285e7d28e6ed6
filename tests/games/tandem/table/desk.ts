import '../../../support/page';
import { seededDice } from '../../../../src/engine/core/dice';
import { squareAt } from '../../../../src/engine/core/square';
import { step } from '../../../../src/engine/core/step';
import { tandemRules } from '../../../../src/engine/tandem/rules';
import { draftOf } from '../../../../src/games/tandem/table/draft/draftOf';
import { offersIn } from '../../../../src/games/tandem/table/draft/turn';
import { choose } from '../../../../src/games/tandem/table/intents';
import { pressesOf } from '../../../../src/games/tandem/table/panel/presses';
import { pickSquare } from '../../../../src/games/tandem/table/picking';
import { EMPTY_PLAN, type Plan } from '../../../../src/games/tandem/table/planning';
import type { TableView } from '../../../../src/games/tandem/table/tableView';
import type { TandemGame } from '../../../support/tandemGame';

/** A staged game under the table's planning, with no store. What is confirmed is played, and kept in `given`. */
export class Desk {
  plan: Plan = EMPTY_PLAN;
  inspected: number | null = null;
  given: any[] = [];

  constructor(readonly game: TandemGame) {}

  private planner = {
    amend: (change: Partial<Plan>) => void (this.plan = { ...this.plan, ending: false, ...change }),
    clear: () => void (this.plan = EMPTY_PLAN),
    inspect: (unit: number | null) => void (this.inspected = unit),
    getPlanning: () => this,
    give: (_: unknown, commands: any[]) => {
      for (const command of commands) {
        const outcome = step(tandemRules, this.game, this.game.state.decisions, command, seededDice('desk'));
        if (outcome.refusal) throw new Error(outcome.refusal.message);
        this.game.state = outcome.state;
        this.given.push(command);
      }
      this.plan = EMPTY_PLAN;
    },
  };

  get view() {
    const { pack, state, decision } = this.game;
    const [scene, { plan, planner }] = [{ pack, state }, this];
    return { scene, decision, plan, planner, draft: draftOf(scene, decision, plan, null) } as unknown as TableView;
  }
  get draft() {
    return this.view.draft!;
  }
  get presses() {
    return pressesOf(this.view);
  }

  click(where: string | [column: number, row: number]) {
    pickSquare(this.view, typeof where === 'string' ? this.game.unit(where).square : squareAt(...where), false, false);
    return this;
  }

  /** By its weapon, Order or module, or else its type. */
  choose(name: string) {
    choose(
      this.view,
      offersIn(this.game).find(({ type, item }) => item === name || type === name)!,
    );
    return this;
  }

  amend(change: Partial<Plan>) {
    this.planner.amend(change);
    return this;
  }

  confirm() {
    this.presses.confirm!.run();
    return this;
  }
}
