import { standardPack } from '../../games/overcharge/files/standardPack';
import { MODES } from '../../games/overcharge/trials/batch';
import { soakGame } from '../../games/overcharge/trials/soakGame';
import type { OtherSoak } from '../soakProgram';

export const overchargeSoak: OtherSoak = {
  system: 'overcharge',
  modes: MODES,
  play: (seed, mode) =>
    soakGame(
      standardPack,
      seed,
      MODES.find((each) => each === mode),
    ),
};
