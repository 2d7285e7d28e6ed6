import type { Refusal } from '../../../../engine/core/refusal';
import { buildFaults } from '../../../../engine/ironsprue/build/legality';
import { ordersOf } from '../../../../engine/ironsprue/flow/actions';
import { actionRefusal } from '../../../../engine/ironsprue/flow/options';
import { whileCharging } from '../../../../engine/ironsprue/mech/abilities';
import { evasion, reactorCap } from '../../../../engine/ironsprue/mech/stats';
import { attackModifier, bladesOf } from '../../../../engine/ironsprue/melee/pool';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import { ACTION_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Condition } from '../../../../engine/ironsprue/model/terms';
import { hitOdds } from '../../../../engine/ironsprue/odds/hitOdds';
import { attackDieChance } from '../../../../engine/ironsprue/odds/melee';
import type { Location } from '../../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { attackConditions } from '../../../../engine/ironsprue/shot/conditions';
import { gunOf } from '../../../../engine/ironsprue/shot/weapons';
import { standardPack } from '../../files/standardPack';
import { ammoName } from '../../words/labels';
import type { Figures } from './figures';
import {
  type Drill,
  drillRefusal,
  drillsOf,
  heatOf,
  isRanged,
  planOf,
  RANGE_ACTIONS,
  type RangeAction,
  trialFor,
} from './trials/drills';
import type { Job } from './trials/jobs';
import { SHOOTER, stageLane, TARGET, type Trial } from './trials/lane';

/** One drill of one build: what is known at once, and the jobs that give the rest. */
export interface AttackRow {
  /** The same for the same mounts and ammunition, in any build and for Fire and Aimed Shot alike. */
  key: string;
  label: string;
  action: RangeAction;
  drill: Drill;
  scene: Scene;
  refusal: Refusal | null;
  /** The chance of each hit die or attack die, weapon by weapon. */
  hits: number[];
  /** What each of those dice adds to its d20, and what it must reach. */
  rolls: { name: string; modifier: number; evasion: number }[];
  conditions: Condition[];
  heat: number;
  outcome: Job<'outcome'> | null;
  kills: Job<'kills'> | null;
  curve: Job<'curve'> | null;
}

export interface AttackSheet {
  trial: Trial;
  scene: Scene;
  /** The attacker. */
  mech: Mech;
  /** The build on trial: the attacker, or the target if the range is turned round. */
  subject: Mech;
  turned: boolean;
  faults: readonly Refusal[];
  rows: AttackRow[];
}

function describe(scene: Scene, drill: Drill): Pick<AttackRow, 'key' | 'label' | 'hits' | 'rolls' | 'conditions'> {
  const [mech, foe] = [mechOf(scene.state, SHOOTER), mechOf(scene.state, TARGET)];
  if (!isRanged(drill)) {
    const fighting = drill.type === 'charge' ? whileCharging(scene) : scene;
    const blades = bladesOf(fighting, mech);
    return {
      key: drill.type,
      label: `${ACTION_NAMES[drill.type]}: ${blades.map(({ name }) => name).join(' + ')}`,
      hits: blades.map((blade) => attackDieChance(fighting, mech, foe, blade)),
      rolls: blades.map((blade) => ({
        name: blade.name,
        modifier: attackModifier(mech, blade),
        evasion: evasion(foe),
      })),
      conditions: attackConditions(fighting, mech, foe, false),
    };
  }
  const [orders, attack] = [ordersOf(drill), planOf(scene, drill)];
  const names = orders.map(({ weapon, ammo }) => {
    const { item, load } = gunOf(mech, weapon);
    return ammo === 'standard' ? item.name : `${item.name}, ${ammoName(ammo, load)}`;
  });
  const conditions = attack.volleys.flatMap((volley) => volley.conditions);
  return {
    key: orders.map(({ weapon, ammo }) => `${weapon} ${ammo}`).join(),
    label: names.join(' + '),
    hits: hitOdds(scene, attack).map(({ each }) => each),
    rolls: attack.volleys.map(({ name, accuracy, evasion }) => ({ name, modifier: accuracy, evasion })),
    conditions: [...new Map(conditions.map((one) => [`${one.source} ${one.name}`, one])).values()],
  };
}

/** Every attack of `asked.build` on `asked.target`, or, if `turned`, of the target on the build. */
export function sheetOf(pack: Pack, asked: Trial, part: Location, turned = false): AttackSheet {
  const chosen = turned ? { ...asked, build: asked.target, target: asked.build } : asked;
  const lane = stageLane(pack, chosen);
  const standard = pack === standardPack;
  const rows = RANGE_ACTIONS.flatMap((action) =>
    drillsOf(lane, action, part).map((drill): AttackRow => {
      const trial = trialFor(chosen, drill);
      const scene = trial === chosen ? lane : stageLane(pack, trial);
      const refusal = drillRefusal(scene, drill);
      // A Charge's dice are those of the hex where it ends.
      const charging = trial.distance > 1 && !isRanged(drill);
      return {
        ...describe(charging ? stageLane(pack, { ...trial, distance: 1, moved: true }) : scene, drill),
        action,
        drill,
        scene,
        refusal,
        heat: heatOf(scene, drill),
        outcome: refusal ? null : { kind: 'outcome', trial, drill, standard },
        kills: refusal ? null : { kind: 'kills', trial, drill, standard },
        curve: isRanged(drill) ? { kind: 'curve', trial: { ...trial, distance: 1 }, drill, standard } : null,
      };
    }),
  );
  return {
    trial: chosen,
    scene: lane,
    mech: mechOf(lane.state, SHOOTER),
    subject: mechOf(lane.state, turned ? TARGET : SHOOTER),
    turned,
    faults: buildFaults(pack, asked.build),
    rows,
  };
}

/** A sheet as the screen shows it: one action's rows, and the one that is charted. */
export interface ShownAttacks {
  sheet: AttackSheet;
  rows: AttackRow[];
  row: AttackRow | undefined;
  /** Why there are no rows. */
  lack: Refusal | null;
}

/** Until a row is chosen, it is the one called `like`, or else the first that is legal. */
export function shownOf(sheet: AttackSheet, action: RangeAction, charted: string | null, like?: string): ShownAttacks {
  const rows = sheet.rows.filter((row) => row.action === action);
  const row =
    rows.find(({ key }) => key === charted) ??
    rows.find(({ label }) => label === like) ??
    rows.find(({ refusal }) => !refusal) ??
    rows[0];
  return { sheet, rows, row, lack: row ? null : actionRefusal(sheet.scene, action) };
}

/** The other build's attack of the same name, or else from the same mounts, unless it is refused. */
export function twinOf({ key, label }: AttackRow, against: ShownAttacks | undefined): AttackRow | undefined {
  const twin =
    against?.rows.find((other) => other.label === label && other.key === key) ??
    against?.rows.find((other) => other.label === label) ??
    against?.rows.find((other) => other.key === key);
  return twin?.refusal ? undefined : twin;
}

/** Whether every figure of the rows in view is known, and the same for both builds. */
export function haveSameFigures(one: ShownAttacks, other: ShownAttacks, figures: Figures): boolean {
  const jobsIn = ({ rows }: ShownAttacks): Job[] =>
    rows.flatMap(({ outcome, kills, curve }) => [outcome, kills, curve].flatMap((job) => job ?? []));
  const figuresIn = (shown: ShownAttacks): string =>
    JSON.stringify([
      reactorCap(shown.sheet.mech),
      shown.rows.map(({ hits, heat }) => [hits, heat]),
      jobsIn(shown).map(figures.of),
    ]);
  return jobsIn(one).every(figures.of) && figuresIn(one) === figuresIn(other);
}

/** The charted rows first, then the rest of those in view, and last the other actions' kills. */
export function jobsOf(shown: readonly ShownAttacks[]): Job[] {
  const inView = shown.flatMap(({ rows }) => rows);
  return [
    ...shown.map(({ row }) => row?.outcome),
    ...inView.map(({ outcome }) => outcome),
    ...shown.flatMap(({ row }) => [row?.curve, row?.kills]),
    ...inView.flatMap(({ kills, curve }) => [kills, curve]),
    ...shown.flatMap(({ sheet }) => sheet.rows.map(({ kills }) => kills)),
  ].flatMap((job) => job ?? []);
}
