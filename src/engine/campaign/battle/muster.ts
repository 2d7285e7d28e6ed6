import { COLUMNS, ROWS } from '../../core/hex';
import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { battleRefusal } from '../../ironsprue/battle/begin';
import {
  type Area,
  type BattleMech,
  type BattleSetup,
  type BattleSide,
  MOST_MECHS,
} from '../../ironsprue/battle/setup';
import { boardOf } from '../../ironsprue/board/map';
import type { GameMap } from '../../ironsprue/board/mapSchema';
import { assemble } from '../../ironsprue/build/assemble';
import { MOUNTS } from '../../ironsprue/pack/build';
import type { Build } from '../../ironsprue/pack/buildSchema';
import { CLASSES } from '../../ironsprue/pack/catalogue';
import { mapBar } from '../../ironsprue/pack/playableMaps';
import { corePowerLeft, tuningOf, wearOf } from '../company/stats';
import type { CommandOf } from '../model/commands';
import { pilotOf, standing } from '../model/lookup';
import type { Held, PilotId, Plan, PlannedMech } from '../model/terms';
import type { ReserveEffect } from '../pack/catalogue';
import type { Pack } from '../pack/pack';
import { assignedTo, dropReserve, heldWith, settleReserves } from '../reserves/held';
import { emit, type Play, type Scene } from '../scene';
import { tableFor } from './plan';

export type Ambush = NonNullable<CommandOf<'beginBattle'>['ambush']>;

/** As many uses of anything as a set-up can hold. */
const MOST_USES = 9;

/** N14, N15. */
export const fieldable = ({ state }: Scene): PilotId[] => standing(state).filter((id) => !pilotOf(state, id).wrecked);

/** N12, N15, N17, N23, N24. A pilot's mech as it would take the field now. */
function battleMechOf(scene: Scene, id: PilotId): BattleMech {
  const { pack, state } = scene;
  const pilot = pilotOf(state, id);
  const own = (effect: ReserveEffect): Held[] => assignedTo(state, effect, id);
  const on = (effect: ReserveEffect, mount: (typeof MOUNTS)[number]): number =>
    own(effect).filter(({ assignment }) => assignment.mounts?.includes(mount)).length;
  const uses = (count: number): number => Math.min(MOST_USES, count);
  const stocked = MOUNTS.filter((mount) => on('ammo', mount) > 0);
  return {
    build: pilot.loadout.mech,
    pilotName: pilot.name,
    tuning: tuningOf(pack, pilot.skills),
    wear: wearOf(pack, pilot),
    uses: {
      corePower: uses(corePowerLeft(scene, id)),
      shield: uses(own('deployableShield').length),
      redundantRepair: uses(own('redundantRepair').length),
    },
    ammo: Object.fromEntries(stocked.map((mount) => [mount, uses(on('ammo', mount) * pack.numbers.reserves.ammo)])),
    smartAmmo: MOUNTS.filter((mount) => on('smartAmmo', mount) > 0),
    boostedServos: own('boostedServos').length > 0,
    jumpJets: own('jumpJets').length > 0,
    accuracyBonus: own('accuracyBonus')
      .flatMap(({ assignment }) => assignment.attack ?? [])
      .slice(0, MOST_USES),
  };
}

/** N24. The best that is held. */
export const reinforcementsIn = ({ state }: Scene): Held | undefined =>
  heldWith(state, 'reinforcements').toSorted((a, b) => b.tier - a.tier)[0];

/** N24. */
function reinforcementOf({ table }: Pack, { tier }: Held): Build {
  const kit = table.kits.find((build) => assemble(table, build).parts.core.class === CLASSES[tier - 1]);
  const build = present(kit ?? table.kits[0], 'kit');
  return { ...build, name: `${build.name.slice(0, 53)} Relief` };
}

/** The same area as the other end sees it. */
export const turned = ({ from, to }: Area): Area => ({
  from: [COLUMNS - 1 - to[0], ROWS - 1 - to[1]],
  to: [COLUMNS - 1 - from[0], ROWS - 1 - from[1]],
});

const without = <T extends object, K extends keyof T>(value: T, key: K): Omit<T, K> =>
  Object.fromEntries(Object.entries(value).filter(([other]) => other !== key)) as Omit<T, K>;

/** N24. Each side deploys in its end's rows, and an exit turns with the company's end. */
function ambushed(plan: Plan, { map, end }: Ambush): Plan {
  const { goal } = plan;
  return {
    ...plan,
    map,
    end,
    deployment: undefined,
    enemy: without(plan.enemy, 'deployment'),
    goal: goal.kind === 'reach' && end !== plan.end ? { ...goal, exit: turned(goal.exit) } : goal,
  };
}

const unnamed = (mech: PlannedMech): BattleMech => without(mech, 'id');

/** N19. What a plan comes to with the company as it stands. */
export function setupOf(scene: Scene, written: Plan, ambush?: Ambush): { setup: BattleSetup; map: GameMap } {
  const { pack, state } = scene;
  const { title, map, end, rounds, goal, deployment, allies, enemy } = ambush ? ambushed(written, ambush) : written;
  const has = (effect: ReserveEffect): boolean => heldWith(state, effect).length > 0;
  const help = reinforcementsIn(scene);
  const company: BattleSide = {
    name: state.company,
    mechs: [...fieldable(scene).map((id) => battleMechOf(scene, id)), ...allies.map(unnamed)].slice(0, MOST_MECHS),
    ...(deployment && { deployment }),
    ...(help && { reinforcement: { build: reinforcementOf(pack, help) } }),
    bombardments: Math.min(MOST_USES, heldWith(state, 'bombardment').length),
    slagShielded: has('environmentalShielding') && boardOf(map).terrain.includes('slag'),
    orbitalDrop: has('orbitalDrop'),
    advisor: has('advisor'),
  };
  return { setup: { title, sides: [company, { ...enemy, mechs: enemy.mechs.map(unnamed) }], end, rounds, goal }, map };
}

export function planRefusal(scene: Scene, plan: Plan, ambush?: Ambush): Refusal | null {
  const { setup, map } = setupOf(scene, plan, ambush);
  return battleRefusal(tableFor(scene.pack, map), setup, map.id);
}

/** N24. The battle's own map, and the table's. */
export const ambushMaps = ({ pack, state }: Scene): GameMap[] => {
  const { map } = present(state.plan, 'battle');
  return [map, ...pack.table.maps.filter(({ id }) => id !== map.id)];
};

export function musterRefusal(scene: Scene, ambush?: Ambush): Refusal | null {
  const plan = present(scene.state.plan, 'battle');
  if (!ambush) return planRefusal(scene, plan);
  if (heldWith(scene.state, 'ambush').length === 0)
    return refuse('noAmbush', 'N24', 'Only an Ambush lets the company choose the ground.');
  const isKnown = ambushMaps(scene).some((map) => JSON.stringify(map) === JSON.stringify(ambush.map));
  const fault = !isKnown && mapBar(scene.pack.table, ambush.map);
  return fault ? refuse('badMap', 'N24', fault) : planRefusal(scene, plan, ambush);
}

export function beginBattle(play: Play, { bot, ambush }: CommandOf<'beginBattle'>): void {
  const { state } = play;
  const { setup, map } = setupOf(play, present(state.plan, 'battle'), ambush);
  const [company] = setup.sides;
  settleReserves(play);
  const shieldings = heldWith(state, 'environmentalShielding');
  if (company.slagShielded && shieldings[0] && !shieldings.some(({ assignment }) => assignment.slag))
    emit(play, { type: 'reserveAssigned', key: shieldings[0].key, assignment: { slag: true } });
  const used = [...heldWith(state, 'ambush').slice(0, ambush ? 1 : 0), ...heldWith(state, 'orbitalDrop').slice(0, 1)];
  for (const held of used) dropReserve(play, held, 'spent');
  emit(play, { type: 'battleBegan', number: state.fights + 1, setup, map, pilots: fieldable(play), bot });
}
