import { create } from 'zustand';
import { assemble, missingItems } from '../../../../engine/ironsprue/build/assemble';
import type { Side } from '../../../../engine/core/sides';
import type { Build } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Location } from '../../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { entryName } from '../../words/pack/fieldNames';
import { listed } from '../../../../saves/words';
import { customItemsOf } from '../../files/customItems';
import { standardPack } from '../../files/standardPack';
import type { Position } from './trials/lane';
import type { Carried } from '../../words/pack/carriers';
import type { RangeAction } from './trials/drills';

export interface GroupedBuild {
  group: string;
  build: Build;
}

export interface Candidate extends GroupedBuild {
  key: string;
}

const PINNED = 'pinned';
export const STANDARD = 'standard';

interface RangeSettings {
  position: Position;
  action: RangeAction;
  part: Location;
  /** The range is turned round: the edited build and the second are the targets, and `target` attacks them. */
  turned: boolean;
  /** A candidate's key; null for a twin of the edited build, and undefined until one is chosen. */
  target: string | null | undefined;
  /** The key of the build to compare with. */
  second: string | null;
  /** The edited build as it once was. */
  pinned: Build | null;
  /** The key of the charted row, for the edited build and the second. */
  charted: [string | null, string | null];
  /** The part that the workshop has asked to compare, until the bench has opened on it. */
  requested: Carried | null;
}

/** Kept while the page is open, so that a part can be changed on another tab and tried in the same position. */
export const useRange = create<RangeSettings>(() => ({
  position: {
    distance: 4,
    cover: 'none',
    height: 'level',
    locked: false,
    moved: false,
    ability: false,
    targetAbility: false,
  },
  action: 'fire',
  part: 'core',
  turned: false,
  target: undefined,
  second: null,
  pinned: null,
  charted: [null, null],
  requested: null,
}));

export const setRange = (change: Partial<RangeSettings>): void => useRange.setState(change);

export const setPosition = (change: Partial<Position>): void =>
  useRange.setState(({ position }) => ({ position: { ...position, ...change } }));

export const chart = (side: Side, row: string): void =>
  useRange.setState(({ charted, turned }) => ({
    charted: side === 0 || turned ? [row, charted[1]] : [charted[0], row],
  }));

export const pin = (build: Build): void =>
  useRange.setState(({ charted }) => ({ pinned: build, second: PINNED, charted: [charted[0], null] }));

/** The builds that can be chosen, each with a key that outlasts edits to its parts and to other rosters. */
export function candidatesOf(pack: Pack, others: readonly GroupedBuild[], pinned: Build | null): Candidate[] {
  const keyed = others.map((other, index) => {
    const twins = others
      .slice(0, index)
      .filter(({ group, build }) => group === other.group && build.name === other.build.name);
    return { ...other, key: JSON.stringify([other.group, other.build.name, twins.length]) };
  });
  if (!pinned || missingItems(pack, pinned).length > 0) return keyed;
  return [{ key: PINNED, group: 'Pinned', build: pinned }, ...keyed];
}

export const isStandardBuild = (build: Build): boolean => missingItems(standardPack, build).length === 0;

/**
 * The edited build as the standard pack has it, or else why there is no such thing. A kit with a new part stands
 * beside the standard kit of its name.
 */
export function underStandard(pack: Pack, build: Build, foe: Build): Candidate | string {
  if (pack === standardPack) return 'This is the standard pack, so there is nothing to compare.';
  const before = isStandardBuild(build) ? build : standardPack.kits.find(({ name }) => name === build.name);
  if (before && isStandardBuild(foe)) return { key: STANDARD, group: 'Standard pack', build: before };
  const [mech, remedy] = before ? [foe, 'Choose another opponent.'] : [build, 'Choose a build under Compare with.'];
  const added = customItemsOf(pack, [mech]).map((item) => entryName(pack, item));
  return `There is no comparison with the standard pack, which lacks ${mech.name}’s ${listed(added)}. ${remedy}`;
}

/** Until one is chosen it is the first medium mech listed that the standard pack knows, which stays the same while the edited build changes. */
export function targetAmong(
  pack: Pack,
  candidates: readonly Candidate[],
  key: RangeSettings['target'],
): Candidate | undefined {
  if (key !== undefined) return candidates.find((candidate) => candidate.key === key);
  const known = candidates.filter((candidate) => candidate.key !== PINNED && isStandardBuild(candidate.build));
  return known.find((candidate) => assemble(pack, candidate.build).parts.core.class === 'medium') ?? known[0];
}
