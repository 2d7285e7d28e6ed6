import { present } from '../../../engine/core/inconsistency';
import type { Side } from '../../../engine/core/sides';
import { evolve } from '../../../engine/overcharge/evolve';
import type { EventOf, GameEvent } from '../../../engine/overcharge/model/events';
import { bodyOf, emptyState, unitOf } from '../../../engine/overcharge/model/state';
import type { DamageCause, UnitId } from '../../../engine/overcharge/model/terms';
import { hpLeft, isMech, isPresent } from '../../../engine/overcharge/model/unit';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Contender } from '../../../sim/batch';
import { addTo, entryFor } from '../../../sim/counting';
import { noteDeath, noteRound } from '../../../sim/course';
import type { WeaponUse } from '../../../sim/weapons';
import type { Sight } from './names';
import type { BattleOutcome, GameOutcome, MechOutcome } from './outcome';

const SIGHT_OF: Partial<Record<GameEvent['type'], Sight>> = {
  trauma: 'trauma',
  dodged: 'dodge',
  dismounted: 'onFoot',
  meltedDown: 'meltdown',
  rodeoRolled: 'rodeo',
  reacted: 'reaction',
};

/** Fills in an outcome from a game's events, in order. Damage past the last HP is not counted. */
export class Scorer {
  /** As it stands before the event that is being heard. */
  private readonly state = emptyState();
  /** By unit. A pilot shares the record of the mech that they came in. */
  private readonly records: MechOutcome[] = [];
  private weapon: WeaponUse | undefined;
  /** Of the latest damage. */
  private cause: DamageCause = 'attack';
  private beganInMech = false;

  constructor(
    private readonly outcome: GameOutcome,
    private readonly pack: Pack,
    private readonly contenderOf: (side: Side) => Contender,
  ) {}

  hear(event: GameEvent): void {
    const sight = SIGHT_OF[event.type];
    if (sight) addTo(this.outcome.sights, sight);
    this.followMatch(event);
    this.followDeeds(event);
    evolve(this.state, event);
  }

  private get battle(): BattleOutcome {
    return present(this.outcome.battles.at(-1), 'battle');
  }

  private field(side: Side, inSquad: boolean, id: string, gear: string[], units: number): void {
    const record: MechOutcome = {
      contender: this.contenderOf(side),
      inSquad,
      id,
      gear,
      weapons: [],
      damage: 0,
      kills: 0,
      destroyed: false,
    };
    for (const item of gear) if (indexOf(this.pack).weapons.has(item)) entryFor(record.weapons, item);
    this.outcome.mechs.push(record);
    for (let unit = 0; unit < units; unit++) this.records[this.state.units.length + unit] = record;
  }

  /** Whose record a unit's deeds go to: its pilot's, if it has one. */
  private doer(id: UnitId): MechOutcome {
    const unit = unitOf(this.state, id);
    return present(this.records[isMech(unit) ? (unit.partner ?? id) : id], 'record');
  }

  private followMatch(event: GameEvent): void {
    const { outcome, state } = this;
    switch (event.type) {
      case 'decided':
        outcome.decisions++;
        break;
      case 'pilotJoined':
        this.field(event.side, true, event.build.frame, [...event.mech.gear, ...event.pilot.gear], 2);
        break;
      case 'unitArrived': {
        const { side, spec, pilot } = event;
        const kind = this.pack.enemies.find(
          ({ name, drawing, id }) => name === spec.name && (drawing ?? id) === spec.drawing,
        );
        this.field(side, false, kind?.id ?? spec.name, spec.gear, pilot ? 2 : 1);
        break;
      }
      case 'battleBegan': {
        const id = state.battles[state.battleResults.length] ?? null;
        if (state.mode === 'duel') outcome.firstSide = this.contenderOf(event.lead);
        outcome.battles.push({ id, map: event.map, ended: null, rounds: 0, stood: [], died: [] });
        break;
      }
      case 'roundBegan':
        this.battle.rounds = event.round;
        noteRound(outcome.course, event.round);
        break;
      case 'scored':
        outcome.course.score[this.contenderOf(event.side)] += event.points;
        break;
      case 'duelEnded':
        outcome.score = [event.score[this.contenderOf(0)], event.score[this.contenderOf(1)]];
        break;
      case 'battleEnded':
        this.battle.ended = { won: event.won, cause: event.cause };
        break;
      case 'matchEnded':
        outcome.ending = event.cause;
    }
  }

  private followDeeds(event: GameEvent): void {
    const { outcome, state } = this;
    switch (event.type) {
      case 'turnBegan':
        this.beganInMech = this.doer(event.unit).inSquad && isMech(bodyOf(state, unitOf(state, event.unit)));
        outcome.mechTurns += Number(this.beganInMech);
        break;
      case 'turnEnded': {
        const body = bodyOf(state, unitOf(state, event.unit));
        if (isPresent(body)) this.battle.stood.push(body.hex);
        break;
      }
      case 'stepped':
      case 'knockedBack':
        outcome.course.entered.push(...event.route);
        break;
      case 'flew':
        outcome.course.entered.push(event.hex);
        break;
      case 'acted': {
        const { action, ap } = event;
        const times = action === 'walk' || action === 'fly' ? ap / this.pack.numbers.costs.move : 1;
        if (this.doer(event.unit).inSquad) addTo(outcome.actions, action, times);
        if (action === 'overcharge' && this.beganInMech) outcome.overcharges++;
        break;
      }
      case 'attackBegan':
        this.weapon = entryFor(this.doer(event.unit).weapons, event.weapon);
        this.weapon.uses++;
        break;
      case 'mounted': {
        const [pilot, mech] = [unitOf(state, event.unit), unitOf(state, event.mech)];
        if (pilot.side !== mech.side) addTo(outcome.sights, 'theft');
        break;
      }
      case 'damaged':
        return this.damaged(event);
      case 'destroyed':
        return this.destroyed(event);
    }
  }

  /** The record of whoever on the other side did this to a unit, if anyone did. */
  private enemy(unit: UnitId, by: UnitId | null): MechOutcome | undefined {
    return by === null || unitOf(this.state, by).side === unitOf(this.state, unit).side ? undefined : this.doer(by);
  }

  private damaged({ unit, by, cause, amount }: EventOf<'damaged'>): void {
    const lost = Math.min(amount, hpLeft(unitOf(this.state, unit)));
    const enemy = this.enemy(unit, by);
    this.cause = cause;
    addTo(this.outcome.damage, cause, lost);
    if (cause === 'fall' && amount > 0) addTo(this.outcome.sights, 'fall');
    if (cause === 'meltdown') this.weapon = undefined;
    if (enemy) enemy.damage += lost;
    if (enemy && cause === 'attack' && this.weapon) this.weapon.damage += lost;
  }

  private destroyed({ unit, by, cause }: EventOf<'destroyed'>): void {
    const record = present(this.records[unit], 'record');
    const enemy = this.enemy(unit, by);
    record.destroyed = true;
    noteDeath(this.outcome.course, cause === 'hp' ? this.cause : cause);
    this.outcome.firstLoss ??= record.contender;
    this.battle.died.push(unitOf(this.state, unit).hex);
    if (enemy) enemy.kills++;
    if (this.weapon && enemy?.weapons.includes(this.weapon)) this.weapon.kills++;
  }
}
