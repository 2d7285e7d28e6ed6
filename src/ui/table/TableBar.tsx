import type { ReactNode } from 'react';
import { canUndo } from '../../saves/undo';
import { useIsLabGame } from '../../store/lab/labGame';
import { takeBack } from '../../store/match/commands';
import { useMatch, useMatchStore } from '../../store/match/hooks';
import { beginNote } from '../../store/match/notes';
import { useOpenedFrom } from '../../store/matchScreens';
import { openRules } from '../../store/rulebook';
import { addressOf } from '../../store/screen';
import { AppBar } from '../kit/AppBar';
import { Button, ButtonLink } from '../kit/Button';
import { useKeys } from '../kit/useKeys';
import styles from './table-bar.module.css';

function Undo(): ReactNode {
  const store = useMatchStore();
  const undoable = useMatch(({ match }) => canUndo(match));
  const undo = (): void => takeBack(store);
  useKeys({ u: undo, 'mod+z': undo });
  return (
    <Button aria-disabled={!undoable} onClick={undo}>
      Undo
    </Button>
  );
}

/** The buttons of the top bar, while a match is played off the board. */
export function OffBoardActions({ menu }: { menu: ReactNode }): ReactNode {
  return (
    <>
      <Undo />
      <Button onClick={() => openRules()}>Rules</Button>
      {menu}
    </>
  );
}

/** Out of a replay. One that was opened from a list leads back there. */
function WayOut({ over }: { over: boolean }): ReactNode {
  const from = useOpenedFrom();
  const fromLab = useIsLabGame();
  const { outer } = useMatchStore();
  if (outer && !outer.isAwaited && from !== 'report')
    return <Button onClick={() => outer.leave('replay')}>{`Back to the ${outer.words.replay}`}</Button>;
  if (from) return <ButtonLink href={addressOf(from)}>{`Back to the ${from}`}</ButtonLink>;
  if (fromLab) return <ButtonLink href={addressOf('lab')}>Back to the Lab</ButtonLink>;
  return <ButtonLink href={addressOf('table')}>{over ? 'Result' : 'Live game'}</ButtonLink>;
}

interface TableBarProps {
  replay?: boolean;
  controls: ReactNode;
  /** The game's menu, which in a replay gives way to the way out. */
  menu: ReactNode;
  /** The game that a replay leads back to has ended. */
  over: boolean;
  /** Where the game stands: its round, order and score. */
  children: ReactNode;
}

export function TableBar({ replay, controls, menu, over, ...bar }: TableBarProps): ReactNode {
  const store = useMatchStore();
  useKeys({ n: () => beginNote(store) });
  const actions = (
    <>
      {replay ? <ButtonLink href={addressOf('debrief')}>Debrief</ButtonLink> : <Undo />}
      <Button onClick={() => openRules()}>Rules</Button>
      {controls}
      {replay ? <WayOut over={over} /> : menu}
    </>
  );
  return <AppBar className={styles.bar} actions={actions} {...bar} />;
}
