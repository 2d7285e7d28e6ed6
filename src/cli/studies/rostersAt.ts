import { BadFile } from '../../saves/badFile';
import type { BasePack } from '../../saves/packs/values';
import { readFile, type UserFile } from '../../saves/readFile';
import type { AnyRoster } from '../../sim/studies/duels';
import type { DuelGame } from '../cliGame';
import { fromFile, naming, tellIgnored } from '../fromFile';
import { duelGameFor } from '../games';
import { packAt } from '../packAt';
import type { Terminal } from '../terminal';
import type { StudyFlags } from './options';

export interface Entered {
  game: DuelGame;
  pack: BasePack;
  /** In the order of their paths. All are legal under the pack. */
  rosters: AnyRoster[];
}

/** A study's game, pack and rosters. Without `--system`, the game is that of the first roster. Throws `BadFile`. */
export async function rostersAt(
  paths: readonly string[],
  { system, rules }: Pick<StudyFlags, 'rules'> & { system?: string },
  terminal: Terminal,
): Promise<Entered> {
  const files: [path: string, file: UserFile][] = [];
  for (const path of paths) files.push([path, await fromFile(path, readFile)]);
  const [firstPath = '', first] = files[0] ?? [];
  const game = naming(firstPath, () => duelGameFor({ system: system ?? first?.system }));
  const pack = await packAt(game, rules, terminal);
  const refusals: string[] = [];
  const rosters = files.map(([path, file]) => {
    const { value, ignored } = naming(path, () => game.duels.readRoster(file));
    tellIgnored(path, ignored, terminal);
    const faults = game.duels.rosterFaults(pack, value);
    if (faults.length > 0) refusals.push(`${path}: This roster may not be fielded under ${pack.name}.`, ...faults);
    return value;
  });
  if (refusals.length > 0) throw new BadFile(refusals.join('\n'));
  return { game, pack, rosters };
}
