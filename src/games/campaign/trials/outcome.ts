import type { GameEvent } from '../../../engine/campaign/model/events';
import { howMany } from '../../../sim/arithmetic';
import type { BaseOutcome } from '../../../sim/trials';

/** A mission or a battle, by its ID in the operation. */
export interface Stage {
  id: string;
  won: boolean;
}

/** One whole operation. Its `winner` is the company if it won the last mission. */
export interface GameOutcome extends BaseOutcome {
  ending: string;
  /** Each once, however often it was entered or won. */
  scenes: string[];
  reserves: string[];
  missions: Stage[];
  battles: Stage[];
  decisions: number;
  checks: number;
  passed: number;
  pushes: number;
  mechsLost: number;
  falls: number;
  deaths: number;
}

export const blankOutcome = (blank: BaseOutcome): GameOutcome => ({
  ...{ ...blank, ending: '', scenes: [], reserves: [], missions: [], battles: [] },
  ...{ decisions: 0, checks: 0, passed: 0, pushes: 0, mechsLost: 0, falls: 0, deaths: 0 },
});

function note(ids: string[], id: string | null): void {
  if (id !== null && !ids.includes(id)) ids.push(id);
}

/** Fills in an outcome from a game's events. It throws if the operation stalls, so that the game counts as failed. */
export function scorerOf(outcome: GameOutcome): (event: GameEvent) => void {
  const at = { mission: '', battle: '', title: '', pilots: 0 };
  return (event) => {
    if (event.type === 'briefed') at.mission = event.briefing.id ?? '';
    else if (event.type === 'sceneEntered') {
      at.title = event.scene.title;
      note(outcome.scenes, event.scene.id);
    } else if (event.type === 'stalled') throw new Error(`The operation stalled at "${at.title}", with no way on.`);
    else if (event.type === 'reserveGained') note(outcome.reserves, event.held.reserve);
    else if (event.type === 'checkRolled') outcome.pushes += Number(event.attempt.pushed);
    else if (event.type === 'checkEnded') {
      outcome.checks++;
      outcome.passed += Number(event.success);
    } else if (event.type === 'fateRolled') {
      outcome.falls += Number(event.status === 'down');
      outcome.deaths += Number(event.status === 'dead');
    } else if (event.type === 'battleLoomed') [at.battle, at.title] = [event.plan.id ?? '', event.plan.title];
    else if (event.type === 'battleBegan') at.pilots = event.pilots.length;
    else if (event.type === 'battleSettled') outcome.battles.push({ id: at.battle, won: event.won === true });
    else if (event.type === 'battleEnded') {
      const { result, mechs } = event.outcome;
      outcome.battles.push({ id: at.battle, won: result === 'won' });
      outcome.mechsLost += howMany(mechs[0].slice(0, at.pilots), ({ fate }) => fate !== 'standing');
    } else if (event.type === 'missionEnded') outcome.missions.push({ id: at.mission, won: event.won });
    else if (event.type === 'campaignEnded') outcome.ending = event.ending.id ?? '';
  };
}
