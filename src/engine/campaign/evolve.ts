import { present } from '../core/inconsistency';
import type { EventOf, GameEvent } from './model/events';
import { heldOf, living, missionTitle, NO_WEAR, pilotOf } from './model/lookup';
import type { OpenCheck, State } from './model/state';
import type { Roll } from './model/terms';

const checkIn = (state: State): OpenCheck => present(state.check, 'check on the table');

const withEntry = <V>(entries: [string, V][], key: string, value: V): [string, V][] => [
  ...entries.filter(([other]) => other !== key),
  [key, value],
];

function steady(state: State, { pilot, modifiers }: Roll): void {
  const roller = pilotOf(state, pilot);
  if (modifiers.some(({ source }) => source === 'rattled')) roller.rattled = false;
}

function closeBattle(state: State, won: boolean | null): void {
  const { id, title } = present(state.plan, 'battle');
  if (won !== null) state.battles.push({ id, title, won });
  state.plan = state.fight = null;
}

function takeOutcome(state: State, { outcome }: EventOf<'battleEnded'>): void {
  const { pilots } = present(state.fight, 'battle being fought');
  const { allies, enemy } = present(state.plan, 'battle');
  const [own, theirs] = outcome.mechs;
  for (const [place, id] of pilots.entries()) {
    const { wear, fate, spent } = present(own[place], 'outcome for a mech');
    const pilot = pilotOf(state, id);
    pilot.wear = wear;
    pilot.wrecked = fate !== 'standing';
    pilot.corePowerSpent += spent.corePower ?? 0;
  }
  for (const [planned, fates] of [
    [allies, own.slice(pilots.length)],
    [enemy.mechs, theirs],
  ] as const) {
    for (const [place, fate] of fates.entries()) {
      const id = planned[place]?.id;
      if (id !== undefined) state.others = withEntry(state.others, id, fate);
    }
  }
  closeBattle(state, outcome.result === 'won');
}

function clearTable(state: State): void {
  state.scene = state.check = state.plan = state.fight = state.reward = null;
  state.pauses = [];
}

function beginDowntime(state: State, { actions, hp }: EventOf<'downtimeBegan'>): void {
  state.phase = 'downtime';
  for (const id of living(state)) {
    const repaired = { hp, status: 'standing', rattled: false, wear: NO_WEAR, wrecked: false };
    Object.assign(pilotOf(state, id), repaired, { repairsSpent: 0, corePowerSpent: 0, actionsLeft: actions });
  }
}

function spendLevel(state: State, { pilot: id, trigger, skill, points }: EventOf<'levelSpent'>): void {
  const pilot = pilotOf(state, id);
  const place = pilot.triggers.findIndex((known) => known.trigger === trigger.trigger);
  pilot.triggers = place < 0 ? [...pilot.triggers, trigger] : pilot.triggers.with(place, trigger);
  pilot.skills = { ...pilot.skills, [skill]: points };
  pilot.unspent--;
}

const nothing = (): void => undefined;

const EVOLVERS: { [T in GameEvent['type']]: (state: State, event: EventOf<T>) => void } = {
  decided: (state) => void (state.decisions += 1),
  reseeded: nothing,
  campaignBegan(state, { company, pilots, operation, death, level, trial }) {
    Object.assign(state, { company, pilots: pilots.map((pilot) => ({ ...pilot })), operation, death, level, trial });
  },
  told: nothing,
  marked: (state, { mark, value }) => void (state.marks = withEntry(state.marks, mark, value)),

  missionBegan(state, { number }) {
    Object.assign(state, { phase: 'briefing', mission: number, briefing: null, nextMission: null, closed: [] });
    for (const pilot of state.pilots) pilot.actionsLeft = 0;
  },
  briefed: (state, { briefing }) => void (state.briefing = briefing),
  stepBegan: (state, { step }) => void (state.phase = step),
  loadoutChanged: (state, { pilot, loadout, ownLoadout }) =>
    void Object.assign(pilotOf(state, pilot), { loadout, ownLoadout }),

  reserveGained(state, { held }) {
    state.reserves.push({ ...held });
    state.gained++;
  },
  reserveAssigned: (state, { key, assignment }) => void (heldOf(state, key).assignment = assignment),
  reservesSettled(state, { keys }) {
    for (const key of keys) heldOf(state, key).settled = true;
  },
  reserveGone: (state, { key }) => void state.reserves.splice(state.reserves.indexOf(heldOf(state, key)), 1),

  sceneEntered: (state, { scene }) => void (state.scene = scene),
  approachTaken: nothing,
  approachClosed: (state, { tried, why }) => void state.closed.push({ tried, why }),
  circumstancesChanged: (state) => void (state.closed = state.closed.filter(({ why }) => why === 'done')),
  stalled: nothing,

  checkCalled: (state, { called }) => void (state.check = { ...called, attempt: null, rounds: [] }),
  checkWithdrawn: (state) => void (state.check = null),
  checkRolled(state, { attempt }) {
    checkIn(state).attempt = attempt;
    steady(state, attempt.roll);
    state.lead = attempt.roll.pilot;
  },
  roundRolled(state, { round }) {
    checkIn(state).rounds.push(round);
    for (const roll of round.rolls) steady(state, roll);
  },
  checkEnded: (state) => void (state.check = null),

  harmed: (state, { pilot, hp }) => void (pilotOf(state, pilot).hp = hp),
  fateRolled(state, { pilot, status, hp }) {
    const { name } = Object.assign(pilotOf(state, pilot), { status, hp });
    if (status === 'dead') state.fallen.push(name);
  },
  rattled: (state, { pilot }) => void (pilotOf(state, pilot).rattled = true),
  mechDamaged: (state, { pilot, wear }) => void (pilotOf(state, pilot).wear = wear),
  repairsChanged: (state, { pilot, by }) => void (pilotOf(state, pilot).repairsSpent -= by),

  restBegan(state, { pilots }) {
    state.pauses.push('rest');
    for (const { pilot: id, hp } of pilots) {
      const pilot = pilotOf(state, id);
      Object.assign(pilot, { hp, status: 'standing', wear: { ...pilot.wear, criticals: [] } });
    }
  },
  repaired(state, { pilot: id, part, cost, wear }) {
    const pilot = pilotOf(state, id);
    pilot.wear = wear;
    pilot.repairsSpent += cost;
    if (part === 'core') pilot.wrecked = false;
  },
  refitBegan: (state) => void state.pauses.push('refit'),
  pauseEnded: (state) => void state.pauses.shift(),

  battleLoomed(state, { plan }) {
    state.plan = plan;
    state.scene = null;
  },
  battleBegan(state, { number, setup, map, pilots, bot }) {
    state.fight = { number, setup, map, pilots, bot };
    state.fights = number;
  },
  battleEnded: takeOutcome,
  battleSettled: (state, { won }) => closeBattle(state, won),

  missionEnded(state, { won, longDowntime }) {
    state.missions.push({ id: state.briefing?.id ?? null, title: missionTitle(state), won });
    Object.assign(state, { phase: 'debrief', longDowntime });
    clearTable(state);
  },
  missionChosen: (state, { mission }) => void (state.nextMission = mission),
  levelGained(state, { level, by, pilots }) {
    state.level = level;
    for (const pilot of pilots.map((id) => pilotOf(state, id))) pilot.unspent = Math.max(0, pilot.unspent + by);
  },
  levelSpent: spendLevel,
  stockAdded: (state, { items }) => void state.stock.push(...items),

  downtimeBegan: beginDowntime,
  recruited: (state, { pilot, recruit }) => void Object.assign(pilotOf(state, pilot), recruit),
  downtimeRolled(state, { action, roll: { pilot }, band }) {
    pilotOf(state, pilot).actionsLeft--;
    state.lead = pilot;
    state.reward = { pilot, action, band };
  },
  rewardSettled: (state) => void (state.reward = null),

  overruled: nothing,
  conditionSet(state, { pilot: id, condition }) {
    const pilot = pilotOf(state, id);
    const [was, is] = [pilot.status === 'dead', condition.status === 'dead'];
    if (is && !was) state.fallen.push(pilot.name);
    if (was && !is) state.fallen.splice(state.fallen.lastIndexOf(pilot.name), 1);
    Object.assign(pilot, condition);
  },
  sheetSet: (state, { pilot, sheet }) => void Object.assign(pilotOf(state, pilot), sheet, { ownLoadout: null }),

  campaignEnded(state, { ending }) {
    Object.assign(state, { phase: 'over', ending });
    clearTable(state);
  },
};

/** Applies one event in place. It holds no rule. */
export function evolve(state: State, event: GameEvent): void {
  (EVOLVERS[event.type] as (state: State, event: GameEvent) => void)(state, event);
}
