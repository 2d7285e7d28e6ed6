import type { Side } from '../../../engine/core/sides';
import { isFilled } from '../../../engine/ironsprue/build/assemble';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { type Asked, createLabForm } from '../../../store/lab/form';
import { resolveRoster } from '../bench/itemOrigins';
import { type Fieldable, useRosters } from '../bench/rosters';
import type { Bot, BotName } from '../bots/names';
import type { Roster } from '../files/roster';
import { standardPack } from '../files/standardPack';
import { type Batch, type Entrant, sharedMaps, usualMaps } from '../trials/batch';
import { carriedIn, kitsWith } from '../words/pack/carriers';
import { packChanges } from '../words/packChanges';
import { packStore } from '../workshop/packs';
import { type LabSetup, useSetup, USUAL_GAMES } from './form';
import type { LabRequest } from './open';
import { lab } from './run';

export const KITS_NAME = 'The four kits';

/** In a comparison of packs, a roster may stand in for either side's kits. */
export const takesRosters = ({ kind, builds }: Pick<LabSetup, 'kind' | 'builds'>): boolean =>
  kind === 'rosters' || (kind === 'packs' && builds === 'kits');

function batchOf(setup: LabSetup, asked: Asked<Pack, BotName, Fieldable>): Batch {
  const { kind, fielded, builds, budget, maps } = setup;
  const { pack, against, rosters, bots } = asked;
  const bot = ({ name }: { name: BotName }): Bot => (name === 'ace' ? { name, budget: Number(budget) } : { name });
  const entrant = (side: Side): Entrant => ({
    ...(rosters[side] ?? { name: KITS_NAME, mechs: pack.kits }),
    always: fielded,
  });
  const hasRosters = kind === 'rosters' || (takesRosters(setup) && rosters.some(Boolean));
  const inAll = (id: string): boolean => sharedMaps(pack, against).some((map) => map.id === id);
  return {
    ...asked,
    rosters: hasRosters ? [entrant(0), entrant(1)] : builds,
    bots: [bot(bots[0]), bot(bots[1])],
    teams: 'drawn',
    maps: maps?.filter(inAll) ?? usualMaps(pack, against),
  };
}

function entered(roster: Roster, pack: Pack): Fieldable | null {
  const { name, mechs } = resolveRoster(pack, roster);
  return mechs.every(isFilled) ? { name, mechs } : null;
}

/** Whether all that a pack changes is parts and pilots that no kit has, so that the kits would play the same games. */
const missesKits = (pack: Pack): boolean =>
  packChanges(standardPack, pack)
    .map(carriedIn)
    .every((carried) => carried && kitsWith(pack, carried).length === 0);

function setupFor(request: LabRequest): Partial<LabSetup> {
  if (request.kind === 'map') return { maps: [request.map] };
  if (request.kind === 'rosters') return request;
  return { kind: 'packs', builds: missesKits(request.pack) ? 'random' : 'kits' };
}

export const { useForm, takeRequest } = createLabForm({
  ...{ useSetup, packStore, lab, entered, batchOf, setupFor },
  useRosters: () => useRosters(),
  usualGames: USUAL_GAMES,
});
