import { ironsprueRules } from '../engine/ironsprue/rules';
import type { Ironsprue } from '../engine/ironsprue/types';
import { Command } from 'commander';
import type { GameMap } from '../engine/ironsprue/board/mapSchema';
import { rosterFaults } from '../engine/ironsprue/build/legality';
import { packAdvice } from '../engine/ironsprue/build/packAdvice';
import type { Pack } from '../engine/ironsprue/pack/pack';
import { mapBar, whyUnplayable, withHazards } from '../engine/ironsprue/pack/playableMaps';
import { counted } from '../saves/words';
import type { Backup } from '../saves/backup';
import { BadFile } from '../saves/badFile';
import { customUses } from '../games/ironsprue/files/customItems';
import type { Match } from '../saves/match';
import { prospectOf } from '../engine/core/prospect';
import { FILE_KINDS, readAs, readFile, ShardFile, type UserFile } from '../saves/readFile';
import type { Roster } from '../games/ironsprue/files/roster';
import { describeUse, rosterUnder } from '../games/ironsprue/files/rosterUnder';
import { standardPack } from '../games/ironsprue/files/standardPack';
import { isUniqueId } from '../saves/uniqueId';
import { readShard, type Shard } from '../sim/shard';
import { tellIgnored } from './fromFile';
import { readBytes } from './readBytes';
import { asJson, printable, type Terminal } from './terminal';

interface Summary {
  facts: Record<string, unknown>;
  words: string;
  remark?: string;
  /** What is worth knowing of a sound file. */
  advice?: string[];
}

function saveSummary(match: Match<Ironsprue>): Summary {
  const { state, save } = match;
  const { obstacle } = prospectOf(ironsprueRules, match);
  const { decisions, score, matchWinner: winner } = state;
  const players = state.players.map(({ name }) => name);
  const finished = state.phase === 'over';
  const result = winner === null ? 'drawn' : `won by ${players[winner] ?? ''}`;
  return {
    facts: { id: save.id, players, finished, winner, score, decisions, ...(obstacle !== null && { obstacle }) },
    remark: obstacle === null ? undefined : `It cannot be played on. ${obstacle}`,
    words: `${players.join(' against ')}, ${finished ? result : 'unfinished'} after ${counted(decisions, 'decision')}`,
  };
}

/** A roster is sound only if it may be fielded, by the same verdict as the bench's and the engine's. */
function rosterSummary(roster: Roster, pack: Pack): Summary {
  const { name, mechs } = rosterUnder(pack, roster);
  const faults = rosterFaults(pack, mechs).map(({ rule, message }) => `${rule}: ${message}`);
  if (faults.length > 0) throw new BadFile(['This roster is a draft, and may not be fielded.', ...faults].join('\n'));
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

function mapSummary(map: GameMap, pack: Pack): Summary {
  const [bar, hazard] = [mapBar(pack, map), whyUnplayable(withHazards(pack), map)];
  if (bar) throw new BadFile(bar);
  const { id, name, zones } = map;
  return {
    facts: { id, name, zones: zones.length },
    words: `${name}, with ${counted(zones.length, 'zone')}`,
    advice: hazard ? [hazard] : [],
  };
}

/** A backup may hold damaged files and still be sound: it restores them as they are. */
function backupSummary({ games, rosters, packs }: Backup): Summary {
  const files = [
    ...games.map((file) => ({ ...file, kind: 'save' as const })),
    ...rosters.map((file) => ({ ...file, kind: 'roster' as const })),
    ...packs.map((file) => ({ ...file, kind: 'rules' as const })),
  ];
  const damaged = files.flatMap(({ title, text, kind }) => {
    try {
      readAs(kind, text, { drafts: true });
      return [];
    } catch (error) {
      if (error instanceof BadFile) return [{ title, message: error.message }];
      throw error;
    }
  });
  const aside = damaged.length > 0 ? `; damaged: ${damaged.map(({ title }) => title).join(', ')}` : '';
  return {
    facts: { games: games.length, rosters: rosters.length, packs: packs.length, damaged },
    words: `${counted(games.length, 'game')}, ${counted(rosters.length, 'roster')} and ${counted(packs.length, 'pack')}${aside}`,
  };
}

async function packAt(path: string | undefined, terminal: Terminal): Promise<Pack> {
  if (path === undefined) return standardPack;
  try {
    const { pack, ignored } = readAs('rules', await readBytes(path));
    tellIgnored(path, ignored, terminal);
    return pack;
  } catch (error) {
    throw error instanceof BadFile ? new BadFile(`It cannot be checked against ${path}: ${error.message}`) : error;
  }
}

type AnyFile = UserFile | { kind: 'shard'; shard: Shard; ignored: string[] };

function readAny(bytes: Uint8Array): AnyFile {
  try {
    return readFile(bytes);
  } catch (error) {
    if (error instanceof ShardFile) return { kind: 'shard', shard: readShard(bytes), ignored: [] };
    throw error;
  }
}

function summaryOf(file: AnyFile, pack: Pack): Summary {
  switch (file.kind) {
    case 'shard': {
      const { index, count, batch } = file.shard;
      const { games, seed } = batch;
      return {
        facts: { index, count, games, seed },
        words: `${index} of ${count}, of ${counted(games, 'bot game')} on seed ${seed}`,
      };
    }
    case 'roster':
      return rosterSummary(file.roster, pack);
    case 'backup':
      return backupSummary(file.backup);
    case 'save':
      return saveSummary(file.match);
    case 'rules': {
      const { id, name, maps, pilots } = file.pack;
      return {
        facts: { id, name, maps: maps.map((map) => map.id), pilots: pilots.length },
        words: `${name}, with ${counted(maps.length, 'map')} and ${counted(pilots.length, 'pilot')}`,
        advice: packAdvice(file.pack).map(({ message }) => message),
      };
    }
    case 'map':
      return mapSummary(file.map, pack);
  }
}

type Verdict = ({ sound: true; kind: AnyFile['kind']; summary: Summary } | { sound: false; message: string }) & {
  ignored: string[];
};

async function verdictOn(path: string, pack: () => Promise<Pack>): Promise<Verdict> {
  let ignored: string[] = [];
  try {
    const file = readAny(await readBytes(path));
    ({ ignored } = file);
    return { sound: true, kind: file.kind, summary: summaryOf(file, await pack()), ignored };
  } catch (error) {
    if (error instanceof BadFile) return { sound: false, message: error.message, ignored };
    throw error;
  }
}

const factsOf = ({ ignored, ...verdict }: Verdict): object => ({
  ...(verdict.sound ? { sound: true, kind: verdict.kind, ...verdict.summary.facts } : verdict),
  ...(verdict.sound && verdict.summary.advice?.length ? { advice: verdict.summary.advice } : {}),
  ...(ignored.length > 0 && { ignored }),
});

const KIND_NAMES = { ...FILE_KINDS, shard: 'shard' };

export function checkCommand(terminal: Terminal): Command {
  return new Command('check')
    .description('identify each file, and list anything wrong with it')
    .argument('<file...>', 'saved games, rosters, rules packs, maps, backups or shards')
    .option('--rules <file>', 'the rules pack to check a roster or a map against, if not the standard one')
    .option('--json', 'print the result as JSON')
    .action(async (paths: string[], _, command: Command) => {
      const { json, rules } = command.optsWithGlobals<{ json?: true; rules?: string }>();
      const several = paths.length > 1;
      // Read once, since it may be a pipe.
      let pack: Promise<Pack> | undefined;
      const results: object[] = [];
      const faults: string[] = [];
      for (const path of paths) {
        const verdict = await verdictOn(path, () => (pack ??= packAt(rules, terminal)));
        tellIgnored(path, verdict.ignored, terminal);
        results.push({ ...(several && { file: path }), ...factsOf(verdict) });
        if (!verdict.sound) faults.push(`${path}: ${verdict.message}`);
        else if (!json) {
          const { words, remark, advice = [] } = verdict.summary;
          const sentence = `A sound ${KIND_NAMES[verdict.kind]}: ${words}.${remark ? ` ${remark}` : ''}\n`;
          const lines = [several ? `${path}: ${sentence}` : sentence, ...advice.map((line) => `Advice: ${line}\n`)];
          terminal.out(printable(lines.join('')));
        }
      }
      if (json) terminal.out(asJson(several ? results : results[0]));
      if (faults.length > 0) throw new BadFile(faults.join('\n'));
    });
}
