import { present } from '../../../engine/core/inconsistency';
import type { Side } from '../../../engine/core/sides';
import { NO_SQUARE, type Square } from '../../../engine/core/square';
import type { EventOf, GameEvent } from '../../../engine/tandem/model/events';
import { GM } from '../../../engine/tandem/model/state';
import type { DamageCause, Spec, UnitId } from '../../../engine/tandem/model/terms';
import type { CrewPlan } from '../../../engine/tandem/pack/crewPlan';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import type { Contender } from '../../../sim/batch';
import { addTo, entryFor } from '../../../sim/counting';
import { noteDeath, noteRound } from '../../../sim/course';
import type { WeaponUse } from '../../../sim/weapons';
import type { BattleOutcome, GameOutcome, MechOutcome } from './outcome';

/** What must be remembered of a unit to count its events. */
interface Followed {
  side: Side;
  spec: Spec;
  metal: number;
  square: Square;
  record: MechOutcome;
  /** What dealt the last blow that it took. */
  struckBy?: WeaponUse;
  cause?: DamageCause;
}

/** Fills in an outcome from a game's events, in order. Damage past a mech's last Metal is not counted. */
export class Scorer {
  private crews: { side: Side; plan: CrewPlan }[] = [];
  private units: Followed[] = [];
  private mission = 0;
  private isDuel = false;

  constructor(
    private readonly outcome: GameOutcome,
    private readonly pack: Pack,
    private readonly contenderOf: (side: Side) => Contender,
  ) {}

  hear(event: GameEvent): void {
    this.followMatch(event);
    this.followMechs(event);
    this.followDeeds(event);
  }

  private get battle(): BattleOutcome {
    return present(this.outcome.battles.at(-1), 'battle');
  }

  private unit(id: UnitId): Followed {
    return present(this.units[id], 'such unit');
  }

  private move(id: UnitId, route: readonly Square[]): void {
    this.unit(id).square = route.at(-1) ?? this.unit(id).square;
    this.outcome.course.entered.push(...route);
  }

  private field(side: Side, spec: Spec, id: string, plan?: CrewPlan): Followed {
    const record: MechOutcome = {
      contender: this.contenderOf(side),
      crewed: plan !== undefined,
      id,
      additions: plan ? [...plan.additions, ...(plan.custom === null ? [] : [plan.custom])] : [],
      loadout: [],
      weapons: [],
      orders: [],
      damage: 0,
      kills: 0,
      destroyed: false,
    };
    for (const system of spec.systems) if (indexOf(this.pack).weapons.has(system)) entryFor(record.weapons, system);
    this.outcome.mechs.push(record);
    return { side, spec, metal: spec.metal, square: NO_SQUARE, record };
  }

  private followMatch(event: GameEvent): void {
    const { outcome } = this;
    switch (event.type) {
      case 'decided':
        outcome.decisions++;
        break;
      case 'duelBegan':
        this.isDuel = true;
        break;
      case 'crewMustered':
        this.crews.push({ side: event.side, plan: event.plan });
        break;
      case 'refitted':
        this.crews = this.crews.map(({ side, plan }, at) => ({ side, plan: event.plans[at] ?? plan }));
        break;
      case 'missionBegan':
        this.mission = event.mission;
        this.units = this.crews.map(({ side, plan }, at) =>
          this.field(side, present(event.specs[at], 'spec'), plan.chassis, plan),
        );
        break;
      case 'battleBegan': {
        const { number, map, tieWinner } = event;
        this.units.length = this.crews.length;
        if (this.isDuel) outcome.firstSide = this.contenderOf(tieWinner);
        const blank = { ended: null, rounds: 0, losses: { 0: 0, 1: 0 }, crowd: 0, stood: [], died: [] };
        outcome.battles.push({ mission: this.mission, number, map, ...blank });
        break;
      }
      case 'roundBegan': {
        const crowd = this.units.filter(({ side, metal, spec }) => side === GM && metal > 0 && spec.seats.length > 0);
        this.battle.rounds = event.round;
        noteRound(outcome.course, event.round);
        this.battle.crowd = Math.max(this.battle.crowd, crowd.length);
        break;
      }
      case 'scored':
        outcome.course.score[this.contenderOf(event.side)] += event.points;
        break;
      case 'duelEnded':
        outcome.score = [event.score[this.contenderOf(0)], event.score[this.contenderOf(1)]];
        break;
      case 'battleEnded':
        this.battle.ended = { won: event.won, cause: event.cause };
        break;
      case 'missionEnded':
        outcome.missions.push(event.won);
        break;
      case 'matchEnded':
        outcome.ending = event.cause;
    }
  }

  private followMechs(event: GameEvent): void {
    switch (event.type) {
      case 'unitArrived': {
        const { side, spec, square } = event;
        const alike = this.pack.enemies.filter(({ name }) => name === spec.name);
        const kind = alike.find(({ metal, prowess }) => metal === spec.metal && prowess === spec.prowess) ?? alike[0];
        this.units.push({ ...this.field(side, spec, kind?.id ?? spec.drawing), square });
        break;
      }
      case 'mechReplaced':
        Object.assign(this.unit(event.unit), { spec: event.spec, metal: event.spec.metal });
        break;
      case 'spareLanded':
        Object.assign(this.unit(event.unit), { spec: event.spec, metal: event.spec.metal, square: event.square });
        break;
      case 'salvaged': {
        const unit = this.unit(event.unit);
        const spec = event.spec ?? unit.spec;
        Object.assign(unit, { spec, metal: unit.metal + spec.metal - unit.spec.metal });
        break;
      }
      case 'repaired':
        if (event.restore === 'metal') this.unit(event.unit).metal += event.amount;
        break;
      case 'deployed':
        this.move(event.unit, [event.square]);
        break;
      case 'stepped':
        this.move(event.unit, event.route);
        break;
      case 'pushed':
        this.move(event.unit, [event.to]);
        break;
      case 'turnEnded': {
        const { metal, square } = this.unit(event.unit);
        if (event.seat === 'pilot' && metal > 0) this.battle.stood.push(square);
      }
    }
  }

  private followDeeds(event: GameEvent): void {
    const { outcome } = this;
    switch (event.type) {
      case 'ordersChosen':
        for (const { unit, orders } of event.loadouts) {
          const { record } = this.unit(unit);
          record.loadout = orders;
          for (const order of orders) entryFor(record.orders, order);
        }
        break;
      case 'declared':
        for (const { unit, speed } of event.declarations) if (this.crews[unit]) addTo(outcome.speeds, speed);
        break;
      case 'acted':
        if (this.crews[event.unit]) addTo(outcome.actions, event.action);
        break;
      case 'attackBegan':
        entryFor(this.unit(event.unit).record.weapons, event.weapon).uses++;
        break;
      case 'orderCalled':
        entryFor(this.unit(event.unit).record.orders, event.order).uses++;
        break;
      case 'damaged':
        this.damaged(event);
        break;
      case 'destroyed':
        this.destroyed(event);
    }
  }

  /** The mech of another side that did this to `unit`, if one did. */
  private enemy(unit: Followed, by: UnitId | null): MechOutcome | undefined {
    return by === null || this.unit(by).side === unit.side ? undefined : this.unit(by).record;
  }

  private damaged({ unit: id, amount, cause, by, item }: EventOf<'damaged'>): void {
    const unit = this.unit(id);
    const lost = Math.min(amount, unit.metal);
    const enemy = this.enemy(unit, by);
    unit.metal -= amount;
    unit.struckBy = undefined;
    unit.cause = cause;
    addTo(this.outcome.damage, cause, lost);
    if (!enemy) return;
    enemy.damage += lost;
    const uses = cause === 'order' ? enemy.orders : enemy.weapons;
    unit.struckBy = uses.find((each) => each.id === item);
    if (unit.struckBy) unit.struckBy.damage += lost;
  }

  private destroyed({ unit: id, by, square }: EventOf<'destroyed'>): void {
    const unit = this.unit(id);
    const enemy = this.enemy(unit, by);
    noteDeath(this.outcome.course, (unit.metal <= 0 && unit.cause) || 'selfDestruct');
    unit.metal = 0;
    unit.record.destroyed = true;
    this.outcome.firstLoss ??= unit.record.contender;
    this.battle.died.push(square);
    this.battle.losses[unit.side]++;
    if (!enemy) return;
    enemy.kills++;
    if (unit.struckBy) unit.struckBy.kills++;
  }
}
