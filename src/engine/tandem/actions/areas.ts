import type { Square } from '../../core/square';
import type { Action } from '../model/commands';
import type { Unit } from '../model/unit';
import { landingRound } from '../orders/call';
import { circleOn, isLine, shapeOf } from '../orders/shapes';
import type { Order } from '../pack/catalogue';
import { indexOf } from '../pack/lookup';
import { boardIn, type Scene } from '../scene';

/** What an Action lays on the board. */
export interface Area {
  squares: Square[];
  effect: Order['effect'] | 'spare';
  /** Its heading changes what it covers. */
  turns: boolean;
  /** The damage of a strike, or of a turn ended in a fire, or what a drone repairs. */
  dice: string | null;
  /** T30. The round that it lands in, or null for at once. */
  round: number | null;
}

/** T19, T20, T24, T29. Null for an Action that lays nothing. It need not be legal. */
export function areaOf(scene: Scene, unit: Unit, action: Action): Area | null {
  const { orders, modules } = indexOf(scene.pack);
  const [board, burn] = [boardIn(scene), scene.pack.numbers.fire.damage];
  const plain = { turns: false, dice: null, round: null };
  if (action.type === 'callSpare') return { ...plain, squares: [action.square], effect: 'spare' };
  if (action.type === 'callOrder' || action.type === 'putDownCover') {
    const order = orders.get(action.type === 'callOrder' ? action.order : (unit.carrying ?? ''));
    if (!order) return null;
    const { effect } = order;
    const squares = shapeOf(board, order, action.square, action.heading);
    const dice = 'dice' in order ? order.dice : effect === 'fire' ? burn : null;
    return { squares, effect, turns: isLine(order), dice, round: landingRound(scene, order) };
  }
  const module = 'module' in action ? modules.get(action.module) : undefined;
  if (module?.effect === 'selfDestruct')
    return { ...plain, squares: circleOn(board, unit.square, module.radius), effect: 'strike', dice: module.dice };
  if (module?.effect === 'firebomb' && action.type === 'firebomb')
    return { ...plain, squares: circleOn(board, action.square, module.radius), effect: 'fire', dice: burn };
  return null;
}
