import { COLUMNS, distance, type Hex, hexAt, ROWS } from '../../../engine/core/hex';
import { terrainAt } from '../../../engine/ironsprue/board/map';
import type { Dice } from '../../../engine/core/dice';
import type { Answer } from '../../../engine/ironsprue/flow/commands';
import { freeDeploymentHexes, mechsToPlace } from '../../../engine/ironsprue/flow/deployment';
import type { CommandOf } from '../../../engine/ironsprue/model/commands';
import type { Decision } from '../../../engine/ironsprue/model/decisions';
import { isAlive, teamOf } from '../../../engine/ironsprue/model/lookup';
import { present } from '../../../engine/core/inconsistency';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { reachOf } from '../../../engine/ironsprue/movement/reach';
import { boardIn, type Scene } from '../../../engine/ironsprue/scene';
import { randomAnswer } from './random';
import { playsForScore } from '../../../engine/ironsprue/battle/goals';
import { goalHexes } from '../../../engine/ironsprue/battle/areas';

const CENTRE = hexAt(COLUMNS / 2, ROWS / 2);
const SPACING = 4;

/** I2. A sound place to start: a short walk from the zones, or a battle's goal, and the middle, and not on top of a teammate. */
export function suggestedPlacement(scene: Scene, mech: Mech): CommandOf<'place'> {
  const board = boardIn(scene);
  const places = playsForScore(scene.state) ? board.zones : [goalHexes(scene)];
  const goals = places.length > 0 ? places.map(([centre]) => centre ?? CENTRE) : [CENTRE];
  const walks = goals.map((goal) => reachOf(scene, mech, 99, goal));
  const allies = teamOf(scene.state, mech.side).filter(isAlive);
  const drawback = (hex: Hex): number =>
    Math.min(...walks.map((walk) => walk.get(hex)?.cost ?? 99)) +
    distance(hex, CENTRE) / 2 +
    (terrainAt(board, hex) === 'slag' ? 99 : 0) +
    2 * Math.max(0, ...allies.map((ally) => SPACING - distance(ally.hex, hex)));
  const [hex] = freeDeploymentHexes(scene, mech.side).sort((a, b) => drawback(a) - drawback(b));
  return { type: 'place', mech: mech.id, hex: present(hex, 'room to deploy') };
}

/** Fills in a decision that comes before the first round, and gives null for any other. */
export function setupAnswer(scene: Scene, decision: Decision, dice: Dice): Answer | null {
  if (decision.kind === 'team' || decision.kind === 'end') return randomAnswer(scene, decision, dice);
  if (decision.kind !== 'placement') return null;
  return suggestedPlacement(scene, present(mechsToPlace(scene.state)[0], 'mech to place'));
}
