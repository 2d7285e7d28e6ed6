import { type Refusal, refuse } from '../../core/refusal';
import { OPERATION_PILOTS } from '../company/deal';
import { companyFault } from '../company/legality';
import { levelOptions, spendLevel } from '../company/levels';
import { freshPilot } from '../company/stats';
import type { CommandOf } from '../model/commands';
import { operationFaults } from '../operation/faults';
import { indexOf } from '../pack/pack';
import { gainReserve } from '../reserves/gain';
import { emit, type Play, type Scene } from '../scene';
import { operationIn, placeIn, placesOf } from '../story/places';
import { beginMission } from '../story/travel';
import { beginPlay } from './steps';

type Begin = CommandOf<'beginCampaign'>;

export function beginRefusal({ pack, state }: Scene, { company, pilots, operation: id, trial }: Begin): Refusal | null {
  if (state.phase !== 'unbegun') return refuse('begun', 'N18', 'The campaign has already begun.');
  if (company.trim() === '') return refuse('noName', 'N13', 'The company needs a name.');
  const operation = id === null ? null : indexOf(pack).operations.get(id);
  if (operation === undefined) return refuse('unknownOperation', 'N26', 'The rules pack has no such operation.');
  const [fault] = operation ? operationFaults(pack, operation) : [];
  if (fault) return refuse('badOperation', 'N26', `The operation cannot be played yet. ${fault.message}`);
  if (operation && pilots.length !== OPERATION_PILOTS)
    return refuse('companySize', 'N26', `An operation is for ${OPERATION_PILOTS} pilots.`);
  if (trial) {
    const place = operation && placesOf(operation).get(trial.at);
    if (!place || place.kind === 'ending')
      return refuse('noPlace', 'N26', 'A trial begins at a mission, a scene or a battle of an operation.');
    if (trial.level > pack.numbers.pilot.mostLevel || trial.reserves.some((each) => !indexOf(pack).reserves.has(each)))
      return refuse('badTrial', 'N26', 'A trial needs a level and reserves that the rules pack has.');
  }
  return companyFault(pack, pilots);
}

/** Its pilots spend their levels on what they are best at. */
function beginTrial(play: Play, { at, marks, reserves }: NonNullable<Begin['trial']>): void {
  const place = placeIn(play, at);
  if (!place || place.kind === 'ending') return;
  for (const pilot of play.state.pilots.keys())
    for (let choice; (choice = levelOptions(play, pilot)[0]);) spendLevel(play, choice);
  for (const [mark, value] of Object.entries(marks)) emit(play, { type: 'marked', mark, value });
  beginMission(play, place.mission, operationIn(play).missions.indexOf(place.mission) + 1);
  for (const reserve of reserves) gainReserve(play, reserve);
  if (place.kind !== 'mission') beginPlay(play, at);
}

export function beginCampaign(play: Play, { company, pilots: sheets, operation, death, trial }: Begin): void {
  const level = trial?.level ?? 0;
  const pilots = sheets.map((sheet) => freshPilot(play.pack, sheet, level));
  emit(play, { type: 'campaignBegan', company, pilots, operation, death, level, trial: trial !== undefined });
  if (trial) beginTrial(play, trial);
  else beginMission(play, operation === null ? undefined : operationIn(play).missions[0]);
}
