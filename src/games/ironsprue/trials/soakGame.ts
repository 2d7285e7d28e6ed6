import { ironsprue } from '../files/game';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { optionsFor } from '../../../engine/ironsprue/flow/options';
import type { State } from '../../../engine/ironsprue/model/state';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { brawlerCommand } from './brawler';
import { randomMatch } from './randomMatch';
import { type Soak, soakMatch, type SoakResult, type SoakTurn } from '../../../sim/soak';

export type BrawlTurn = SoakTurn<Ironsprue>;

const wrecks = ({ mechs }: State): number => mechs.filter(({ status }) => status === 'destroyed').length;

/** One random match under a variation of `base`. `watch` may throw to fail it. */
export function soakGame(base: Pack, seed: string, watch?: (turn: BrawlTurn) => void): SoakResult<Ironsprue> {
  const soak: Soak<Ironsprue> = {
    game: ironsprue,
    bot: 'brawler',
    begin: (dice) => randomMatch(base, dice),
    choose(scene, decision, dice) {
      const options = optionsFor(scene, decision);
      return { options, command: brawlerCommand(scene, decision.side, options, dice) };
    },
    watch(turn) {
      watch?.(turn);
      const before = wrecks(turn.scene.state);
      return (events) => {
        const deaths = events.filter(({ type }) => type === 'mechDestroyed').length;
        if (deaths > 0 && deaths !== wrecks(turn.scene.state) - before) throw new Error('a mech was destroyed twice');
      };
    },
  };
  return soakMatch(soak, seed);
}
