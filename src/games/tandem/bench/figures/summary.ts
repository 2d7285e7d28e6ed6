import { sum } from '../../../../engine/core/sum';
import { oddsByDistance } from '../../../../engine/tandem/odds/range';
import { type Seat, SEATS } from '../../../../engine/tandem/pack/terms';
import type { CrewOnBench } from '../benchStore';
import { specOf, targetSpec } from '../specs';

/** Adjacent, and then near, middling and far. */
export const DISTANCES = [1, 3, 6, 10, 16];

export interface CrewSummary {
  metal: number;
  heat: number;
  move: number;
  /** At each of the `DISTANCES`, the mean damage of the seat's best weapon, averaged over the pack's chassis. */
  damage: Record<Seat, number[]>;
}

/** Null if the pack lacks the crew's chassis. */
export function summaryOf(onBench: CrewOnBench, rolled: number): CrewSummary | null {
  const { pack } = onBench;
  const spec = specOf(onBench, rolled);
  if (!spec) return null;
  const targets = pack.chassis.map((chassis) => oddsByDistance(pack, spec, targetSpec(pack, chassis)));
  const best = (seat: Seat, squares: number): number =>
    sum(
      targets.map((weapons) =>
        Math.max(
          0,
          ...weapons.map(({ weapon, odds }) => (weapon.seat === seat ? (odds[squares - 1]?.meanDamage ?? 0) : 0)),
        ),
      ),
    ) / targets.length;
  const [pilot = [], operator = []] = SEATS.map((seat) => DISTANCES.map((squares) => best(seat, squares)));
  return { metal: spec.metal, heat: spec.heat, move: spec.move, damage: { pilot, operator } };
}
