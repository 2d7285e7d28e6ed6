import { present } from '../../../../engine/core/inconsistency';
import type { Side } from '../../../../engine/core/sides';
import { sum } from '../../../../engine/core/sum';
import { planAttack } from '../../../../engine/tandem/attack/plan';
import { isAtBeacon } from '../../../../engine/tandem/board/ground';
import type { EventOf, GameEvent } from '../../../../engine/tandem/model/events';
import { battleOf, type State, unitOf } from '../../../../engine/tandem/model/state';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import { isStanding, metalLeft } from '../../../../engine/tandem/model/unit';
import { attackOdds, shownOdds } from '../../../../engine/tandem/odds/odds';
import type { ShownOdds } from '../../../../engine/tandem/odds/shown';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { boardIn } from '../../../../engine/tandem/scene';
import { armOf } from '../../../../engine/tandem/unit/systems';
import type { Tandem } from '../../../../engine/tandem/types';
import type { Moment as MomentOf } from '../../../../sim/report/games';
import { characterName, unitName } from '../names';
import { battleName } from '../progress';
import { blowSource } from '../sources';
import type { Declared, Fight, Party, Played, Standing } from './played';

export type Moment = MomentOf<Tandem>;

function partyOf(state: State, id: UnitId): Party {
  const { side, spec } = unitOf(state, id);
  return { side, crew: state.crews[id] ? id : null, kind: spec.name };
}

/** The declaration whose turn is being taken. */
export function turnNow({ fights }: Played, { battle }: State): Declared | undefined {
  const turn = battle?.turn;
  return turn
    ? fights.at(-1)?.declared.findLast(({ unit, seat }) => unit === turn.unit && seat === turn.seat)
    : undefined;
}

/** Those that the screen showed, or else the same worked out again. Hidden stats give none, even if a GM saw them. */
function oddsFor(moment: Moment, { unit, seat, weapon, target }: EventOf<'attackBegan'>): ShownOdds | null {
  const attacker = unitOf(moment.state, unit);
  if (attacker.veil.block || target.kind !== 'mech') return null;
  if (moment.odds) return moment.odds;
  const arm = armOf(moment, attacker, seat, weapon);
  return arm ? shownOdds(attackOdds(moment, planAttack(moment, attacker, seat, arm, target))) : null;
}

function noteStanding({ standings }: Fight, state: State): Standing {
  const { round, score } = battleOf(state);
  const metalOf = (side: Side): number => {
    const own = state.units.filter((unit) => state.crews[unit.id]?.side === side && unit.status !== 'destroyed');
    return sum(own.map(metalLeft));
  };
  const last = standings.at(-1);
  const standing: Standing = {
    round,
    score: [...score],
    metal: [metalOf(0), metalOf(1)],
    dealt: [...(last?.dealt ?? [0, 0])],
  };
  if (last?.round === round) standings.pop();
  standings.push(standing);
  return standing;
}

function tallyHarm(game: Played, fight: Fight, { pack, state }: Moment, event: EventOf<'damaged'>): void {
  const { cause, item, amount } = event;
  const [to, by] = [partyOf(state, event.unit), event.by === null ? null : partyOf(state, event.by)];
  const { round, dealt } = noteStanding(fight, state);
  game.harms.push({ to, by, round, cause, item, source: blowSource(pack, event), amount, destroyed: null });
  if (!by || by.side === to.side) return;
  dealt[by.side] += amount;
  const turn = turnNow(game, state);
  if (turn?.unit === event.by) turn.dealt += amount;
}

function tallyAttack({ attacks }: Played, moment: Moment, event: GameEvent): void {
  const attack = attacks.at(-1);
  if (event.type === 'attackBegan') {
    const odds = oddsFor(moment, event);
    attacks.push({ ...partyOf(moment.state, event.unit), weapon: event.weapon, outcome: 'miss', odds, rolled: 0 });
  } else if (attack && event.type === 'attackRolled') attack.outcome = event.check.passed ? 'directHit' : 'graze';
  else if (attack && event.type === 'blowDealt' && event.blow.cause === attack.outcome)
    attack.rolled = event.blow.amount;
}

function tallyTurn(turn: Declared, { at }: Moment, event: GameEvent): void {
  if (event.type === 'turnBegan') turn.at = at;
  else if (event.type === 'acted') turn.action = event.action;
  else if (event.type === 'moveBegan' || event.type === 'stoodUp') turn.moved = event.free ? 'free' : 'plain';
}

function tallyFight(game: Played, fight: Fight, moment: Moment, event: GameEvent): void {
  const { state } = moment;
  switch (event.type) {
    case 'unitArrived':
      return void game.met.push({ ...partyOf(state, state.units.length - 1), drawing: event.spec.drawing });
    case 'declared':
      for (const each of event.declarations) {
        const who = { ...partyOf(state, each.unit), ...each, name: characterName(state, each) };
        fight.declared.push({
          ...who,
          round: battleOf(state).round,
          at: null,
          moved: null,
          action: null,
          dealt: 0,
          ms: null,
        });
      }
      return;
    case 'damaged':
      return tallyHarm(game, fight, moment, event);
    case 'destroyed': {
      const harm = game.harms.at(-1);
      const { round } = noteStanding(fight, state);
      // A mech that blows itself up has Metal left, and no blow is to thank.
      if (harm && event.salvage) harm.destroyed = unitName(state, event.unit);
      return void game.losses.push({ ...partyOf(state, event.unit), round });
    }
    case 'orderCalled':
      return void game.calls.push({ ...partyOf(state, event.unit), order: event.order });
    case 'heatSpent':
      return void game.heat.push({ ...partyOf(state, event.unit), cause: event.cause, amount: event.amount });
    case 'scored': {
      const near = state.units.filter((unit) => isStanding(unit) && isAtBeacon(boardIn(moment), unit.square));
      if (event.cause === 'beacon')
        game.holders.push(...near.filter(({ side }) => side === event.side).map(({ id }) => id));
      return void noteStanding(fight, state);
    }
    case 'battleEnded':
      fight.ending = { won: event.won, cause: event.cause };
      return;
    case 'roundBegan':
    case 'roundEnded':
      return void noteStanding(fight, state);
    default:
      return tallyAttack(game, moment, event);
  }
}

/** Adds one event to the figures of its duel or mission. */
export function tally(game: Played, moment: Moment, event: GameEvent): void {
  const { pack, state } = moment;
  if (event.type === 'battleBegan') {
    const { name: map } = itemOf(pack, 'maps', event.map);
    const name = state.mode === 'duel' ? map : battleName(moment);
    if (game.fights.length === 0) game.fielded = state.units.map(({ spec, orders }) => ({ spec, orders: [...orders] }));
    game.fights.push({ name, map, tieWinner: event.tieWinner, standings: [], declared: [], ending: null });
    noteStanding(present(game.fights.at(-1), 'battle'), state);
  }
  const [fight, turn] = [game.fights.at(-1), turnNow(game, state)];
  if (fight && state.battle) tallyFight(game, fight, moment, event);
  if (turn) tallyTurn(turn, moment, event);
}
