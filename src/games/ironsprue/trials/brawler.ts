import { anyOf, type Dice } from '../../../engine/core/dice';
import { inWedge } from '../../../engine/core/cone';
import { COLUMNS, distance, hexAt, neighbours, ROWS } from '../../../engine/core/hex';
import { heightAt } from '../../../engine/ironsprue/board/map';
import type { Answer } from '../../../engine/ironsprue/flow/commands';
import { nearestEnemies } from '../../../engine/ironsprue/flow/options';
import type { Command } from '../../../engine/ironsprue/model/commands';
import { activeMech, playerOf } from '../../../engine/ironsprue/model/lookup';
import { present } from '../../../engine/core/inconsistency';
import { type Side, SIDES } from '../../../engine/core/sides';
import { ROSTER_SIZE } from '../../../engine/ironsprue/pack/build';
import { boardIn, type Scene } from '../../../engine/ironsprue/scene';
import { refusalOf } from '../../../engine/ironsprue/perform';
import { anyOrNone, oneIn } from '../../../sim/choose';

const CENTRE = hexAt(COLUMNS / 2, ROWS / 2);
const CONCEDES_ONCE_IN = 2000;

/** How much likelier than the rest a kind of command is. These are the ones that lead to the rarer decisions. */
const APPETITE: Partial<Record<Answer['type'], number>> = {
  move: 2,
  fire: 3,
  barrage: 3,
  prepare: 4,
  melee: 3,
  charge: 3,
  stand: 4,
  backupFire: 2,
};

/** How far a command stays from the fight. */
function shyness(scene: Scene, command: Answer): number {
  if (command.type === 'place') return distance(command.hex, CENTRE);
  if (command.type !== 'move' && command.type !== 'overwatch') return 0;
  const mech = activeMech(scene.state);
  const { hex } = present(nearestEnemies(scene, mech)[0], 'enemy');
  if (command.type === 'move') return distance(command.route.at(-1) ?? mech.hex, hex);
  return Number(!inWedge(mech.hex, command.aim, hex)) + Number(heightAt(boardIn(scene), hex) !== command.level);
}

/** A command that is never among the options but may be legal: a detour, or a change of load. */
function varied({ pack, state }: Scene, side: Side, command: Answer, dice: Dice): Answer {
  if (command.type === 'move') {
    const end = present(command.route.at(-1), 'route');
    return { ...command, route: [...command.route, anyOf(neighbours(end), dice)] };
  }
  if (command.type !== 'pickTeam') return command;
  const [mech, weapon] = [dice.roll(ROSTER_SIZE, 'choice') - 1, anyOf(['rightHand', 'leftHand'] as const, dice)];
  const loads = pack.loads.filter((load) => load.weapon === playerOf(state, side).roster[mech]?.[weapon]);
  return { ...command, loads: [{ mech, weapon, load: anyOrNone(loads, dice)?.id ?? null }] };
}

/** A random legal command that leans toward contact, so that reactions and melee come up. Any option may be chosen. */
export function brawlerCommand(scene: Scene, side: Side, options: readonly Answer[], dice: Dice): Command {
  if (oneIn(CONCEDES_ONCE_IN, dice)) {
    return { type: 'concede', side: anyOf(SIDES, dice), scope: anyOf(['game', 'match'] as const, dice) };
  }
  const types = [...new Set(options.map(({ type }) => type))];
  const weighted = types.flatMap((each) => new Array<Answer['type']>(APPETITE[each] ?? 1).fill(each));
  const type = anyOf(weighted, dice);
  const ofType = options.filter((option) => option.type === type);
  const drawn = Array.from({ length: type === 'place' ? 40 : 4 }, () => anyOf(ofType, dice));
  const boldest = drawn.reduce((best, option) => (shyness(scene, option) < shyness(scene, best) ? option : best));
  const variation = oneIn(3, dice) ? varied(scene, side, boldest, dice) : boldest;
  return variation !== boldest && refusalOf(scene, variation) ? boldest : variation;
}
