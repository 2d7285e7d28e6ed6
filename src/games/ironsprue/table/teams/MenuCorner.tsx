import type { ReactNode } from 'react';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { openRules } from '../../../../store/rulebook';
import { Button } from '../../../../ui/kit/Button';
import { MatchMenu } from '../MatchMenu';

/** The rules and the game's menu, for the screens of a match that have no top bar. */
export function MenuCorner({ scene }: { scene: Scene }): ReactNode {
  return (
    <nav className="row">
      <Button onClick={() => openRules()}>Rules</Button>
      <MatchMenu scene={scene} />
    </nav>
  );
}
