import { Inconsistency, present } from '../core/inconsistency';
import type { EventOf, GameEvent } from './model/events';
import { freshMech } from './model/fresh';
import { battleOf, fighterOf, frameOf, mechOf, openFrame, rivalOf } from './model/lookup';
import type { Fighter, Frame, Mech, State } from './model/state';
import type { MechId } from './model/terms';
import { opponent, SIDES } from '../core/sides';

type Evolvers = { [T in GameEvent['type']]: ((state: State, event: EventOf<T>) => void) | null };

function close(state: State, kind: Frame['kind']): void {
  if (state.frames.pop()?.kind !== kind) throw new Inconsistency(`there is no ${kind} to end`);
}

function spend(state: State, mech: MechId, dice: readonly number[]): void {
  const { pool } = fighterOf(frameOf(state, 'melee'), mech);
  for (const index of dice) present(pool[index], 'such die').spent = true;
}

function setScore(state: State, score: readonly [number, number], source: [number, number]): void {
  for (const side of SIDES) source[side] += score[side] - state.score[side];
  state.score = [...score];
}

const wearOf = (event: EventOf<'mechStaged' | 'wearCarried'>): Pick<Mech, 'durability' | 'criticals' | 'loadUses'> => ({
  durability: { ...event.durability },
  criticals: [...event.criticals],
  loadUses: { ...event.loadUses },
});

const fighter = (mech: MechId): Fighter => ({ mech, share: null, pool: [], grapple: 'unused' });

/** An event that only tells what was rolled changes nothing, and is null here. */
const EVOLVERS: Evolvers = {
  decided: (state) => state.decisions++,
  reseeded: null,
  matchBegan(state, { players, length, maps }) {
    Object.assign(state, { phase: 'picks', players, length, maps: [...maps] } satisfies Partial<State>);
  },
  teamPicked: (state, { side, pick }) => (state.picks[side] = pick ?? 'hidden'),
  teamsRevealed(state, { map, players, mechs }) {
    Object.assign(state, {
      phase: 'ends',
      map,
      players,
      mechs: mechs.map((fielded, id) => freshMech({ id, ...fielded })),
      picks: [null, null],
      rollOffWinner: null,
      topSide: null,
      order: [],
      lastSide: null,
      round: 0,
      score: [0, 0],
      zoneScore: [0, 0],
      killScore: [0, 0],
    } satisfies Partial<State>);
  },
  mechStaged(state, event) {
    const { status, hex, heat, reaction, locked, braced, prone, prepared, overwatch, enraged, slowed, exposed } = event;

    const states = { reaction, locked, braced, prone, prepared, overwatch, enraged, slowed, exposed };
    Object.assign(mechOf(state, event.mech), {
      status,
      hex,
      heat,
      ...wearOf(event),
      ...states,
    } satisfies Partial<Mech>);
  },
  situationStaged(state, { order, acted, lastSide, round, score }) {
    Object.assign(state, {
      staged: true,
      phase: 'round',
      order: [...order],
      lastSide,
      round,
      score: [...score],
    } satisfies Partial<State>);
    for (const id of acted) mechOf(state, id).acted = true;
  },
  rolledOff: (state, { winner }) => (state.rollOffWinner = winner),
  endChosen(state, { side, end }) {
    state.topSide = end === 'top' ? side : opponent(side);
    state.lastSide = side;
    state.phase = 'deployment';
  },
  mechPlaced(state, event) {
    const mech = mechOf(state, event.mech);
    mech.hex = event.hex;
    mech.status = 'standing';
    state.order.push(mech.id);
    if (state.phase !== 'round') state.lastSide = mech.side;
  },
  initiativeRolled(state, { rolls }) {
    state.order = rolls.map((roll) => roll.mech);
    for (const roll of rolls) mechOf(state, roll.mech).initiative = roll.total;
  },
  roundBegan(state, { round }) {
    state.round = round;
    state.phase = 'round';
    for (const mech of state.mechs) mech.acted = false;
  },
  zonesScored: (state, { score }) => setScore(state, score, state.zoneScore),
  roundEnded(state, { locksExpired, reactionsRefreshed }) {
    for (const id of locksExpired) mechOf(state, id).locked = false;
    for (const id of reactionsRefreshed) mechOf(state, id).reaction = true;
    state.phase = 'scored';
  },
  conceded: (state, { side, scope }) => (state.matchConcededBy = scope === 'match' ? side : null),
  gameEnded(state, { result }) {
    state.results.push(result);
    state.frames = [];
    state.picks = [null, null];
    state.phase = 'picks';
  },
  matchEnded(state, { winner }) {
    state.matchWinner = winner;
    state.picks = [null, null];
    state.phase = 'over';
  },

  activationBegan(state, { mech, mp, actions, enraged }) {
    const { hex, side } = mechOf(state, mech);
    state.lastSide = side;
    state.frames.push({
      kind: 'activation',
      mech,
      start: hex,
      mp,
      enraged,
      actionsLeft: actions,
      taken: [],
      freed: [],
      moved: false,
      reroll: enraged,
      closed: false,
    });
  },
  activationClosed: (state) => (frameOf(state, 'activation').closed = true),
  activationEnded(state, { mech }) {
    mechOf(state, mech).acted = true;
    close(state, 'activation');
  },
  actionTaken(state, { action, actionsLeft, freeThrough }) {
    const frame = frameOf(state, 'activation');
    frame.actionsLeft = actionsLeft;
    frame.taken.push(action);
    if (freeThrough !== undefined) frame.freed.push(action);
  },
  mpChanged: (state, { mp }) => (frameOf(state, 'activation').mp = mp),
  stoodUp(state, { mech, mp }) {
    mechOf(state, mech).prone = false;
    Object.assign(frameOf(state, 'activation'), { mp, moved: true });
  },
  lockRolled: (state, { target, locked }) => (mechOf(state, target).locked ||= locked),
  overwatchSet: (state, { mech, watch }) => (mechOf(state, mech).overwatch = watch),
  stateGained: (state, event) => (mechOf(state, event.mech)[event.state] = true),
  stateEnded(state, event) {
    const mech = mechOf(state, event.mech);
    if (event.state === 'overwatch') mech.overwatch = null;
    else mech[event.state] = false;
  },
  exposureChanged: (state, { mech, exposed }) => (mechOf(state, mech).exposed = exposed),

  moveDeclared(state, { mech, route, budget }) {
    const path = [mechOf(state, mech).hex, ...route];
    state.frames.push({ kind: 'move', mech, path, step: 0, budget, asked: [], shots: [] });
  },
  watcherAnswered(state, { mech, shot }) {
    const frame = frameOf(state, 'move');
    frame.asked.push(mech);
    if (shot) frame.shots.push({ mech, ...shot });
  },
  overwatchReached(state, { mech }) {
    const frame = frameOf(state, 'move');
    frame.shots = frame.shots.filter((shot) => shot.mech !== mech);
  },
  stepped(state, { mech, to, left }) {
    const move = frameOf(state, 'move');
    const activation = frameOf(state, 'activation');
    mechOf(state, mech).hex = to;
    move.step++;
    activation.moved = true;
    if (move.budget === null) activation.mp = left;
    else move.budget = left;
  },
  chargeSlowed: (state, { budget }) => (frameOf(state, 'move').budget = budget),
  moveEnded(state, { cutShort }) {
    close(state, 'move');
    const charge = openFrame(state, 'attack');
    if (charge) charge.cutShort = cutShort;
  },
  displaced: (state, { mech, to }) => (mechOf(state, mech).hex = to),

  attackDeclared(state, { mech, action, targets, volleys }) {
    const open = { committed: false, cutShort: false, asked: [], defences: [] };
    state.frames.push({ kind: 'attack', mech, action, targets, volleys, ...open });
  },
  reactionPassed: (state, { mech }) => frameOf(state, 'attack').asked.push(mech),
  reactionSpent: (state, { mech }) => (mechOf(state, mech).reaction = false),
  defenceRaised: (state, { mech, kind, target }) => frameOf(state, 'attack').defences.push({ kind, target, by: mech }),
  attackCommitted: (state) => Object.assign(frameOf(state, 'attack'), { committed: true, asked: [] }),
  attackEnded: (state) => close(state, 'attack'),
  loadUsed: (state, { mech, weapon, uses }) => (mechOf(state, mech).loadUses[weapon] = uses),
  volleyBegan: null,
  rerollSpent: (state) => (frameOf(state, 'activation').reroll = false),
  hitRolled: null,
  locationRolled: null,
  penetrationRolled: null,
  damageRolled: null,

  partDamaged: (state, { mech, part, left }) => (mechOf(state, mech).durability[part] = left),
  partDestroyed: null,
  partRepaired: (state, { mech, part, left }) => (mechOf(state, mech).durability[part] = left),
  criticalSuffered: (state, { mech, part }) => mechOf(state, mech).criticals.push(part),
  criticalEnded(state, event) {
    const mech = mechOf(state, event.mech);
    mech.criticals = mech.criticals.filter((part) => part !== event.part);
  },
  mechDestroyed(state, { mech, score, cause }) {
    if (cause.kind === 'meltdown') state.battle?.meltdowns.push(mech);
    mechOf(state, mech).status = 'destroyed';
    setScore(state, score, state.killScore);
  },
  heatChanged: (state, { mech, heat }) => (mechOf(state, mech).heat = heat),
  enemyHeatNoted: (state, { mech, enemyHeat }) => (mechOf(state, mech).enemyHeat = enemyHeat),
  stressRolled: null,

  exchangeBegan(state, { mech, target, first }) {
    const fighters: [Fighter, Fighter] = [fighter(mech), fighter(target)];
    state.frames.push({ kind: 'melee', fighters, rolled: false, turn: first, strike: null });
  },
  diceShared: (state, { mech, share }) => (fighterOf(frameOf(state, 'melee'), mech).share = share),
  poolRolled(state, { mech, dice }) {
    const frame = frameOf(state, 'melee');
    fighterOf(frame, mech).pool = dice.map((die) => ({ ...die, spent: false }));
    frame.rolled = true;
  },
  strikeDeclared(state, { mech, die, part }) {
    const frame = frameOf(state, 'melee');
    spend(state, mech, [die]);
    frame.strike = { mech, die, part };
    frame.turn = rivalOf(frame, mech).mech;
    if (part === null) fighterOf(frame, mech).grapple = 'used';
  },
  strikeAnswered(state, { mech, parriedWith }) {
    spend(state, mech, parriedWith ?? []);
    frameOf(state, 'melee').strike = null;
  },
  grappleRolled(state, { mech, won }) {
    if (won) fighterOf(frameOf(state, 'melee'), mech).grapple = 'won';
  },
  diceLost: (state, { mech, dice }) => spend(state, mech, dice),
  pushStopped: null,
  exchangeEnded: (state) => close(state, 'melee'),

  battleBegan(state, { setup }) {
    Object.assign(state, {
      battle: { setup, used: [], shields: [], meltdowns: [] },
      phase: 'deployment',
      topSide: setup.end === 'top' ? 0 : 1,
      lastSide: 0,
    } satisfies Partial<State>);
  },
  wearCarried: (state, event) => Object.assign(mechOf(state, event.mech), wearOf(event)),
  battleActionTaken(state, { mech, action, actionsLeft }) {
    const frame = frameOf(state, 'activation');
    battleOf(state).used.push({ mech, action });
    frame.actionsLeft = actionsLeft;
    if (action === 'corePower') frame.powered = true;
  },
  shieldPlaced: (state, { hex }) => battleOf(state).shields.push(hex),
  reinforcementCame: (state, fielded) =>
    (state.mechs = [...state.mechs, freshMech({ id: state.mechs.length, ...fielded })]),
  bombarded: null,
  mechExited: (state, { mech }) => (mechOf(state, mech).status = 'exited'),
};

/** Applies one event to the state, in place. It holds no rule, so old events fold the same way for ever. */
export function evolve(state: State, event: GameEvent): void {
  (EVOLVERS[event.type] as ((state: State, event: GameEvent) => void) | null)?.(state, event);
}
