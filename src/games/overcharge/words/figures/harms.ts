import { defenceOf } from '../../../../engine/overcharge/attack/damage';
import { startOf, wayTo } from '../../../../engine/overcharge/attack/targeting';
import { spotOf } from '../../../../engine/overcharge/board/space';
import type { EventOf, GameEvent } from '../../../../engine/overcharge/model/events';
import { battleOf, unitOf } from '../../../../engine/overcharge/model/state';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { hitOdds } from '../../../../engine/overcharge/odds/bare';
import { itemOf } from '../../../../engine/overcharge/pack/lookup';
import { DAMAGE_CAUSES } from '../labels';
import { itemName, unitName } from '../names';
import { actorOf, partyOf } from './parties';
import type { Harm, Moment, Played, Shot } from './played';

/** Those that the screen showed, or else the same worked out again from the dice that were rolled. */
function oddsFor(
  moment: Moment,
  attack: EventOf<'attackBegan'>,
  roll: EventOf<'damageRolled'>,
  id: UnitId,
): Shot['odds'] {
  const { pack, state } = moment;
  const shown = moment.odds?.find(({ unit }) => unit === id);
  if (shown) return shown;
  const [weapon, attacker, target] = [
    itemOf(pack, 'weapons', attack.weapon),
    unitOf(state, attack.unit),
    unitOf(state, id),
  ];
  const aim = attack.hexes.length > 0 ? startOf(moment, attack.at) : spotOf(moment, target);
  const smart =
    weapon.smart === true && wayTo(moment, attacker, weapon, attack.thrown, spotOf(moment, attacker), aim) === 'path';
  const dice = { count: roll.faces.length, sides: roll.sides, bonus: roll.bonus };
  return hitOdds(
    { dice, smart, type: weapon.type, piercing: weapon.piercing === true },
    defenceOf(target),
    pack.numbers.trauma.damage,
  );
}

/** The name of what did some harm. */
function sourceOf({ pack }: Pick<Moment, 'pack'>, { cause, item }: Pick<Harm, 'cause' | 'item'>): string {
  const what = DAMAGE_CAUSES[cause].label.toLowerCase();
  if (item === null) return `a ${what}`;
  return cause === 'attack' ? itemName(pack, item) : `a ${what}, after ${itemName(pack, item)}`;
}

/** Follows the attacks and the damage of one game. */
export function harmWatcher({ shots, harms, losses, turns }: Played): (moment: Moment, event: GameEvent) => void {
  let attack: EventOf<'attackBegan'> | null = null;
  let item: string | null = null;
  const aimed = new Map<UnitId, Shot>();

  function rolled(moment: Moment, made: EventOf<'attackBegan'>, roll: EventOf<'damageRolled'>): void {
    const by = actorOf(moment.state, made.unit);
    for (const id of made.targets) {
      const to = partyOf(moment.state, id);
      if (to.side === by.side) continue;
      const odds = oddsFor(moment, made, roll, id);
      const shot = { ...by, to, weapon: made.weapon, odds, dodged: false, total: roll.total, amount: 0 };
      shots.push(shot);
      aimed.set(id, shot);
    }
  }

  function damaged(
    { state }: Moment,
    { unit, by: source, cause, amount, hull, brace, shield }: EventOf<'damaged'>,
  ): void {
    const [to, by] = [partyOf(state, unit), source === null ? null : actorOf(state, source)];
    const [shot, turn] = [aimed.get(unit), turns.at(-1)];
    const isItems = by !== null && (cause === 'attack' || cause === 'fall');
    harms.push({ to, by, cause, item: isItems ? item : null, amount, hull, brace, shield, trauma: null, felled: null });
    if (shot && cause === 'attack') shot.amount = amount;
    if (turn && by?.side === turn.side && to.side !== turn.side) turn.dealt += amount;
  }

  return (moment, event) => {
    const { state } = moment;
    const harm = harms.at(-1);
    if (event.type === 'decided') {
      [attack, item] = [null, null];
      aimed.clear();
    } else if (event.type === 'attackBegan') [attack, item] = [event, event.weapon];
    else if (event.type === 'techUsed') item = event.system;
    else if (event.type === 'damageRolled' && event.cause === 'attack' && attack) rolled(moment, attack, event);
    else if (event.type === 'dodged') Object.assign(aimed.get(event.unit) ?? {}, { dodged: true });
    else if (event.type === 'damaged') damaged(moment, event);
    else if (event.type === 'trauma' && harm) harm.trauma = event.item;
    else if (event.type === 'destroyed') {
      const blow = event.cause === 'meltdown' ? undefined : harm;
      if (blow) blow.felled = unitName(state, event.unit);
      const { round } = battleOf(state);
      losses.push({
        ...partyOf(state, event.unit),
        round,
        how: blow ? 'destroyed' : 'meltdown',
        source: blow ? sourceOf(moment, blow) : 'its own Heat',
      });
    }
  };
}
