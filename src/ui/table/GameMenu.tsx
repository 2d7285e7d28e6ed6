import { type ReactNode, useState } from 'react';
import type { Types } from '../../engine/core/rules';
import { gameContents } from '../../store/library/contents';
import { exportFile } from '../../store/library/exporting';
import { give } from '../../store/match/commands';
import { useMatchStore, useSeats } from '../../store/match/hooks';
import { exportGame, importGame } from '../../store/resumeGame';
import { beginNote } from '../../store/match/notes';
import { openReplay } from '../../store/matchScreens';
import { addressOf, goTo } from '../../store/screen';
import { chooseFile } from '../kit/chooseFile';
import { FinalButton } from '../kit/FinalButton';
import { Menu } from '../kit/Menu';
import { Modal } from '../kit/Modal';
import { TeamName } from '../kit/TeamName';
import { ButtonLink } from '../kit/Button';
import { type Side, SIDES } from '../../engine/core/sides';

interface GameMenuProps<Scope> {
  names?: readonly string[];
  /** What can be conceded now, such as the game or the match. */
  scopes?: readonly Scope[];
  concession?: (side: Side, scope: Scope) => Types['command'];
  /** By default, "Concede". */
  verb?: string;
  /** What a scope's button says. By default, "Concede the game". */
  labelOf?: (scope: Scope) => string;
  /** What the game calls its replay. */
  replay?: string;
  /** What an exported file leaves out. */
  exportNote?: string;
}

export function GameMenu<Scope extends string>(props: GameMenuProps<Scope>): ReactNode {
  const {
    names = [],
    scopes = [],
    replay = 'Replay',
    concession,
    exportNote,
    verb = 'Concede',
    labelOf = (scope) => `${verb} the ${scope}`,
  } = props;
  const store = useMatchStore();
  const [conceding, setConceding] = useState(false);
  const seats = useSeats();
  const people = SIDES.filter((side) => seats[side].kind === 'person');
  const canConcede = scopes.length > 0 && people.length > 0;
  const concede = (side: Side, scope: Scope): void => {
    if (concession) give(store, store.getState().match.state.decisions, [concession(side, scope)]);
    setConceding(false);
  };
  const { outer } = store;
  const exports = outer
    ? [
        { label: `Export the whole ${outer.words.table}`, run: exportGame },
        {
          label: `Export this ${outer.words.inner} alone`,
          run: () => exportFile(gameContents(store.getState().match)),
        },
      ]
    : [{ label: 'Export this game', note: exportNote, run: exportGame }];
  if (store.guide) return <ButtonLink href={addressOf('home')}>Leave</ButtonLink>;
  return (
    <>
      <Menu
        label="Game"
        items={[
          { label: 'Pin a note…', note: 'Or press N at the table.', run: () => beginNote(store) },
          { label: replay, run: () => openReplay(0) },
          { label: 'Debrief', run: () => goTo('debrief') },
          null,
          ...exports,
          { label: 'Import a game…', run: () => chooseFile(importGame) },
          null,
          ...(canConcede ? [{ label: `${verb}…`, run: () => setConceding(true) }] : []),
          ...(outer ? [{ label: `Back to the ${outer.words.table}`, run: () => outer.leave() }] : []),
          { label: 'Home (the game is kept)', run: () => goTo('home') },
        ]}
      />
      {conceding && (
        <Modal title={verb} onClose={() => setConceding(false)}>
          <p>The other side wins at once. This cannot be undone.</p>
          {people.map((side) => (
            <div key={side} className="spread" role="group" aria-label={names[side]}>
              <h3>
                <TeamName side={side}>{names[side]}</TeamName>
              </h3>
              <span className="row">
                {scopes.map((scope) => (
                  <FinalButton key={scope} onClick={() => concede(side, scope)}>
                    {labelOf(scope)}
                  </FinalButton>
                ))}
              </span>
            </div>
          ))}
        </Modal>
      )}
    </>
  );
}
