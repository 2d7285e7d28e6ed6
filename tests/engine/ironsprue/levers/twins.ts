import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import type { Dice } from '../../../../src/engine/core/dice';
import { attackSuccesses, suggestedParry } from '../../../../src/engine/ironsprue/melee/strike';
import { fighterOf, frameOf } from '../../../../src/engine/ironsprue/model/lookup';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { step } from '../../../../src/engine/core/step';
import type { Script } from '../../../support/dice';
import { type Game, match } from '../../../support/game';
import { PACK } from '../../../support/pack';
import { type Setup, skirmish } from '../../../support/skirmish';
import { battle, type BattleLayout } from '../../../support/battle';

export type Tune = (pack: Pack) => void;

/** Sets a game up under a tuned pack. `act` gives the same commands whatever the tuning. */
export type Trial = (tune: Tune) => { game: Game; act: () => void };

export const on =
  (layout: string, setup: Setup, act: (table: ReturnType<typeof skirmish>) => void): Trial =>
  (tune) => {
    const table = skirmish(layout, { ...setup, tune: (pack) => [setup.tune?.(pack), tune(pack)] });
    return { game: table.game, act: () => act(table) };
  };

export const inBattle =
  (layout: string, setup: BattleLayout, act: (table: ReturnType<typeof battle>) => void): Trial =>
  (tune) => {
    const table = battle(layout, { ...setup, tune });
    return { game: table.game, act: () => act(table) };
  };

/** A trial that starts before the teams are picked. */
export const fromTheStart =
  (act: (game: Game) => void, chassis = 'medium'): Trial =>
  (tune) => {
    const pack = structuredClone(PACK);
    tune(pack);
    const roster = pack.kits.map((kit, place) => (place === 0 ? { ...kit, chassis } : kit));
    const game = match({ pack, rosters: [roster, pack.kits] });
    return { game, act: () => act(game) };
  };

/** Plays an exchange out: every success strikes the Core, every strike that can be is parried, and a hold is a Push. */
export function fight(game: Game): void {
  for (let asked = game.decision; asked && ['strike', 'parry', 'hold'].includes(asked.kind); asked = game.decision) {
    const fighter = fighterOf(frameOf(game.state, 'melee'), 'mech' in asked ? asked.mech : 0);
    if (asked.kind === 'parry') game.give({ type: 'parry', dice: suggestedParry(fighter, asked.cost) });
    else if (asked.kind === 'hold') game.give({ type: 'push' });
    else game.give({ type: 'strike', die: attackSuccesses(fighter)[0] ?? 0, part: 'core' });
  }
}

/**
 * Dice that draw from no stream, so that a die more or fewer cannot shift the later ones and pass for an effect. A
 * script's faces come first. After them a d20 shows `luck`, and each further condition die is higher than the last.
 */
function loaded(luck: number, script: Script = {}): Dice {
  const rolled: Record<string, number> = {};
  return {
    roll(sides, purpose) {
      const nth = (rolled[purpose] = (rolled[purpose] ?? -1) + 1);
      if (nth > 200) throw new Error(`these dice never settle a tie of ${purpose}`);
      const scripted = [script[purpose as keyof Script]].flat()[nth];
      if (typeof scripted === 'number') return scripted;
      const steady: Record<string, number> = {
        condition: nth + 1,
        rollOff: 6 - (nth % 6),
        initiativeTie: (nth % 6) + 1,
        damage: 4,
        location: 1,
      };
      return Math.min(sides, steady[purpose] ?? ((luck - 1) % sides) + 1);
    },
  };
}

class Refused extends Error {}

/** What players would see on the table. Events, MP and actions left are not in it: they may merely echo a number. */
function tableOf({ state, asked }: Game) {
  const mechs = state.mechs.map(({ status, hex, durability, criticals, heat, slowed, exposed }) => {
    return { status, hex, durability, criticals, heat, slowed, exposed };
  });
  return { mechs, score: state.score, phase: state.phase, asked };
}

/** How a trial ends for each luck of the dice: with the table, or with the refusal of one of its commands. */
function playing(trial: Trial, tune: Tune): (luck: number) => string {
  const { game, act } = trial(tune);
  const { state } = game;
  return (luck) => {
    game.state = state;
    game.give = (command, script) => {
      const outcome = step(ironsprueRules, game, game.state.decisions, command, loaded(luck, script));
      if (outcome.refusal) throw new Refused();
      game.state = outcome.state;
    };
    try {
      act();
      return JSON.stringify(tableOf(game));
    } catch (error) {
      if (error instanceof Refused) return 'refused';
      throw error;
    }
  };
}

/** Whether the same commands and the same dice, for some luck, end differently once the pack is tuned. */
export function responds(trial: Trial, tune: Tune): boolean {
  const [plain, tuned] = [playing(trial, () => undefined), playing(trial, tune)];
  return Array.from({ length: 20 }, (_, at) => at + 1).some((luck) => plain(luck) !== tuned(luck));
}
