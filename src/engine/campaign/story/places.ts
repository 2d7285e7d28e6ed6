import { present } from '../../core/inconsistency';
import { memoByIdentity } from '../../core/memo';
import type { Approach, Battle, Ending, Mission, Operation, StoryScene } from '../operation/operation';
import { itemOf } from '../pack/pack';
import type { Scene } from '../scene';

/** Anything of an operation that an ID can lead to. */
export type Place =
  | { kind: 'mission'; mission: Mission }
  | { kind: 'scene'; mission: Mission; scene: StoryScene }
  | { kind: 'battle'; mission: Mission; battle: Battle }
  | { kind: 'ending'; ending: Ending };

export const placesOf = memoByIdentity(
  ({ missions, endings }: Operation): ReadonlyMap<string, Place> =>
    new Map<string, Place>([
      ...missions.flatMap((mission): [string, Place][] => [
        [mission.id, { kind: 'mission', mission }],
        ...mission.scenes.map((scene): [string, Place] => [scene.id, { kind: 'scene', mission, scene }]),
        ...mission.battles.map((battle): [string, Place] => [battle.id, { kind: 'battle', mission, battle }]),
      ]),
      ...endings.map((ending): [string, Place] => [ending.id, { kind: 'ending', ending }]),
    ]),
);

export const operationIn = ({ pack, state }: Scene): Operation =>
  itemOf(pack, 'operations', present(state.operation, 'operation'));

export const placeIn = (scene: Scene, id: string | null | undefined): Place | undefined =>
  typeof id === 'string' && scene.state.operation !== null ? placesOf(operationIn(scene)).get(id) : undefined;

/** The operation's mission that was last briefed. */
export function missionIn(scene: Scene): Mission | undefined {
  const place = placeIn(scene, scene.state.briefing?.id);
  return place?.kind === 'mission' ? place.mission : undefined;
}

/** All that the present scene has, open or not. */
export function approachesIn(scene: Scene): Approach[] {
  const place = placeIn(scene, scene.state.scene?.id);
  return place?.kind === 'scene' ? place.scene.approaches : [];
}

export const approachIn = (scene: Scene, id: string): Approach | undefined =>
  approachesIn(scene).find((approach) => approach.id === id);
