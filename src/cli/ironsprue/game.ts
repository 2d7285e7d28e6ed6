import firstRelease from '../../../rules/ironsprue/first-release.json' with { type: 'json' };
import type { GameMap } from '../../engine/ironsprue/board/mapSchema';
import { rosterFaults } from '../../engine/ironsprue/build/legality';
import { packFormat } from '../../games/ironsprue/files/packFormat';
import type { Pack } from '../../engine/ironsprue/pack/pack';
import { mapBar, whyUnplayable, withHazards } from '../../engine/ironsprue/pack/playableMaps';
import type { Ironsprue } from '../../engine/ironsprue/types';
import { customUses } from '../../games/ironsprue/files/customItems';
import { readMapFile, readRosterFile, readSoundPack } from '../../games/ironsprue/files/read';
import type { Roster } from '../../games/ironsprue/files/roster';
import { describeUse, rosterUnder } from '../../games/ironsprue/files/rosterUnder';
import { standardPack } from '../../games/ironsprue/files/standardPack';
import { ironsprueDuels } from '../../games/ironsprue/trials/duels';
import { ironsprueTunable } from '../../games/ironsprue/trials/tunable';
import { ironsprueTrials } from '../../games/ironsprue/trials/trials';
import { ironsprueReporter } from '../../games/ironsprue/words/playtests/reporter';
import { BadFile } from '../../saves/badFile';
import { isUniqueId } from '../../saves/uniqueId';
import { counted } from '../../saves/words';
import type { DuelGame, FileSummary } from '../cliGame';
import { refuseDraft } from '../refuseDraft';

/** A roster is sound only if it may be fielded, by the same verdict as the bench's and the engine's. */
function rosterSummary(roster: Roster, pack: Pack): FileSummary {
  const { name, mechs } = rosterUnder(pack, roster);
  refuseDraft(rosterFaults(pack, mechs));
  const names = mechs.map((mech) => mech.name);
  const uses = customUses(pack, roster);
  const custom = uses.map((use) => describeUse(pack, use));
  return {
    facts: { name, mechs: names, ...(custom.length > 0 && { custom }) },
    words: `${name}, with ${names.join(', ')}${custom.length > 0 ? `. Custom: ${custom.join('; ')}` : ''}`,
    advice: uses
      .filter(({ id, recorded }) => !recorded && !isUniqueId(id))
      .map(({ id }) => `The roster does not say which pack "${id}" is from. It is taken to be that of ${pack.name}.`),
  };
}

function mapSummary(map: GameMap, pack: Pack): FileSummary {
  const [bar, hazard] = [mapBar(pack, map), whyUnplayable(withHazards(pack), map)];
  if (bar) throw new BadFile(bar);
  const { id, name, zones } = map;
  return {
    facts: { id, name, zones: zones.length },
    words: `${name}, with ${counted(zones.length, 'zone')}`,
    advice: hazard ? [hazard] : [],
  };
}

function packSummary(pack: Pack): FileSummary {
  const { id, name, maps, pilots } = pack;
  return {
    facts: { id, name, maps: maps.map((map) => map.id), pilots: pilots.length },
    words: `${name}, with ${counted(maps.length, 'map')} and ${counted(pilots.length, 'pilot')}`,
    advice: packFormat.advice(pack).map(({ message }) => message),
  };
}

export const ironsprueCli: DuelGame<Ironsprue> = {
  ...ironsprueReporter,
  standardPack,
  shippedPacks: [firstRelease],
  trials: ironsprueTrials,
  duels: ironsprueDuels,
  tunable: ironsprueTunable,
  readPack: readSoundPack,
  packSummary,
  readDesign(file) {
    const { value, ignored } = file.kind === 'map' ? readMapFile(file) : readRosterFile(file);
    return { ignored, summary: (pack) => ('mechs' in value ? rosterSummary(value, pack) : mapSummary(value, pack)) };
  },
  standing: ({ players, score, results }) => ({ players: players.map(({ name }) => name), score, results }),
};
