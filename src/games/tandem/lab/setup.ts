import { useStore } from 'zustand';
import { TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { gamesTyped } from '../../../store/lab/lab';
import { latestOf } from '../../../store/lab/packs';
import type { StoredPack } from '../../../store/packs/packStore';
import { useRosters } from '../bench/rosters';
import { packFormat } from '../files/packFormat';
import { standardPack } from '../files/standardPack';
import { type Batch, type Entrant, entrantOf, type Mode, usualMaps } from '../trials/batch';
import { isForCareers, isInDuels } from '../trials/edits';
import { packStore, useChosenPack, withPlayablePack } from '../workshop/packs';
import { type LabSetup, useSetup, USUAL_GAMES } from './form';
import type { LabRequest } from './open';
import { lab } from './run';

/** The batch that the form asks for, with its packs and rosters as they now stand in the workshop and on the bench. */
function batchOf(
  setup: LabSetup,
  chosen: Pack,
  stored: readonly StoredPack<Pack>[],
  benched: readonly Entrant[],
): Batch {
  const { kind, crews, bots, maps, games, seed } = setup;
  const pack = latestOf(stored, setup.pack ?? chosen);
  const packs = kind === 'packs' ? { pack: latestOf(stored, setup.before), against: pack } : { pack };
  const mode = kind === 'rosters' ? 'duel' : setup.mode;
  const usual = mode === 'duel' ? usualMaps(packs.pack, pack) : [];
  const latest = (entrant: Entrant | null): Entrant | null =>
    entrant && entrantOf(benched.find(({ name }) => name === entrant.name) ?? entrant, pack.numbers.duel.crews);
  return {
    ...packs,
    mode,
    maps: usual.filter((id) => maps?.includes(id) ?? true),
    level: mode === 'duel' ? setup.level : 0,
    crews,
    rosters: kind === 'rosters' ? [latest(setup.rosters[0]), latest(setup.rosters[1])] : [null, null],
    bots: [{ name: bots[0] }, { name: bots[1] }],
    games: gamesTyped(games),
    seed,
  };
}

const rostersIn = ({ rosters }: { rosters: readonly { roster: Entrant }[] }): Entrant[] =>
  rosters.map(({ roster }) => roster);

export const useBatch = (): Batch =>
  batchOf(useSetup(), useChosenPack(), useStore(packStore.shelf).packs, rostersIn(useRosters()));

/** Asks about the barred pack, and runs the form only if the standard rules are accepted. */
export const askThenRun = (): void =>
  withPlayablePack((pack) =>
    lab.run(batchOf(useSetup.getState(), pack, packStore.shelf.getState().packs, rostersIn(useRosters.getState()))),
  );

/** The number of games follows the mode, unless another has been typed. */
export const chooseMode = (mode: Mode): void =>
  useSetup.setState((was) => ({ mode, games: was.games === USUAL_GAMES[was.mode] ? USUAL_GAMES[mode] : was.games }));

function asked(request: LabRequest): Partial<LabSetup> {
  const { pack } = request;
  const careers = { mode: 'career', games: USUAL_GAMES.career } as const;
  if (request.kind === 'rosters') return request;
  if (request.kind === 'map') {
    return pack.maps.find(({ id }) => id === request.map)?.use === 'mission' ? careers : { maps: [request.map] };
  }
  const edits = packFormat.changes(standardPack, pack);
  if (edits.length > 0 && edits.every((edit) => isForCareers(pack, edit))) return { kind: 'packs', ...careers };
  // The lowest level at which every change to duels can show.
  const inDuels = edits.filter((edit) => isInDuels(pack, TOP_LEVEL, edit));
  let level = 0;
  while (!inDuels.every((edit) => isInDuels(pack, level, edit))) level++;
  return { kind: 'packs', level };
}

/** Fills in the form for another screen, and runs it. */
export function takeRequest(request: LabRequest): void {
  const { pack } = request;
  useSetup.setState({ ...useSetup.getInitialState(), pack, ...asked(request) });
  lab.run(batchOf(useSetup.getState(), pack, [], []), request.kind === 'map' ? 'Board' : undefined);
}
