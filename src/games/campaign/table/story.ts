import type { Command } from '../../../engine/campaign/model/commands';
import type { Campaign, Odds } from '../../../engine/campaign/types';
import { type Asked, useAsked } from '../../../store/match/asked';
import { give } from '../../../store/match/commands';
import { useStoreOf } from '../../../store/match/hooks';
import type { MatchStore } from '../../../store/match/matchStore';
import { campaign } from '../files/game';

export interface Story extends Asked<Campaign> {
  store: MatchStore<Campaign>;
  /** Answers the decision that is shown, or tells the player why not. Says whether it was taken. */
  give: (commands: readonly Command[], odds?: Odds) => boolean;
}

/** The campaign as it is shown, which trails the real one while dice land. */
export function useStory(): Story {
  const [store, asked] = [useStoreOf(campaign), useAsked(campaign)];
  return {
    ...asked,
    store,
    give: (commands, odds) => !asked.playing && give(store, asked.scene.state.decisions, commands, { odds }) > 0,
  };
}
