import { standardPack } from '../../games/tandem/files/standardPack';
import { MODES } from '../../games/tandem/trials/batch';
import { soakGame } from '../../games/tandem/trials/soakGame';
import type { OtherSoak } from '../soakProgram';

export const tandemSoak: OtherSoak = {
  system: 'tandem',
  modes: MODES,
  play: (seed, mode) =>
    soakGame(
      standardPack,
      seed,
      MODES.find((each) => each === mode),
    ),
};
