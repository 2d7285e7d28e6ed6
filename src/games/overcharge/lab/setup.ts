import type { Pack } from '../../../engine/overcharge/pack/pack';
import { type Asked, createLabForm, mapsChosen } from '../../../store/lab/form';
import { shelf } from '../bench/rosters';
import type { BotName } from '../bots/names';
import { standardPack } from '../files/standardPack';
import { type Batch, type Entrant, usualMaps } from '../trials/batch';
import { modeToCompare } from '../trials/comparison';
import { packStore } from '../workshop/packs';
import { type LabSetup, useSetup, USUAL_GAMES } from './form';
import type { LabRequest } from './open';
import { lab } from './run';

function batchOf(setup: LabSetup, asked: Asked<Pack, BotName, Entrant>): Batch {
  const { mode } = setup;
  const [first, second] = asked.rosters.map((roster) => roster && { name: roster.name, builds: roster.builds });
  return mode === 'duel'
    ? {
        ...asked,
        mode,
        rosters: [first ?? null, second ?? null],
        maps: mapsChosen(setup, usualMaps(asked.pack, asked.against)),
      }
    : { ...asked, mode, rosters: [first ?? null, null], maps: [] };
}

function setupFor(request: LabRequest): Partial<LabSetup> {
  if (request.kind === 'map') return { maps: [request.map] };
  if (request.kind === 'rosters') return request;
  const mode = modeToCompare(standardPack, request.pack);
  return { kind: 'packs', mode, games: USUAL_GAMES[mode] };
}

export const { useForm, takeRequest } = createLabForm({
  ...{ useSetup, packStore, lab, batchOf, setupFor },
  useRosters: shelf.useRosters,
  entered: (roster: Entrant) => roster,
  usualGames: USUAL_GAMES,
});
