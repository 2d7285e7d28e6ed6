import type { Bot, BotName } from '../bots/names';
import type { Side } from '../../../engine/core/sides';
import { isFilled } from '../../../engine/ironsprue/build/assemble';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { carriedIn, kitsWith } from '../words/pack/carriers';
import { packChanges } from '../words/packChanges';
import { standardPack } from '../files/standardPack';
import { type Batch, batchFaults, type Entrant, sharedMaps, usualMaps } from '../trials/batch';
import type { Edition } from '../../../sim/batch';
import { resolveRoster } from '../bench/itemOrigins';
import { type StoredRoster, useRosters } from '../bench/rosters';
import { tabStore } from '../../../store/tabStore';
import { packStore, useChosenPack, withPlayablePack } from '../workshop/packs';
import { type LabSetup, useSetup } from './form';
import type { LabRequest } from './open';
import { useRun } from './run';
import { MOST_LAB_GAMES } from '../../../store/lab/runStore';
import { isPlayable, usePackChoice } from '../../../store/packs/choosing';
import type { StoredPack } from '../../../store/packs/packStore';
import { useStore } from 'zustand';

export const KITS_NAME = 'The four kits';

export type LabTab = 'Changes' | 'Overview' | 'Mechs' | 'Parts' | 'Board' | 'Aims' | 'Games';

/** What is being looked at, kept for the return from a replay. */
export const useLabView = tabStore<{ tab: LabTab; edition: Edition; filter: string; page: number }>('labView', {
  tab: 'Overview',
  edition: 0,
  filter: 'all',
  page: 0,
});

function batchOf(setup: LabSetup, pack: Pack): Batch {
  const { kind, before, rosters, fielded, builds, bots, budget, maps, games, seed } = setup;
  const bot = (name: BotName): Bot => (name === 'ace' ? { name, budget: Number(budget) } : { name });
  const entrant = (side: Side): Entrant => ({
    ...(rosters[side] ?? { name: KITS_NAME, mechs: pack.kits }),
    always: fielded,
  });
  const packs = kind === 'packs' ? { pack: before, against: pack } : { pack };
  const inAll = (id: string): boolean => sharedMaps(packs.pack, pack).some((map) => map.id === id);
  return {
    ...packs,
    rosters: kind === 'rosters' ? [entrant(0), entrant(1)] : builds,
    bots: [bot(bots[0]), bot(bots[1])],
    teams: 'drawn',
    maps: maps?.filter(inAll) ?? usualMaps(packs.pack, packs.against),
    games: 2 * Math.ceil(Number(games) / 2),
    seed,
  };
}

/** The batch that the form asks for, with its packs and rosters as they now stand in the workshop and on the bench. */
function latestBatch(
  setup: LabSetup,
  chosen: Pack,
  packs: readonly StoredPack<Pack>[],
  stored: readonly StoredRoster[],
): Batch {
  const latest = (pack: Pack): Pack => packs.find((each) => each.pack.id === pack.id)?.pack ?? pack;
  const pack = latest(setup.pack ?? chosen);
  const rosters = setup.rosters.map((roster) => {
    const now = stored.find((each) => each.roster.name === roster?.name);
    const worn = now && resolveRoster(pack, now.roster);
    return worn?.mechs.every(isFilled) ? { name: worn.name, mechs: worn.mechs } : roster;
  });
  return batchOf({ ...setup, before: latest(setup.before), rosters }, pack);
}

export const useBatch = (): Batch =>
  latestBatch(useSetup(), useChosenPack(), useStore(packStore.shelf).packs, useRosters().rosters);

/** Whether the form stands on the chosen pack, and that is a draft or missing. */
export function useIsPackBarred(): boolean {
  const [{ pack }, choice] = [useSetup(), usePackChoice(packStore)];
  return !isPlayable(packStore, choice) && (pack === null || pack.id === choice?.id);
}

export const labFaults = (batch: Batch): string[] =>
  batch.games >= 2 && batch.games <= MOST_LAB_GAMES
    ? batchFaults(batch)
    : [`Play 2 to ${MOST_LAB_GAMES.toLocaleString('en-GB')} games.`];

/** Starts a batch, unless it has faults, which the form shows. */
export function runBatch(batch: Batch, tab: LabTab = batch.against ? 'Changes' : 'Overview'): void {
  if (labFaults(batch).length > 0) return;
  useLabView.setState({ tab, edition: batch.against ? 1 : 0, filter: 'all', page: 0 });
  useRun.getState().start(batch);
}

/** Asks about the barred pack, and runs the form only if the standard rules are accepted. */
export const askThenRun = (): void =>
  withPlayablePack((pack) =>
    runBatch(latestBatch(useSetup.getState(), pack, packStore.shelf.getState().packs, useRosters.getState().rosters)),
  );

/** Whether all that a pack changes is parts and pilots that no kit has, so that the kits would play the same games. */
const missesKits = (pack: Pack): boolean =>
  packChanges(standardPack, pack)
    .map(carriedIn)
    .every((carried) => carried && kitsWith(pack, carried).length === 0);

/** Fills in the form for another screen, and runs it. */
export function takeRequest(request: LabRequest): void {
  const { pack } = request;
  const asked: Partial<LabSetup> =
    request.kind === 'map'
      ? { maps: [request.map] }
      : request.kind === 'packs'
        ? { kind: 'packs', builds: missesKits(pack) ? 'random' : 'kits' }
        : { kind: 'rosters', rosters: request.rosters, fielded: request.fielded };
  useSetup.setState({ ...useSetup.getInitialState(), pack, ...asked });
  runBatch(batchOf(useSetup.getState(), pack), request.kind === 'map' ? 'Board' : undefined);
}
