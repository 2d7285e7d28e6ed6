import type { Pack } from '../../engine/tandem/pack/pack';
import { packFormat } from '../../games/tandem/files/packFormat';
import { mapBar } from '../../engine/tandem/pack/playableMaps';
import type { Tandem } from '../../engine/tandem/types';
import { readMapFile, readRosterFile, readSoundPack } from '../../games/tandem/files/read';
import { type Roster, rosterFaults } from '../../games/tandem/files/roster';
import { standardPack } from '../../games/tandem/files/standardPack';
import { tandemDuels } from '../../games/tandem/trials/duels';
import { tandemTunable } from '../../games/tandem/trials/tunable';
import { tandemTrials } from '../../games/tandem/trials/trials';
import { tandemReporter } from '../../games/tandem/words/playtests/reporter';
import { totalScore } from '../../games/tandem/words/progress';
import { counted } from '../../saves/words';
import type { DuelGame, FileSummary } from '../cliGame';
import { mapSummary } from '../mapSummary';
import { refuseDraft } from '../refuseDraft';

function rosterSummary(roster: Roster, pack: Pack): FileSummary {
  refuseDraft(rosterFaults(pack, roster));
  const { name, level, crews } = roster;
  return {
    facts: { name, level, crews: crews.map(({ pilot }) => pilot.name) },
    words: `${name}, for Tandem, with ${counted(crews.length, 'crew')} at level ${level}`,
  };
}

function packSummary(pack: Pack): FileSummary {
  const { id, name, maps, missions } = pack;
  return {
    facts: { id, name, maps: maps.map((map) => map.id), missions: missions.length },
    words: `${name}, for Tandem, with ${counted(maps.length, 'map')} and ${counted(missions.length, 'mission')}`,
    advice: packFormat.advice(pack).map(({ message }) => message),
  };
}

export const tandemCli: DuelGame<Tandem> = {
  ...tandemReporter,
  standardPack,
  trials: tandemTrials,
  duels: tandemDuels,
  tunable: tandemTunable,
  readPack: readSoundPack,
  packSummary,
  readDesign(file) {
    const { value, ignored } = file.kind === 'map' ? readMapFile(file) : readRosterFile(file);
    return {
      ignored,
      summary: (pack) =>
        'crews' in value ? rosterSummary(value, pack) : mapSummary(value, mapBar(pack, value), 'Tandem', 'squares'),
    };
  },
  standing: (state) => ({
    players: state.players.map(({ name }) => name),
    score: totalScore(state),
    results: state.mode === 'duel' ? state.duelResults : state.missionResults,
  }),
};
