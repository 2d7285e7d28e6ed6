import { useMemo } from 'react';
import { type Dice, seededDice } from '../../../engine/core/dice';
import type { Side } from '../../../engine/core/sides';
import type { CommandOf } from '../../../engine/tandem/model/commands';
import type { Scene } from '../../../engine/tandem/scene';
import { useMatch } from '../../../store/match/hooks';
import { tabStore } from '../../../store/tabStore';

type Drafted = CommandOf<'muster' | 'chooseOrders' | 'refit'>;

/** One save's answers as they stand, confirmed or not, so that a reload or an Undo finds them as they were left. */
const useDrafts = tabStore<{ save: string; drafts: Record<string, Drafted> }>('tandem drafts', {
  save: '',
  drafts: {},
});

const keyOf = (type: Drafted['type'], side: Side, mission: number): string => `${type} ${side} ${mission}`;

export function keepDraft(save: string, side: Side, mission: number, draft: Drafted): void {
  useDrafts.setState((store) => ({
    save,
    drafts: { ...(store.save === save && store.drafts), [keyOf(draft.type, side, mission)]: draft },
  }));
}

/** A side's answer so far. Until it is changed it is what `first` gives, from dice that are the same after a reload. */
export function useDraft<T extends Drafted['type']>(
  type: T,
  scene: Scene,
  side: Side,
  first: (scene: Scene, dice: Dice, side: Side) => CommandOf<T>,
): [CommandOf<T>, (draft: CommandOf<T>) => void] {
  const save = useMatch(({ match }) => match.save.id);
  const seed = useMatch(({ match }) => match.save.seed);
  const { mission } = scene.state;
  const key = keyOf(type, side, mission);
  const kept = useDrafts((store) => (store.save === save ? store.drafts[key] : undefined)) as CommandOf<T> | undefined;
  const offered = useMemo(() => first(scene, seededDice(`${seed} ${key}`), side), [first, scene, seed, key, side]);
  return [kept ?? offered, (draft) => keepDraft(save, side, mission, draft)];
}
