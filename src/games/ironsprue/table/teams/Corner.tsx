import type { ReactNode } from 'react';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { openRules } from '../../../../store/rulebook';
import { Button } from '../../../../ui/kit/Button';
import { GameMenu } from '../GameMenu';

/** The rules and the game's menu, for the screens of a match that have no top bar. */
export function Corner({ scene }: { scene: Scene }): ReactNode {
  return (
    <nav className="row">
      <Button onClick={() => openRules()}>Rules</Button>
      <GameMenu scene={scene} />
    </nav>
  );
}
