import { fieldable, turned } from '../../../../engine/campaign/battle/muster';
import type { Plan, PlannedMech } from '../../../../engine/campaign/model/terms';
import type { Scene } from '../../../../engine/campaign/scene';
import { type Area, type Goal, MOST_MECHS } from '../../../../engine/ironsprue/battle/setup';
import type { End } from '../../../../engine/ironsprue/board/ends';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import { freeName } from '../../../../store/freeName';
import { SCENARIOS } from '../../../ironsprue/newMatch/scenario/scenarios';
import type { Recruit } from '../../../ironsprue/newMatch/scenario/setup';
import { pageText, typedOr } from '../draft';

/** A mech on offer. One of an operation's may come with a pilot's name and skills. */
export interface Enlisted extends Recruit {
  extras?: Pick<PlannedMech, 'pilotName' | 'tuning'>;
}

/** A side's places, each with a recruit's key or with nobody. */
export type Places = (string | null)[];

export type AreaName = 'deployment' | 'enemyDeployment' | 'exit';

/** A battle as the GM has set it so far. What is null or missing takes its usual value. */
export interface BattleDraft {
  title: string;
  text: string;
  drawing?: string;
  enemyName: string;
  enemies: Places | null;
  allies: Places;
  reinforcement: string | null;
  arrival: number;
  map: string | null;
  goal: Goal['kind'];
  zone: number | null;
  /** How many must reach the exit. */
  leaving: number;
  rounds: number | null;
  end: End;
  areas: Partial<Record<AreaName, Area>>;
}

export const BLANK_BATTLE: BattleDraft = {
  title: '',
  text: '',
  enemyName: '',
  enemies: null,
  allies: [],
  reinforcement: null,
  arrival: 3,
  map: null,
  goal: 'score',
  zone: null,
  leaving: 2,
  rounds: null,
  end: 'bottom',
  areas: {},
};

export const USUAL_ENEMY = 'The Enemy';
export const usualTitle = ({ name }: GameMap): string => `Battle at ${name}`;

const inPlaces = (keys: Places, recruits: readonly Enlisted[], length: number): (Enlisted | undefined)[] =>
  Array.from({ length }, (_, place) => recruits.find(({ key }) => key === keys[place]));

/** Until the GM chooses, the enemy has as many of the first recruits as the company has mechs. */
export const enemiesIn = (
  scene: Scene,
  { enemies }: BattleDraft,
  recruits: readonly Enlisted[],
): (Enlisted | undefined)[] =>
  inPlaces(
    enemies ?? recruits.slice(0, Math.max(1, fieldable(scene).length)).map(({ key }) => key),
    recruits,
    MOST_MECHS,
  );

/** Allies have the places that the company leaves. */
export const alliesIn = (
  scene: Scene,
  { allies }: BattleDraft,
  recruits: readonly Enlisted[],
): (Enlisted | undefined)[] => inPlaces(allies, recruits, MOST_MECHS - fieldable(scene).length);

/** The second and later of one name are numbered. */
function mechsOf(places: readonly (Enlisted | undefined)[]): PlannedMech[] {
  const mechs: PlannedMech[] = [];
  for (const { build, extras } of places.filter((recruit) => recruit !== undefined)) {
    const taken = mechs.map((other) => other.build.name);
    mechs.push({ ...extras, build: { ...build, name: freeName(build.name, taken) } });
  }
  return mechs;
}

/** A scenario's goal on this map, with what the GM has changed of it. The mech to destroy is the enemy's first. */
function goalOf({ goal: kind, zone, leaving, end, areas }: BattleDraft, map: GameMap): Goal {
  const goal = SCENARIOS[kind].goalOn(map);
  if (goal.kind === 'hold') return zone !== null && zone < map.zones.length ? { ...goal, zone } : goal;
  if (goal.kind !== 'reach') return goal;
  return { ...goal, mechs: leaving, exit: areas.exit ?? (end === 'bottom' ? goal.exit : turned(goal.exit)) };
}

export function planFrom(scene: Scene, draft: BattleDraft, recruits: readonly Enlisted[], map: GameMap): Plan {
  const { drawing, end, areas } = draft;
  const rounds = draft.rounds ?? scene.pack.numbers.mission.battleRounds;
  const enemies = enemiesIn(scene, draft, recruits);
  const late = recruits.find(({ key }) => key === draft.reinforcement);
  const build = late && mechsOf([...enemies, late]).at(-1)?.build;
  return {
    id: null,
    title: typedOr(draft.title, usualTitle(map)),
    text: pageText(draft.text),
    ...(drawing && { drawing }),
    twists: [],
    map,
    end,
    rounds,
    goal: goalOf(draft, map),
    ...(areas.deployment && { deployment: areas.deployment }),
    allies: mechsOf(alliesIn(scene, draft, recruits)),
    enemy: {
      name: typedOr(draft.enemyName, USUAL_ENEMY),
      mechs: mechsOf(enemies),
      ...(areas.enemyDeployment && { deployment: areas.enemyDeployment }),
      ...(build && { reinforcement: { build, round: Math.min(rounds, draft.arrival) } }),
    },
  };
}
