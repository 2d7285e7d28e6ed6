import { squareName } from '../../../../engine/core/squareName';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import { forceName, squareOf } from '../../../../engine/tandem/pack/missionFaults';
import type { BattlePlan, Mission } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import {
  fieldChanges,
  type PackChange,
  placings,
  restoring,
  STORIES,
  storyChanges,
  type Versions,
} from '../../../../saves/packs/changes';
import { type BasePack, itemsIn } from '../../../../saves/packs/values';
import { sameContents } from '../../../../saves/sameContents';
import { counted } from '../../../../saves/words';
import { goalText } from '../items';
import { packNames } from './packNames';

interface Packs {
  before: Pack;
  after: Pack;
}

/** Such as "target, round 3". Empty for an enemy who is there from the start. */
export const forceNotes = ({ role, round, crews = 0 }: BattlePlan['forces'][number]): string =>
  [role !== 'enemy' && role, round > 1 && `round ${round}`, crews > 2 && `${crews} crews`].filter(Boolean).join(', ');

function forceText(pack: Pack, force: BattlePlan['forces'][number]): string {
  const notes = forceNotes(force);
  return `${forceName(pack, force)}${notes && ` (${notes})`}`;
}

function crateText(pack: Pack, crate: BattlePlan['crates'][number]): string {
  const order = indexOf(pack).orders.get(crate.order ?? '');
  return `a crate at ${squareName(squareOf(crate))}${order ? ` (${order.name})` : ''}`;
}

function battleChanges(packs: Packs, versions: Versions<BattlePlan>, label: string): PackChange[] {
  const { was, is } = versions;
  const plain = ({ name, map, rounds }: BattlePlan): object => ({ name, map, rounds });
  const phrases = {
    goal: () => `${goalText(was.goal).slice(0, -1)} → ${goalText(is.goal).slice(0, -1)}`,
    text: () => 'story rewritten',
    forces: () => placings(packs, was.forces, is.forces, forceText),
    crates: () => placings(packs, was.crates, is.crates, crateText),
  };
  return [
    ...fieldChanges(
      { ...packs, names: packNames },
      { ...versions, was: plain(was), is: plain(is) },
      (path) => `${label}: ${packNames.field(path)}`,
    ),
    ...(['goal', 'text', 'forces', 'crates'] as const).flatMap((key) =>
      sameContents(was[key], is[key])
        ? []
        : { text: `${label}: ${phrases[key]()}`, revert: restoring(versions, [key]) },
    ),
  ];
}

export function missionChanges(packs: Packs, versions: Versions<Mission>): PackChange[] {
  const { was, is, locate } = versions;
  const renamed = { text: `Mission ${was.name}: Name → ${is.name}`, revert: restoring(versions, ['name']) };
  const resized = {
    text: `${is.name}: ${counted(was.battles.length, 'battle')} → ${is.battles.length}`,
    revert: restoring(versions, ['battles']),
  };
  const inBattles = (): PackChange[] =>
    is.battles.flatMap((battle, place) =>
      battleChanges(
        packs,
        { was: was.battles[place] ?? battle, is: battle, locate: (draft) => [...locate(draft), 'battles', place] },
        `${is.name}, battle ${place + 1}`,
      ),
    );
  return [
    ...(was.name === is.name ? [] : [renamed]),
    ...storyChanges(versions, is.name, STORIES),
    ...(was.battles.length === is.battles.length ? inBattles() : [resized]),
  ];
}

/** A career plays its missions in order, so another order is a change. */
export function missionOrderChanges({ before, after }: Packs): PackChange[] {
  const placeOf = ({ id }: { id: string }): number => before.missions.findIndex((mission) => mission.id === id);
  const isOld = (mission: { id: string }): boolean => placeOf(mission) >= 0;
  const places = after.missions.filter(isOld).map(placeOf);
  if (places.every((place, at) => place >= (places[at - 1] ?? 0))) return [];
  const revert = (draft: BasePack): void => {
    const missions = itemsIn(draft, 'missions');
    const sorted = missions.filter(isOld).sort((a, b) => placeOf(a) - placeOf(b));
    missions.splice(0, missions.length, ...missions.map((mission) => (isOld(mission) && sorted.shift()) || mission));
  };
  return [{ text: `Order of the missions: ${after.missions.map(({ name }) => name).join(', ')}`, revert }];
}
