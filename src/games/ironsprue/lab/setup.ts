import type { Bot, BotName } from '../bots/names';
import type { Side } from '../../../engine/core/sides';
import { isFilled } from '../../../engine/ironsprue/build/assemble';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { carriedIn, kitsWith } from '../words/pack/carriers';
import { packChanges } from '../words/packChanges';
import { standardPack } from '../files/standardPack';
import { type Batch, type Entrant, sharedMaps, usualMaps } from '../trials/batch';
import { resolveRoster } from '../bench/itemOrigins';
import { type StoredRoster, useRosters } from '../bench/rosters';
import { packStore, useChosenPack, withPlayablePack } from '../workshop/packs';
import { type LabSetup, useSetup } from './form';
import type { LabRequest } from './open';
import { lab } from './run';
import type { StoredPack } from '../../../store/packs/packStore';
import { useStore } from 'zustand';
import { gamesTyped } from '../../../store/lab/lab';
import { latestOf } from '../../../store/lab/packs';

export const KITS_NAME = 'The four kits';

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
    games: gamesTyped(games),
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
  const pack = latestOf(packs, setup.pack ?? chosen);
  const rosters = setup.rosters.map((roster) => {
    const now = stored.find((each) => each.roster.name === roster?.name);
    const worn = now && resolveRoster(pack, now.roster);
    return worn?.mechs.every(isFilled) ? { name: worn.name, mechs: worn.mechs } : roster;
  });
  return batchOf({ ...setup, before: latestOf(packs, setup.before), rosters }, pack);
}

export const useBatch = (): Batch =>
  latestBatch(useSetup(), useChosenPack(), useStore(packStore.shelf).packs, useRosters().rosters);

/** Asks about the barred pack, and runs the form only if the standard rules are accepted. */
export const askThenRun = (): void =>
  withPlayablePack((pack) =>
    lab.run(latestBatch(useSetup.getState(), pack, packStore.shelf.getState().packs, useRosters.getState().rosters)),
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
  lab.run(batchOf(useSetup.getState(), pack), request.kind === 'map' ? 'Board' : undefined);
}
