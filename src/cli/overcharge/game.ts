import type { Pack } from '../../engine/overcharge/pack/pack';
import { packFormat } from '../../games/overcharge/files/packFormat';
import { mapBar } from '../../engine/overcharge/pack/playableMaps';
import type { Overcharge } from '../../engine/overcharge/types';
import { readMapFile, readSoundPack } from '../../games/overcharge/files/read';
import { readRosterFile, type Roster, rosterFaults } from '../../games/overcharge/files/roster';
import { standardPack } from '../../games/overcharge/files/standardPack';
import { overchargeDuels } from '../../games/overcharge/trials/duels';
import { overchargeTunable } from '../../games/overcharge/trials/tunable';
import { overchargeTrials } from '../../games/overcharge/trials/trials';
import { overchargeReporter } from '../../games/overcharge/words/playtests/reporter';
import { totalScore } from '../../games/overcharge/words/progress';
import { counted } from '../../saves/words';
import type { DuelGame, FileSummary } from '../cliGame';
import { mapSummary } from '../mapSummary';
import { refuseDraft } from '../refuseDraft';

function rosterSummary({ name, builds }: Roster, pack: Pack): FileSummary {
  refuseDraft(rosterFaults(pack, { builds }));
  return {
    facts: { name, mechs: builds.map((build) => build.name) },
    words: `${name}, for Overcharge, with ${counted(builds.length, 'mech')}`,
  };
}

export const overchargeCli: DuelGame<Overcharge> = {
  ...overchargeReporter,
  standardPack,
  trials: overchargeTrials,
  duels: overchargeDuels,
  tunable: overchargeTunable,
  readPack: readSoundPack,
  packSummary: (pack) => ({
    facts: { id: pack.id, name: pack.name, maps: pack.maps.map(({ id }) => id), battles: pack.battles.length },
    words: `${pack.name}, for Overcharge, with ${counted(pack.maps.length, 'map')} and ${counted(pack.battles.length, 'battle')}`,
    advice: packFormat.advice(pack).map(({ message }) => message),
  }),
  readDesign(file) {
    if (file.kind === 'map') {
      const { value: map, ignored } = readMapFile(file);
      return { ignored, summary: (pack) => mapSummary(map, mapBar(pack, map), 'Overcharge', 'hexes') };
    }
    const { value: roster, ignored } = readRosterFile(file);
    return { ignored, summary: (pack) => rosterSummary(roster, pack) };
  },
  standing: (state) => ({
    players: state.players.map(({ name }) => name),
    score: totalScore(state),
    results: state.mode === 'duel' ? state.duelResults : state.battleResults,
  }),
};
