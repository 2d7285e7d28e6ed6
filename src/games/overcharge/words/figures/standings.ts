import { type Side, SIDES } from '../../../../engine/core/sides';
import { sum } from '../../../../engine/core/sum';
import type { GameEvent } from '../../../../engine/overcharge/model/events';
import { battleOf } from '../../../../engine/overcharge/model/state';
import { hpLeft, isMech, type Unit } from '../../../../engine/overcharge/model/unit';
import type { Moment, Played } from './played';
import { damageOf, harmsBy } from './sums';

const CHANGES: readonly GameEvent['type'][] = [
  'battleBegan',
  'roundBegan',
  'damaged',
  'mended',
  'destroyed',
  'mounted',
  'heatChanged',
  'scored',
];
const FIELDED: readonly Unit['status'][] = ['waiting', 'present', 'left'];

const both = (figure: (side: Side) => number): [number, number] => [figure(SIDES[0]), figure(SIDES[1])];

/** Keeps the standing of the round being played up to date. */
export function noteStanding(game: Played, { state }: Moment, event: GameEvent): void {
  const isAtStart = event.type === 'unitArrived' && battleOf(state).round === 0;
  if (!isAtStart && !CHANGES.includes(event.type)) return;
  const { round, score } = battleOf(state);
  const mechs = state.units.filter((unit) => isMech(unit) && FIELDED.includes(unit.status));
  const total = (figure: (mech: Unit) => number): [number, number] =>
    both((side) => sum(mechs.filter((mech) => mech.side === side).map(figure)));
  const dealt = both((side) => damageOf(harmsBy(game, side)));
  if (game.standings.at(-1)?.round === round) game.standings.pop();
  game.standings.push({ round, score: [...score], hp: total(hpLeft), heat: total(({ heat }) => heat), dealt });
}
