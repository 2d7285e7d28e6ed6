import { present } from '../../core/inconsistency';
import { MOST_MECHS } from '../../ironsprue/battle/setup';
import type { GameMap } from '../../ironsprue/board/mapSchema';
import { assemble } from '../../ironsprue/build/assemble';
import type { Pack as TablePack } from '../../ironsprue/pack/pack';
import type { Plan, PlannedMech } from '../model/terms';
import type { Battle, Operation, Twist } from '../operation/operation';
import type { Pack } from '../pack/pack';
import { heldWith } from '../reserves/held';
import type { Scene } from '../scene';
import { allHold, pilotMeant } from '../story/conditions';
import { missionIn, operationIn } from '../story/places';
import { fillIn, pageOf } from '../story/text';

/** The pack of a battle's own save. */
export const tableFor = ({ table }: Pack, map: GameMap): TablePack => ({ ...table, maps: [map] });

export const mapNamed = (pack: Pack, operation: Operation, id: string): GameMap | undefined =>
  [...operation.maps, ...pack.table.maps].find((map) => map.id === id);

const without = (ids: readonly string[], gone: string): string[] =>
  ids.filter((_, place) => place !== ids.lastIndexOf(gone));

/** No side is left empty, or grows past its limit. */
function twisted(battle: Battle, twist: Twist): Battle {
  const { map = battle.map, goal = battle.goal, rounds = battle.rounds, end = battle.end } = twist;
  const { deployment = battle.deployment, enemyDeployment = battle.enemyDeployment } = twist;
  const { reinforcement = battle.reinforcement } = twist;
  const left = [...twist.remove.reduce(without, battle.enemies), ...twist.add].slice(0, MOST_MECHS);
  const enemies = left.length > 0 ? left : battle.enemies.slice(0, 1);
  return { ...battle, map, goal, rounds, end, deployment, enemyDeployment, reinforcement, enemies };
}

/** Mechs of one kind are numbered. The story's damage never takes a Core's last point. */
function fielded(pack: Pack, operation: Operation, ids: readonly string[], twists: readonly Twist[]): PlannedMech[] {
  return ids.map((id, place) => {
    const mech = present(
      operation.mechs.find((each) => each.id === id),
      `mech "${id}" in the operation`,
    );
    const { parts } = assemble(pack.table, mech.build);
    const damage: NonNullable<PlannedMech['wear']>['damage'] = {};
    for (const { mech: struck, part, amount } of twists.flatMap((twist) => twist.damage)) {
      const most = parts[part].durability - Number(part === 'core');
      if (struck === id) damage[part] = Math.min(most, (damage[part] ?? 0) + amount);
    }
    const number = ids.slice(0, place + 1).filter((other) => other === id).length;
    const isOneOfMany = ids.indexOf(id) !== ids.lastIndexOf(id);
    return {
      ...mech,
      build: isOneOfMany ? { ...mech.build, name: `${mech.build.name.slice(0, 58)} ${number}` } : mech.build,
      ...(Object.keys(damage).length > 0 && { wear: { damage, criticals: [], loadUses: {} } }),
    };
  });
}

/** A battle under these twists. If its named mech has been taken away, the enemy's first stands in. */
export function fieldOf(
  pack: Pack,
  operation: Operation,
  written: Battle,
  twists: readonly Twist[],
): Omit<Plan, 'id' | 'title' | 'text' | 'twists'> {
  const { map, goal, rounds, end, deployment, enemyDeployment, reinforcement, enemy, enemies } = twists.reduce(
    twisted,
    written,
  );
  const [late] = fielded(pack, operation, reinforcement ? [reinforcement.mech] : [], []);
  const allies = twists.flatMap((twist) => twist.allies).slice(0, MOST_MECHS);
  return {
    map: present(mapNamed(pack, operation, map), `map "${map}" in the operation`),
    end: end ?? 'bottom',
    rounds: rounds ?? pack.numbers.mission.battleRounds,
    goal: goal.kind === 'destroy' ? { kind: 'destroy', mech: Math.max(0, enemies.indexOf(goal.mech)) } : goal,
    ...(deployment && { deployment }),
    allies: fielded(pack, operation, allies, twists),
    enemy: {
      name: enemy,
      mechs: fielded(pack, operation, enemies, twists),
      ...(enemyDeployment && { deployment: enemyDeployment }),
      ...(late && reinforcement && { reinforcement: { build: late.build, round: reinforcement.round } }),
    },
  };
}

/** N26. An operation's battle, as the story so far has changed it. */
export function planOf(scene: Scene, battle: Battle): Plan {
  const twists = battle.twists.filter((twist) => allHold(scene, twist.if));
  return {
    ...pageOf(scene, battle),
    twists: twists.map((twist) => fillIn(scene, twist.text, pilotMeant(scene, twist.if))),
    ...fieldOf(scene.pack, operationIn(scene), battle, twists),
  };
}

/** N24. */
export const hasScouted = ({ state }: Scene): boolean => heldWith(state, 'scouting').length > 0;

/** N24. The mission's battles still to come, as they stand now. Without Scouting there are none. */
export function scoutedBattles(scene: Scene): Plan[] {
  const battles = hasScouted(scene) ? (missionIn(scene)?.battles ?? []) : [];
  return battles
    .filter(({ id }) => !scene.state.battles.some((fought) => fought.id === id))
    .map((battle) => planOf(scene, battle));
}
