import { TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { type Asked, createLabForm, mapsChosen } from '../../../store/lab/form';
import { useRosters } from '../bench/rosters';
import type { BotName } from '../bots/names';
import { ruleChanges } from '../../../sim/changes';
import { packFormat } from '../files/packFormat';
import { standardPack } from '../files/standardPack';
import { type Batch, type Entrant, entrantOf, usualMaps } from '../trials/batch';
import { isForCareers, isInDuels } from '../trials/edits';
import { packStore } from '../workshop/packs';
import { type LabSetup, useSetup, USUAL_GAMES } from './form';
import type { LabRequest } from './open';
import { lab } from './run';

function batchOf(setup: LabSetup, asked: Asked<Pack, BotName, Entrant>): Batch {
  const {
    pack,
    against = pack,
    rosters: [first, second],
  } = asked;
  const mode = setup.kind === 'rosters' ? 'duel' : setup.mode;
  const { crews } = against.numbers.duel;
  return {
    ...asked,
    mode,
    maps: mode === 'duel' ? mapsChosen(setup, usualMaps(pack, against)) : [],
    level: mode === 'duel' ? setup.level : 0,
    crews: setup.crews,
    rosters: mode === 'duel' ? [first && entrantOf(first, crews), second && entrantOf(second, crews)] : [null, null],
  };
}

function setupFor(request: LabRequest): Partial<LabSetup> {
  const { pack } = request;
  const careers = { mode: 'career', games: USUAL_GAMES.career } as const;
  if (request.kind === 'rosters') return request;
  if (request.kind === 'map') {
    return pack.maps.find(({ id }) => id === request.map)?.use === 'mission' ? careers : { maps: [request.map] };
  }
  const edits = ruleChanges(packFormat, standardPack, pack);
  if (edits.length > 0 && edits.every((edit) => isForCareers(pack, edit))) return { kind: 'packs', ...careers };
  // The lowest level at which every change to duels can show.
  const inDuels = edits.filter((edit) => isInDuels(pack, TOP_LEVEL, edit));
  let level = 0;
  while (!inDuels.every((edit) => isInDuels(pack, level, edit))) level++;
  return { kind: 'packs', level };
}

const parts = { useSetup, packStore, useRosters, lab, usualGames: USUAL_GAMES, batchOf, setupFor };

export const { useForm, takeRequest } = createLabForm({ ...parts, entered: (roster: Entrant) => roster });
