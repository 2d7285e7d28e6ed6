import { tableFor } from '../../../engine/campaign/battle/plan';
import type { Campaign } from '../../../engine/campaign/types';
import { present } from '../../../engine/core/inconsistency';
import { battleOutcome } from '../../../engine/ironsprue/battle/outcome';
import type { Command } from '../../../engine/ironsprue/model/commands';
import type { Scene } from '../../../engine/ironsprue/scene';
import type { Holder } from '../../../saves/game';
import { ironsprue } from '../../ironsprue/files/game';

/** N19. Each battle is a match of Ironsprue inside the campaign's. */
export const holder: Holder<Campaign> = {
  game: ironsprue,
  words: { inner: 'battle', table: 'story', replay: 'journal' },
  count: ({ fights }) => fights,
  awaited: ({ fight }) => fight?.number ?? null,
  opening({ pack, state }) {
    const { setup, map, bot } = present(state.fight, 'battle');
    const command: Command = { type: 'beginBattle', setup, map: map.id };
    return {
      pack: tableFor(pack, map),
      command,
      seats: [{ kind: 'person' }, bot === null ? { kind: 'person' } : { kind: 'bot', bot }],
    };
  },
  concludedBy: 'endBattle',
  conclusion({ state }: Scene) {
    const outcome = battleOutcome(state);
    return outcome && { type: 'endBattle', outcome };
  },
};
