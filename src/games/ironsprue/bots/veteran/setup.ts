import { distance, type Hex } from '../../../../engine/core/hex';
import { heightAt, terrainAt } from '../../../../engine/ironsprue/board/map';
import { areBonded } from '../../../../engine/ironsprue/build/kinship';
import { type Dice, diceSum } from '../../../../engine/core/dice';
import { sum } from '../../../../engine/core/sum';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { freeDeploymentHexes, mechsToPlace } from '../../../../engine/ironsprue/flow/deployment';
import { fieldTeams } from '../../../../engine/ironsprue/flow/fielding';
import { optionsFor } from '../../../../engine/ironsprue/flow/options';
import { nextMechs } from '../../../../engine/ironsprue/flow/rounds';
import { pickRefusal } from '../../../../engine/ironsprue/flow/teams';
import { evasion, hull, speed } from '../../../../engine/ironsprue/mech/stats';
import type { CommandOf } from '../../../../engine/ironsprue/model/commands';
import type { DecisionOf } from '../../../../engine/ironsprue/model/decisions';
import { freshMech } from '../../../../engine/ironsprue/model/fresh';
import { alliesOf, enemiesOf } from '../../../../engine/ironsprue/model/lookup';
import { present } from '../../../../engine/core/inconsistency';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Side } from '../../../../engine/core/sides';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import { gunsOf, profileOf } from '../../../../engine/ironsprue/shot/weapons';
import { Battery } from './battery';
import { armamentOf, typicalDamage } from './firepower';
import type { Judge } from './worth';
import { groundOf } from './zones';
import { isDropping } from '../../../../engine/ironsprue/battle/areas';

/** The option worth most, give or take up to `whim`, so that near equals all get their turn. */
function favourite<T>(options: readonly T[], worthOf: (option: T) => number, whim: number, dice: Dice): T {
  const worths = options.map((option) => worthOf(option) + (whim * dice.roll(1000, 'choice')) / 1000);
  return present(options[worths.indexOf(Math.max(...worths))], 'option');
}

const fielded = ({ pack, state }: Scene, side: Side, team: readonly number[]): Mech[] =>
  fieldTeams(pack, state.players, (at) => (at === side ? team : [])).map((mech, id) => freshMech({ id, ...mech }));

/** How hard a mech hits, times how long it lasts and how soon it gets there. An Ability or a Bond adds a tenth. */
export function strength(scene: Scene, mech: Mech, team: readonly Mech[]): number {
  const toughness = hull(mech) * (mech.spec.parts.core.armor + evasion(mech));
  const bonded = team.some((ally) => areBonded(mech.spec.pilot, ally.spec.pilot));
  const help = 1 + (Number(mech.abilityThrough !== null) + Number(bonded)) / 10;
  return help * Math.sqrt(armamentOf(scene, mech).firepower * toughness * (5 + speed(mech, scene.pack.numbers)));
}

/** J2. Gives each gun the load that does most, where the team stays legal. */
function withBestLoads(scene: Scene, side: Side, pick: CommandOf<'pickTeam'>): CommandOf<'pickTeam'> {
  let best = pick;
  for (const mech of fielded(scene, side, pick.team)) {
    for (const gun of gunsOf(mech)) {
      const damageWith = (load: typeof gun.load): number => {
        const { shots, accuracy, pen, damage } = profileOf({ ...gun, load }, 'load');
        return shots * typicalDamage(scene, accuracy + mech.spec.pilot.gunnery, pen, diceSum(damage));
      };
      const upgrades = scene.pack.loads
        .filter((load) => load.weapon === gun.item.id && damageWith(load) > damageWith(gun.load))
        .sort((a, b) => damageWith(b) - damageWith(a))
        .map(({ id }) => ({
          ...best,
          loads: [...best.loads, { mech: mech.rosterPlace, weapon: gun.mount, load: id }],
        }));
      best = upgrades.find((upgrade) => !pickRefusal(scene, side, upgrade)) ?? best;
    }
  }
  return best;
}

/** I1, J2. */
export function pickTeam(scene: Scene, decision: DecisionOf<'team' | 'swap'>, dice: Dice): Answer {
  const picks = optionsFor(scene, decision)
    .filter((option) => option.type === 'pickTeam')
    .filter(({ loads }) => loads.length === 0);
  const worthOf = ({ team }: CommandOf<'pickTeam'>): number =>
    sum(fielded(scene, decision.side, team).map((mech, _, all) => strength(scene, mech, all)));
  const pick = favourite(picks, worthOf, Math.max(...picks.map(worthOf)) / 10, dice);
  return decision.kind === 'swap' ? withBestLoads(scene, decision.side, pick) : pick;
}

/** L2. A mech that drops keeps so many hexes from each enemy, unless the ground pays for less. */
const BERTH = 8;

/** I2. The slowest mech goes first, and gets the nearest zone. Each starts near a partner and off slag. */
export function place(scene: Judge, side: Side, dice: Dice): Answer {
  const { numbers } = scene.pack;
  const board = boardIn(scene);
  const mech = present(mechsToPlace(scene.state).sort((a, b) => speed(a, numbers) - speed(b, numbers))[0], 'mech');
  const zones = groundOf(scene, mech);
  const allies = alliesOf(scene.state, mech);
  const enemies = isDropping(scene.state, side) ? enemiesOf(scene.state, mech) : [];
  const worthOf = (hex: Hex): number =>
    zones.at(hex) -
    0.1 * sum(enemies.map((enemy) => Math.max(0, BERTH - distance(enemy.hex, hex)))) +
    0.02 * heightAt(board, hex) -
    0.004 * sum(allies.map((ally) => distance(ally.hex, hex))) -
    (terrainAt(board, hex) === 'slag' ? 1 : 0);
  return {
    type: 'place',
    mech: mech.id,
    hex: favourite(freeDeploymentHexes(scene, side), worthOf, scene.weights.whim, dice),
  };
}

/** K. The mech that is most in the thick of it goes first. */
export function nextToAct(judge: Judge, dice: Dice): Answer {
  const exchanged = (a: Mech, b: Mech): number => new Battery(judge, a, b).worth(a.hex, b.hex, false);
  const urgency = (mech: Mech): number =>
    sum(enemiesOf(judge.state, mech).map((foe) => exchanged(mech, foe) + (foe.acted ? 0 : exchanged(foe, mech))));
  return { type: 'activate', mech: favourite(nextMechs(judge), urgency, 0.01, dice).id };
}
