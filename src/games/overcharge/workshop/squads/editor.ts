import { present } from '../../../../engine/core/inconsistency';
import { indexOf } from '../../../../engine/overcharge/pack/lookup';
import { type Build, LEAST_PILOTS } from '../../../../engine/overcharge/pack/squad';
import { uniqueId } from '../../../../saves/uniqueId';
import { freeName } from '../../../../store/freeName';
import { editPack } from '../../../../store/packs/editing';
import { tabStore } from '../../../../store/tabStore';
import { filledTo } from '../../bench/bareBuilds';
import { packEditor } from '../packEditor';
import { editedPack } from '../packs';

/** The ID of the open squad. */
export const useSquadEditor = tabStore<{ squad: string | null }>('overcharge workshop squad', { squad: null });

export const openSquad = (squad: string): void => useSquadEditor.setState({ squad });

/** Adds a squad, and opens it. Too few builds for a duel are made up with bare frames. */
export function addSquad(wanted: string, given: readonly Build[]): void {
  const pack = editedPack();
  const taken = pack.squads.map((each) => each.name);
  const [id, name] = [uniqueId('squad'), freeName(wanted, taken)];
  const builds = filledTo(pack, structuredClone([...given]), Math.max(LEAST_PILOTS, pack.numbers.duel.squad));
  editPack(packEditor, ({ squads }) => void squads.push({ id, name, plan: '', builds }));
  if (indexOf(editedPack()).squads.has(id)) openSquad(id);
}

export function addPilot(place: number): void {
  const pack = editedPack();
  const { builds } = present(pack.squads[place], 'squad');
  const more = filledTo(pack, builds, builds.length + 1);
  editPack(packEditor, ({ squads }) => void Object.assign(squads[place] ?? {}, { builds: more }));
}

export const removePilot = (place: number, number: number): void =>
  editPack(packEditor, ({ squads }) => void squads[place]?.builds.splice(number, 1));
