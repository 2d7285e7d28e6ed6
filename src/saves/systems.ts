import { BadFile, shortened } from './badFile';

/** The file may well be sound, but this version does not have its game. */
export class UnknownSystem extends BadFile {
  constructor(system: string) {
    const plain = system.trim().toLowerCase();
    super(
      plain === system || !plain
        ? `This file is for the game "${shortened(system)}", which this version of Ironsprue does not have.`
        : `This file's "system" is "${shortened(system)}". Write it in small letters, with no space round it: "${shortened(plain)}".`,
    );
  }
}

/** The game of a file that names none. */
export const FIRST_SYSTEM = 'ironsprue';

/** A file of one game, where another's is wanted. */
export class OtherSystem extends BadFile {
  readonly system: string;

  constructor(what: string, system: string, wanted: string) {
    super(`This ${what} is for the game "${shortened(system)}", not "${wanted}".`);
    this.system = system;
  }
}

/** The entry for a file's game in a list of games. A file that names none is the first one's. */
export function gameFor<G extends { system: string }>(games: readonly G[], { system }: { system?: string }): G {
  const game = system === undefined ? games[0] : games.find((each) => each.system === system);
  if (!game) throw new UnknownSystem(system ?? '');
  return game;
}
