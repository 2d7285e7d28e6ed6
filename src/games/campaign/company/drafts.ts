import type { CommandOf } from '../../../engine/campaign/model/commands';
import type { PilotId } from '../../../engine/campaign/model/terms';
import type { Loadout, Sheet } from '../../../engine/campaign/pack/sheet';
import { tabStore } from '../../../store/tabStore';
import { useStory } from '../table/story';

export type LevelUp = CommandOf<'levelUp'>;

export interface Packing {
  pilot: PilotId;
  loadout: Loadout;
}

/** What has been chosen or typed on the company's pages, and not yet given. */
interface Drafts {
  levels: Partial<Record<PilotId, LevelUp>>;
  /** Null until the players choose their own. */
  stock: string[] | null;
  recruits: Partial<Record<PilotId, Sheet>>;
  talk: string;
  /** The one that is open to be changed. */
  packing?: Packing | undefined;
}

const NONE: Drafts = { levels: {}, stock: null, recruits: {}, talk: '' };

const useStored = tabStore<{ of: string; drafts: Drafts }>('campaign drafts', { of: '', drafts: NONE });

/** Those of another campaign, or another mission, are not offered. */
export function useDrafts(): [Drafts, (change: Partial<Drafts>) => void] {
  const { store, scene } = useStory();
  const of = `${store.getState().match.save.seed} ${scene.state.company} ${scene.state.mission}`;
  const drafts = useStored((stored) => (stored.of === of ? stored.drafts : NONE));
  return [drafts, (change) => useStored.setState({ of, drafts: { ...drafts, ...change } })];
}
