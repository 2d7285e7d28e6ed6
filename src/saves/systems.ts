import { BadFile, shortened } from './badFile';

/** The file may well be sound, but this version does not have its game. */
export class UnknownSystem extends BadFile {
  constructor(system: string) {
    super(`This file is for the game "${shortened(system)}", which this version of Ironsprue does not have.`);
  }
}

/** The entry for a file's game in a list of games. A file that names none is the first one's. */
export function gameFor<G extends { system: string }>(games: readonly G[], { system }: { system?: string }): G {
  const game = system === undefined ? games[0] : games.find((each) => each.system === system);
  if (!game) throw new UnknownSystem(system ?? '');
  return game;
}
