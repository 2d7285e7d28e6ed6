import { DIRECTIONS, distance, type Hex, offsetBetween, shifted } from '../../../../engine/core/hex';
import { footprintOf } from '../../../../engine/overcharge/board/footprint';
import { unitAt } from '../../../../engine/overcharge/board/space';
import { deployRefusal } from '../../../../engine/overcharge/flow/deployment';
import type { Grab } from '../../../../ui/board/useDrag';
import { angleBetween } from '../../../../ui/feel/scatter';
import { centreOf } from '../../board/layout';
import type { Draft } from '../draft/draft';
import type { TableView } from '../tableView';

/** The hex by which a Line or a Cone is turned: the middle of its far end, if nobody stands there, or else the next nearest. */
export function handleOf({ area, scene }: Draft): Hex | undefined {
  if (!area?.turns) return undefined;
  const free = area.hexes.filter((hex) => hex !== area.hex && !unitAt(scene.state, hex));
  const depth = Math.max(...free.map((hex) => distance(area.hex, hex)));
  const end = free.filter((hex) => distance(area.hex, hex) === depth);
  return end[end.length >> 1];
}

/** O13. The direction of a Line that points at a hex, or of a Cone that opens toward it. */
export function directionTo(start: Hex, hex: Hex, isCone: boolean): number {
  const sixths = angleBetween(centreOf(start), centreOf(hex)) / (Math.PI / 3);
  return (Math.round(sixths - (isCone ? 0.49 : 0)) + DIRECTIONS.length) % DIRECTIONS.length;
}

/** An area is dragged by any of its hexes, and swung round by its handle. */
function areaGrab({ planner }: TableView, draft: Draft): Grab {
  const { area, choice, choices, attack } = draft;
  return (held) => {
    if (!area?.hexes.includes(held)) return null;
    const aim = (hex: Hex, direction: number): void => planner.amend({ choice, hex, direction, target: undefined });
    if (held === handleOf(draft))
      return (to) =>
        to !== area.hex && aim(area.hex, directionTo(area.hex, to, attack?.plan.arm.weapon.area === 'cone'));
    return (to) => {
      const hex = shifted(area.hex, offsetBetween(held, to));
      if (choices?.includes(hex)) aim(hex, area.direction);
    };
  };
}

/** What can be dragged: an area that has been chosen, or a unit that is being deployed, to anywhere that it may begin. */
export function grabOf(view: TableView): Grab | undefined {
  const { scene, decision, draft, plan, planner } = view;
  if (decision?.kind === 'turn' && draft?.area && plan.choice) return areaGrab(view, draft);
  if (decision?.kind !== 'deploy' || !draft?.placing) return undefined;
  const { placing } = draft;
  return (held) => {
    const unit = placing.find((each) => footprintOf(each).includes(held));
    if (!unit) return null;
    return (to) => {
      const hex = shifted(unit.hex, offsetBetween(held, to));
      const places = placing.map((each) => (each === unit ? hex : each.hex));
      if (!deployRefusal(scene, decision, places)) planner.amend({ places, placing: unit.id });
    };
  };
}
