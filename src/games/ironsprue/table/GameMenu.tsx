import { type ReactNode, useState } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import type { Scene } from '../../../engine/ironsprue/scene';
import { sideName } from '../words/names';
import { isGameOver } from '../words/progress';
import { exportGame, importGame } from './matches';
import { concede, useIsGuided, useSeats } from '../../../store/match';
import { beginNote } from '../../../store/notes';
import { openReplay } from '../../../store/replay';
import { goTo } from '../../../store/screen';
import { chooseFile } from '../../../ui/kit/chooseFile';
import { FinalButton } from '../../../ui/kit/FinalButton';
import { Menu } from '../../../ui/kit/Menu';
import { Modal } from '../../../ui/kit/Modal';
import { TeamName } from '../../../ui/kit/TeamName';

function Concede({
  scene: { state },
  sides,
  onClose,
}: {
  scene: Scene;
  sides: Side[];
  onClose: () => void;
}): ReactNode {
  const scopes =
    state.length === 1 ? (['game'] as const) : isGameOver(state) ? (['match'] as const) : (['game', 'match'] as const);
  return (
    <Modal title="Concede" onClose={onClose}>
      <p>The other side wins at once. This cannot be undone.</p>
      {sides.map((side) => (
        <div key={side} className="spread" role="group" aria-label={sideName(state, side)}>
          <h3>
            <TeamName side={side}>{sideName(state, side)}</TeamName>
          </h3>
          <span className="row">
            {scopes.map((scope) => (
              <FinalButton
                key={scope}
                onClick={() => {
                  concede(side, scope);
                  onClose();
                }}
              >
                Concede the {scope}
              </FinalButton>
            ))}
          </span>
        </div>
      ))}
    </Modal>
  );
}

export function GameMenu({ scene }: { scene: Scene }): ReactNode {
  const [conceding, setConceding] = useState(false);
  const seats = useSeats();
  const people = SIDES.filter((side) => seats[side].kind === 'person');
  if (useIsGuided())
    return (
      <a className="button" href="#/">
        Leave
      </a>
    );
  return (
    <>
      <Menu
        label="Game"
        items={[
          { label: 'Pin a note…', note: 'Or press N at the table.', run: beginNote },
          { label: 'Replay', run: () => openReplay(0) },
          { label: 'Debrief', run: () => goTo('debrief') },
          null,
          {
            label: 'Export this game',
            note: scene.state.picks.some(Boolean) ? 'The file leaves out the secret pick.' : undefined,
            run: exportGame,
          },
          { label: 'Import a game…', run: () => chooseFile(importGame) },
          null,
          ...(scene.state.phase === 'over' || people.length === 0
            ? []
            : [{ label: 'Concede…', run: () => setConceding(true) }]),
          { label: 'Home (the game is kept)', run: () => goTo('home') },
        ]}
      />
      {conceding && <Concede scene={scene} sides={people} onClose={() => setConceding(false)} />}
    </>
  );
}
