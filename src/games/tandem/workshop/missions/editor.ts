import type { BattlePlan, Mission } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { placeIn } from '../../../../store/packs/items';
import { tabStore } from '../../../../store/tabStore';

/** A force or a crate, by its place in its battle. */
export interface Piece {
  list: 'forces' | 'crates';
  place: number;
}

interface MissionEditor {
  /** The ID of the open mission. */
  mission: string | null;
  /** Null while its story is open. */
  battle: number | null;
  /** The piece that a click on an empty square moves there. */
  picked: Piece | null;
  /** What the next click puts on the map: an enemy by its ID, or else a crate. */
  adding: { enemy: string | null } | null;
}

export const useMissionEditor = tabStore<MissionEditor>('tandem mission', {
  mission: null,
  battle: 0,
  picked: null,
  adding: null,
});

export const openMission = (mission: string, battle: number | null): void =>
  useMissionEditor.setState({ mission, battle, picked: null, adding: null });

export interface OpenMission {
  mission: Mission;
  battle: BattlePlan;
  /** Their places in the pack and in the mission. */
  place: number;
  number: number;
}

/** The first mission and its last battle stand in for any that the pack does not have. */
export function openIn({ missions }: Pack, editor: MissionEditor): OpenMission | null {
  const place = placeIn(missions, editor.mission);
  const mission = missions[place];
  const number = Math.min(editor.battle ?? 0, (mission?.battles.length ?? 0) - 1);
  const battle = mission?.battles[number];
  return mission && battle ? { mission, battle, place, number } : null;
}
