import type { ReactNode } from 'react';
import type { Battle } from '../../../engine/tandem/model/battle';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { squareOutline } from '../../../ui/board/squareGeometry';

export function GroundLayer({ battle }: { pack: Pack; battle: Pick<Battle, 'ground' | 'marks' | 'round'> }): ReactNode {
  return <path d={squareOutline(battle.ground.smoke.map(({ square }) => square))} fill="#aaa" />;
}
