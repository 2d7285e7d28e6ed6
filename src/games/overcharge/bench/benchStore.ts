import type { Pack } from '../../../engine/overcharge/pack/pack';
import { type Build, LEAST_PILOTS, type Squad } from '../../../engine/overcharge/pack/squad';
import { plainLinks } from '../../../saves/plainLinks';
import { createBench } from '../../../store/rosters/bench';
import { createSharing } from '../../../store/rosters/sharing';
import { readRosterFile, type Roster, rosterOf } from '../files/roster';
import { ROSTER_MARK } from '../files/rosterMark';
import { filledTo, renamed, withBareFrame } from './bareBuilds';
import { shelf } from './rosters';

export const bench = createBench<Roster, object>(shelf, { initial: {} });

export const sharing = createSharing(shelf, {
  ...plainLinks(ROSTER_MARK),
  benchAddress: '#/overcharge/bench',
  read: readRosterFile,
  receive: bench.receiveRoster,
});

/** What a view of one build is given. */
export interface OnBench {
  pack: Pack;
  build: Build;
}

export const bareRoster = (pack: Pack): Roster =>
  rosterOf('My squad', filledTo(pack, [], Math.max(LEAST_PILOTS, pack.numbers.duel.squad)));

export const readyRoster = (pack: Pack, { name, builds }: Squad): Roster =>
  rosterOf(name, filledTo(pack, builds, LEAST_PILOTS));

function starterOf(pack: Pack): Roster {
  const [first] = pack.squads;
  return first ? { ...readyRoster(pack, first), name: 'My squad' } : bareRoster(pack);
}

export const openBench = (pack: Pack): Promise<void> => bench.openBench(() => starterOf(pack));
export const deleteRoster = (pack: Pack): void => bench.deleteRoster(() => starterOf(pack));
export const renameRoster = (name: string): void => bench.editRoster(() => ({ name, run: 'name' }));

/** The keystrokes of a name are one step to undo. */
export function changeBuild(pack: Pack, build: Build): void {
  bench.editRoster(({ builds }, place) => {
    const before = builds[place];
    const run = build.name === before?.name ? (build.pilot.name === before.pilot.name ? undefined : 'pilot') : 'mech';
    return { builds: builds.with(place, before ? renamed(pack, builds, before, build) : build), run };
  });
}

export const addBuild = (pack: Pack): void =>
  bench.editRoster(({ builds }) => ({ builds: withBareFrame(pack, builds), place: builds.length }));

export const removeBuild = (): void =>
  bench.editRoster(({ builds }, place) =>
    builds.length > LEAST_PILOTS ? { builds: builds.toSpliced(place, 1), place: Math.max(0, place - 1) } : {},
  );
