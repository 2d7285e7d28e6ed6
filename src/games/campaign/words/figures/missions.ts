import { checkOdds } from '../../../../engine/campaign/checks/odds';
import { GM, PLAYERS } from '../../../../engine/campaign/model/decisions';
import type { GameEvent } from '../../../../engine/campaign/model/events';
import type { Roll } from '../../../../engine/campaign/model/terms';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import type { Stakes } from '../../../../engine/campaign/pack/terms';
import { campaignRules } from '../../../../engine/campaign/rules';
import type { Campaign } from '../../../../engine/campaign/types';
import { sum } from '../../../../engine/core/sum';
import type { BattleOutcome } from '../../../../engine/ironsprue/battle/setup';
import type { RecordEntry } from '../../../../saves/save';
import { gamesIn, type Moment, type Stretch } from '../../../../sim/report/games';
import { pilotName } from '../names';

/** One pilot's d20 in a check or a challenge. `chance` is that of its success. */
export interface Rolled extends Roll {
  name: string;
  task: string;
  helpers: string[];
  pushed: boolean;
  chance: number;
  /** How many events had happened once it was rolled. */
  at: number;
}

/** `number` is null for one that never reached the table, and `outcome` for one that the table did not decide. */
export interface Fought {
  title: string;
  number: number | null;
  won: boolean | null;
  outcome: BattleOutcome | null;
}

/** A mission with the downtime after it. Pilots go by name, since a recruit takes the place of the dead. */
export interface Played extends Stretch<Campaign> {
  title: string;
  /** Those who set out. */
  crew: { name: string; face: number }[];
  scenes: number;
  choices: { scene: string; label: string }[];
  rolls: Rolled[];
  harms: { name: string; amount: number }[];
  falls: { name: string; dead: boolean }[];
  battles: Fought[];
  reserves: { name: string; how: 'gained' | 'spent' | 'lost' | 'expired' }[];
  downtime: { name: string; band: string }[];
  overrulings: number;
}

function watch(game: Played, { pack, state, at }: Moment<Campaign>, event: GameEvent): void {
  const rolled = (roll: Roll, stakes: Stakes, helpers: number[] = [], pushed = false): Rolled => {
    const [bonus, dice] = [sum(roll.modifiers.map((each) => each.bonus)), sum(roll.modifiers.map((each) => each.dice))];
    const { success: chance } = checkOdds(pack.numbers.check, bonus, dice, stakes);
    const names = { name: pilotName(state, roll.pilot), helpers: helpers.map((pilot) => pilotName(state, pilot)) };
    return { ...roll, ...names, task: state.check?.task ?? '', pushed, chance, at };
  };
  const end = (result: Partial<Fought>): unknown => Object.assign(game.battles.at(-1) ?? {}, result);
  switch (event.type) {
    case 'briefed':
      game.title = event.briefing.title;
      game.crew = state.pilots.map(({ name, face }) => ({ name, face }));
      return;
    case 'sceneEntered':
      game.scenes++;
      return;
    case 'approachTaken':
      return void game.choices.push({ scene: state.scene?.title ?? '', label: event.label });
    case 'checkRolled': {
      const { roll, stakes, helpers, pushed } = event.attempt;
      return void game.rolls.push(rolled(roll, stakes, helpers, pushed));
    }
    case 'roundRolled':
      return void game.rolls.push(
        ...event.round.rolls.map((roll) => rolled(roll, state.check?.terms.stakes ?? 'normal')),
      );
    case 'harmed':
      return void game.harms.push({ name: pilotName(state, event.pilot), amount: event.amount });
    case 'fateRolled':
      if (event.status !== 'standing')
        game.falls.push({ name: pilotName(state, event.pilot), dead: event.status === 'dead' });
      return;
    case 'battleLoomed':
      return void game.battles.push({ title: event.plan.title, number: null, won: null, outcome: null });
    case 'battleBegan':
      return void end({ number: event.number });
    case 'battleEnded':
      return void end({ won: event.outcome.result === 'won', outcome: event.outcome });
    case 'battleSettled':
      return void end({ won: event.won });
    case 'reserveGained':
      return void game.reserves.push({ name: event.held.name, how: 'gained' });
    case 'reserveGone':
      return void game.reserves.push({ name: event.name, how: event.how });
    case 'downtimeRolled':
      return void game.downtime.push({ name: event.name, band: event.band });
    case 'overruled':
      game.overrulings++;
      return;
    default:
  }
}

export const missionsPlayed = (pack: Pack, record: readonly RecordEntry<Campaign>[]): Played[] =>
  gamesIn<Campaign, Played>(campaignRules, pack, record, {
    blank: (stretch) => ({
      ...stretch,
      ...{ title: `Mission ${stretch.index + 1}`, crew: [], scenes: 0, choices: [], rolls: [], harms: [], falls: [] },
      ...{ battles: [], reserves: [], downtime: [], overrulings: 0 },
    }),
    watchers: (game) => [(moment, event) => watch(game, moment, event)],
    turnNow: () => undefined,
    resultOf: (event) => (event.type === 'missionEnded' ? { winner: event.won ? PLAYERS : GM } : null),
    closes: ({ type }) => type !== 'missionBegan',
  });

export const isWon = ({ result }: Pick<Played, 'result'>): boolean => result?.winner === PLAYERS;

/** The company's mechs that a battle destroyed, or with `GM` the enemy's. */
export const wrecksIn = ({ outcome }: Fought, side = PLAYERS): number =>
  outcome?.mechs[side].filter(({ fate }) => fate !== 'standing').length ?? 0;

/** What a pilot's roll drew on: a trigger or a mech skill. */
export const knackOf = ({ modifiers }: Pick<Roll, 'modifiers'>): string | undefined =>
  modifiers.find(({ source }) => source === 'trigger' || source === 'skill')?.name;
