import type { Dice } from '../../../engine/core/dice';
import { distance, type Hex, hexAt } from '../../../engine/core/hex';
import { footprintAt } from '../../../engine/overcharge/board/footprint';
import { hexesApart } from '../../../engine/overcharge/board/space';
import { asDeployed, deploymentHexes, deployOptions, isFlipped } from '../../../engine/overcharge/flow/deployment';
import type { CommandOf } from '../../../engine/overcharge/model/commands';
import type { DecisionOf } from '../../../engine/overcharge/model/decisions';
import { unitOf } from '../../../engine/overcharge/model/state';
import type { Unit } from '../../../engine/overcharge/model/unit';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import { boardIn, type Scene } from '../../../engine/overcharge/scene';
import { hpRestoredBy, livingPilots, type Repair, repairOptions } from '../../../engine/overcharge/squad/repairs';
import { bestOf } from '../../../sim/choose';

/** Places the units one by one, where `choose` says. If that leaves one of them no room, it is the engine's own placing. */
export function deployBy(
  scene: Scene,
  decision: DecisionOf<'deploy'>,
  choose: (free: Hex[], unit: Unit, placed: readonly Hex[]) => Hex | undefined,
): CommandOf<'deploy'> {
  const hexes: Hex[] = [];
  for (const id of decision.units) {
    const free = deploymentHexes(scene, decision, hexes);
    const hex = free.length > 0 ? choose(free, asDeployed(scene, id), hexes) : undefined;
    if (hex === undefined) return deployOptions(scene, decision)[0] ?? { type: 'deploy', hexes };
    hexes.push(hex);
  }
  return { type: 'deploy', hexes };
}

/** One Blast seldom catches two that are so far apart. */
const SPREAD = 4;

/** Forward, spread out and clear of hazards, with the largest in the middle. With `dice` it varies a little. */
export function suggestDeployment(scene: Scene, decision: DecisionOf<'deploy'>, dice?: Dice): CommandOf<'deploy'> {
  const { columns, rows, hazards } = boardIn(scene);
  const [column, row] = [columns >> 1, rows >> 1];
  const middle = [hexAt(column, row), hexAt(columns - 1 - column, rows - 1 - row)];
  const isTurned = isFlipped(scene, decision.side);
  return deployBy(scene, decision, (free, unit, placed) =>
    bestOf(isTurned ? free.toReversed() : free, (hex) => {
      const room = Math.min(SPREAD, ...placed.map((other) => distance(hex, other)));
      const harms = footprintAt(unit, hex).filter((each) => hazards[each]).length;
      return room - hexesApart([hex], middle) - SPREAD * harms + (dice ? dice.roll(6, 'choice') / 2 : 0);
    }),
  );
}

/** What a repair is worth for each one that it spends, in HP. */
function repairWorth(scene: Scene, repair: Repair): number {
  const { pack, state } = scene;
  const mech = unitOf(state, repair.unit);
  if (repair.type === 'rebuild') {
    const sound = state.members.filter((member) => unitOf(state, member.mech).status === 'absent');
    return sound.length < livingPilots(state).length ? (2 * mech.spec.hp) / repair.by.length : 0;
  }
  if (repair.type === 'repairHp')
    return Math.min(hpRestoredBy(scene, repair.by), mech.damage) * (1 + mech.damage / mech.spec.hp / 2);
  const { weapons } = indexOf(pack);
  const size = weapons.get(mech.gear[repair.slot]?.item ?? '')?.size;
  const isArmed = mech.gear.some(({ item, destroyed }) => !destroyed && weapons.has(item));
  // Gear takes one repair from anyone, so those that restore the most HP are kept for that.
  return (size ? 2 + 2 * size + (isArmed ? 0 : 6) : 3.5) - hpRestoredBy(scene, repair.by) / 100;
}

/** With more battles to come after the next, a repair worth less is kept. */
const WORTH_KEEPING = 4;

/** The next repair to make, or `pass` when the rest are better kept. */
export function suggestRepair(scene: Scene): Repair | CommandOf<'pass'> {
  const { battles, battleResults } = scene.state;
  const least = battles.length - battleResults.length > 1 ? WORTH_KEEPING : 0;
  const best = bestOf(repairOptions(scene), (repair) => repairWorth(scene, repair));
  return best && repairWorth(scene, best) > least ? best : { type: 'pass' };
}
