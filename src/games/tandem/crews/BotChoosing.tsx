import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Scene } from '../../../engine/tandem/scene';
import { BotAtWork } from '../../../ui/match/BotAtWork';
import { sideName } from '../words/names';

const DOING: Partial<Record<Scene['state']['phase'], string>> = {
  muster: 'is mustering crews',
  loadout: 'is choosing Orders',
  repairs: 'is making Quick Repairs',
  refit: 'is refitting',
};

export function BotChoosing({ scene: { state }, side }: { scene: Scene; side: Side }): ReactNode {
  return <BotAtWork side={side} name={sideName(state, side)} doing={DOING[state.phase] ?? 'is choosing'} />;
}
