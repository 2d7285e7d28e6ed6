import { columnOf, distance, type Heading, rowOf, type Square, squareAt } from '../../../../engine/core/square';
import { type Area, areaOf } from '../../../../engine/tandem/actions/areas';
import { groundIn } from '../../../../engine/tandem/board/ground';
import { battleOf, unitOf } from '../../../../engine/tandem/model/state';
import { isStanding, type Unit } from '../../../../engine/tandem/model/unit';
import { areaOdds } from '../../../../engine/tandem/odds/odds';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import { boardIn } from '../../../../engine/tandem/scene';
import { percent } from '../../../../saves/words';
import type { Tag } from '../../../../ui/board/Tags';
import type { Grab } from '../../../../ui/board/useDrag';
import { choiceName } from '../../words/choices';
import { unitName } from '../../words/names';
import { landingText } from '../../words/places';
import { isShape } from '../draft/aiming';
import type { Draft } from '../draft/draft';
import { aimAt } from '../intents';
import type { TableView } from '../tableView';

export const areaIn = ({ scene, unit, action }: Draft): Area | null =>
  action && unit !== undefined ? areaOf(scene, unitOf(scene.state, unit), action) : null;

/** The squares that the chosen Order or Firebomb may be aimed at. Empty if that is the whole map. */
export function rangeOf({ scene, unit, action }: Draft): Square[] {
  const { orders, modules } = indexOf(scene.pack);
  const item =
    action?.type === 'callOrder'
      ? orders.get(action.order)
      : action?.type === 'firebomb'
        ? modules.get(action.module)
        : undefined;
  if (!item || !('range' in item) || unit === undefined) return [];
  const [{ squares }, from] = [boardIn(scene), unitOf(scene.state, unit).square];
  const within = squares.filter((square) => distance(from, square) <= item.range);
  return within.length < squares.length ? within : [];
}

function fateOf({ effect, dice }: Area, unit: Unit): string | undefined {
  if (effect === 'smoke') return 'in the smoke';
  if (effect === 'drone') return `repairs ${dice} a round`;
  if (effect === 'fire') return `${dice} if it stays`;
  if (effect !== 'strike' || dice === null) return 'in the way';
  const { kill, meanDamage } = areaOdds(dice, unit);
  const harm = kill === null ? dice : kill > 0 ? `${percent(kill)} kill` : `about ${Math.round(meanDamage)} damage`;
  return unit.drone === null ? harm : `${harm}, and its drone`;
}

/** Names everyone under the draft's shape, and then says what it is and when it lands. */
export function shapeTags(draft: Draft): Tag[] {
  const { scene, choice, refusal } = draft;
  const area = areaIn(draft);
  if (!area || !draft.area || !choice) return [];
  const { pack, state } = scene;
  const { squares, effect, dice, round } = area;
  const side = state.units[draft.unit ?? -1]?.side;
  const harms = effect === 'strike' || effect === 'fire';
  const units = state.units.filter(
    (unit) =>
      isStanding(unit) && squares.includes(unit.square) && !(choice.type === 'selfDestruct' && unit.id === draft.unit),
  );
  const turrets = effect === 'strike' ? groundIn(scene).turrets.filter(({ square }) => squares.includes(square)) : [];
  const topRow = squares.filter((square) => rowOf(square) === rowOf(Math.min(...squares)));
  const when = round === null ? undefined : landingText(round, battleOf(state).round);
  return [
    ...units.map((unit): Tag => {
      const own = harms && unit.side === side;
      const text = `${unitName(state, unit.id)}${own ? ' (your own)' : ''}`;
      return { cell: unit.square, text, detail: refusal ? undefined : fateOf(area, unit), look: own ? 'bad' : 'plain' };
    }),
    ...turrets.map(({ square }): Tag => ({ cell: square, text: 'Turret', detail: 'destroyed' })),
    {
      cell: topRow[topRow.length >> 1] ?? draft.area.square,
      text: `${choiceName(pack, choice)}${harms ? `, ${dice}` : ''}`,
      detail: refusal?.message ?? when,
      look: refusal ? 'bad' : 'signal',
    },
  ];
}

/** The square of a line that lies furthest along its heading, which is its handle for turning. */
export function handleOf({ area }: Draft): Square | undefined {
  if (!area?.turns) return undefined;
  const { square, squares, heading } = area;
  const lineOf = heading === 'east' || heading === 'west' ? rowOf : columnOf;
  const along = squares.filter((each) => each !== square && lineOf(each) === lineOf(square));
  return along.toSorted((a, b) => distance(square, b) - distance(square, a))[0];
}

function headingToward(from: Square, to: Square): Heading | undefined {
  const [right, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  if (from === to) return undefined;
  if (Math.abs(right) >= Math.abs(down)) return right > 0 ? 'east' : 'west';
  return down > 0 ? 'south' : 'north';
}

/** A shape is dragged by any of its squares, which stays under the pointer. A line swings about its end by its handle. */
export function shapeGrab(view: TableView): Grab | undefined {
  const { draft, scene } = view;
  if (!draft?.area || !isShape(draft.choice)) return undefined;
  const { square, squares } = draft.area;
  const { columns, rows } = boardIn(scene);
  const within = (place: number, size: number): number => Math.max(0, Math.min(size - 1, place));
  return (held) => {
    if (held === handleOf(draft)) return (to) => aimAt(view, square, headingToward(square, to));
    if (held !== square && !squares.includes(held)) return null;
    const [right, down] = [columnOf(square) - columnOf(held), rowOf(square) - rowOf(held)];
    return (to) => aimAt(view, squareAt(within(columnOf(to) + right, columns), within(rowOf(to) + down, rows)));
  };
}
