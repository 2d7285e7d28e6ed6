import { CLI_GAMES } from '../../../src/cli/games';
import type { StartStudyThread } from '../../../src/cli/studies/runStudy';
import { gameFor } from '../../../src/saves/systems';
import { portionPlayer } from '../../../src/sim/studies/portionPlayer';

/** Real threads need the build. */
export const inProcess: StartStudyThread = (system) => {
  const play = portionPlayer(gameFor(CLI_GAMES, { system }).trials);
  return { run: async (portions) => play(portions), stop() {} };
};
