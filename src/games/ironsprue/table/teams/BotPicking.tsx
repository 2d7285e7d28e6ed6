import type { ReactNode } from 'react';
import type { Side } from '../../../../engine/core/sides';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { BotAtWork } from '../../../../ui/match/BotAtWork';
import { sideName } from '../../words/names';
import { MenuCorner } from './MenuCorner';

/** Stands in for the team picker while a bot makes its secret pick. */
export function BotPicking({ scene, side }: { scene: Scene; side: Side }): ReactNode {
  return (
    <BotAtWork side={side} name={sideName(scene.state, side)} doing="is picking a team">
      <MenuCorner scene={scene} />
    </BotAtWork>
  );
}
