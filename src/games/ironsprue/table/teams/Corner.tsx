import type { ReactNode } from 'react';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { openRules } from '../../../../store/rulebook';
import { GameMenu } from '../GameMenu';

/** The rules and the game's menu, for the screens of a match that have no top bar. */
export function Corner({ scene }: { scene: Scene }): ReactNode {
  return (
    <nav className="row corner">
      <button type="button" className="button" onClick={() => openRules()}>
        Rules
      </button>
      <GameMenu scene={scene} />
    </nav>
  );
}
