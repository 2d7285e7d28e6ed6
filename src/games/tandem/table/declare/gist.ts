import { diceSum, meanRoll } from '../../../../engine/core/dice';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { type Seat, type Speed, SPEEDS } from '../../../../engine/tandem/pack/terms';
import { memo } from '../../../../engine/core/memo';
import type { Actor } from '../../../../engine/tandem/model/terms';
import type { Scene } from '../../../../engine/tandem/scene';
import { type Opening, type Openings, openingsOf } from '../../../../engine/tandem/turn/openings';
import { slowestAction } from '../../../../engine/tandem/turn/speeds';
import { counted, percent } from '../../../../saves/words';
import { bestOf } from '../../../../sim/choose';
import { choiceName } from '../../words/choices';
import { SPEED_NAMES } from '../../words/labels';
import { isSameChoice } from '../planning';

type BySpeed = Record<Speed, Openings>;

const known = new WeakMap<Scene, Map<string, BySpeed>>();

export const openingsFor = (scene: Scene, actor: Actor): BySpeed =>
  memo(
    memo(known, scene, () => new Map<string, BySpeed>()),
    `${actor.unit} ${actor.seat}`,
    () => openingsOf(scene, actor),
  );

export const fasterThan = (speed: Speed): Speed | undefined => SPEEDS[SPEEDS.indexOf(speed) - 1];

/** What a speed allows on one footing that the next faster one does not, or only for more Heat. */
export function gainedAt(openings: BySpeed, speed: Speed, footing: keyof Openings): Opening[] {
  const faster = fasterThan(speed);
  const before = faster ? openings[faster][footing] : [];
  return openings[speed][footing].filter(
    ({ offer, heat }) => !before.some((each) => isSameChoice(each.offer, offer) && each.heat <= heat),
  );
}

const worthOf = (pack: Pack, { offer, heat }: Opening): number =>
  meanRoll(diceSum(itemOf(pack, 'weapons', offer.item ?? '').damage)) - heat / 2;

/** The heaviest attack that reaches anyone, and what it takes. An Operator cannot count on their Pilot's move. */
function bestAttack(pack: Pack, seat: Seat, atSpeed: Openings): [string, string] | undefined {
  const footings = seat === 'pilot' ? (['still', 'moved', 'paid'] as const) : (['still'] as const);
  const attacks = footings.flatMap((footing) =>
    atSpeed[footing].filter(({ targets }) => targets.length > 0).map((opening) => ({ footing, opening })),
  );
  const best = bestOf(attacks, ({ opening }) => worthOf(pack, opening));
  if (!best) return undefined;
  const { offer, heat, directHit } = best.opening;
  const how = directHit === null ? (heat > 0 ? 'move' : 'after a move') : `${percent(directHit)} to hit`;
  return [choiceName(pack, offer), heat > 0 ? `${how}, ${heat} Heat` : how];
}

/** T7. What a plain move leaves of a Pilot's turn. */
export function afterPlainMove(declared: Speed): string {
  const slowest = slowestAction({ seat: 'pilot', declared, moved: 'plain' });
  return slowest ? `a ${SPEED_NAMES[slowest]} Action` : 'no Action';
}

/** The chief thing that a speed gains over the next faster one, in two short lines. It is `sharp` if that is an attack. */
export function gistOf(scene: Scene, actor: Actor, speed: Speed): { lines: [string, string]; sharp: boolean } {
  const { pack } = scene;
  const [openings, faster] = [openingsFor(scene, actor), fasterThan(speed)];
  const attack = bestAttack(pack, actor.seat, openings[speed]);
  const gained = gainedAt(openings, speed, 'still').map(({ offer }) => offer);
  const orders = gained.filter(({ type }) => type === 'callOrder');
  if (attack && attack.join() !== (faster && bestAttack(pack, actor.seat, openings[faster])?.join()))
    return { lines: orders.length > 0 ? [attack[0], `or ${counted(orders.length, 'Order')}`] : attack, sharp: true };
  if (actor.seat === 'pilot' && openings.slow.moved.length > 0 && scene.state.units[actor.unit]?.jumping === null)
    return { lines: faster ? ['Move, then', afterPlainMove(speed)] : ['Move,', 'or a Swift Action'], sharp: false };
  const others = gained.filter(({ type }) => type !== 'attack' && type !== 'callOrder');
  const called = orders.length > 1 ? [counted(orders.length, 'Order')] : orders.map((offer) => choiceName(pack, offer));
  const names = [...new Set([...called, ...others.map((offer) => choiceName(pack, offer))])];
  const [first, ...rest] = names;
  if (first) return { lines: [first, rest.join(', ')], sharp: false };
  return { lines: gained[0] ? [choiceName(pack, gained[0]), 'out of reach'] : ['Nothing more', ''], sharp: false };
}
