import { create } from 'zustand';
import { assemble, missingItems } from '../../engine/build/assemble';
import type { Side } from '../../engine/model/terms';
import type { Build, Location } from '../../engine/pack/build';
import type { Pack } from '../../engine/pack/pack';
import { standardPack } from '../../saves/standardPack';
import type { Discipline } from '../../sim/range/drills';
import type { Position } from '../../sim/range/lane';

export interface Listed {
  group: string;
  build: Build;
}

export interface Candidate extends Listed {
  key: string;
}

const PINNED = 'pinned';
export const STANDARD = 'standard';

interface RangeSettings {
  position: Position;
  discipline: Discipline;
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
  discipline: 'fire',
  part: 'core',
  turned: false,
  target: undefined,
  second: null,
  pinned: null,
  charted: [null, null],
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
export function candidatesOf(pack: Pack, others: readonly Listed[], pinned: Build | null): Candidate[] {
  const listed = others.map((other, index) => {
    const twins = others
      .slice(0, index)
      .filter(({ group, build }) => group === other.group && build.name === other.build.name);
    return { ...other, key: JSON.stringify([other.group, other.build.name, twins.length]) };
  });
  if (!pinned || missingItems(pack, pinned).length > 0) return listed;
  return [{ key: PINNED, group: 'Pinned', build: pinned }, ...listed];
}

/** The edited build as the standard pack has it, if that is another pack and has all the parts of both mechs. */
export function underStandard(pack: Pack, build: Build, foe: Build): Candidate[] {
  const known = [build, foe].every((each) => missingItems(standardPack, each).length === 0);
  return pack !== standardPack && known ? [{ key: STANDARD, group: 'Standard pack', build }] : [];
}

/** Until one is chosen it is the first medium mech listed, which stays the same while the edited build changes. */
export function targetAmong(
  pack: Pack,
  candidates: readonly Candidate[],
  key: RangeSettings['target'],
): Candidate | undefined {
  if (key !== undefined) return candidates.find((candidate) => candidate.key === key);
  return candidates.find(
    (candidate) => candidate.key !== PINNED && assemble(pack, candidate.build).parts.core.class === 'medium',
  );
}
