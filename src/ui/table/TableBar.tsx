import type { ReactNode } from 'react';
import { canUndo } from '../../saves/undo';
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

interface TableBarProps {
  replay?: boolean;
  controls: ReactNode;
  /** The game's menu, or in a replay the way out. A replay that was opened from a list leads back there instead. */
  menu: ReactNode;
  /** Where the game stands: its round, order and score. */
  children: ReactNode;
}

export function TableBar({ replay, controls, menu, ...bar }: TableBarProps): ReactNode {
  const store = useMatchStore();
  const from = useOpenedFrom();
  useKeys({ n: () => beginNote(store) });
  const actions = (
    <>
      {replay ? <ButtonLink href={addressOf('debrief')}>Debrief</ButtonLink> : <Undo />}
      <Button onClick={() => openRules()}>Rules</Button>
      {controls}
      {replay && from ? <ButtonLink href={addressOf(from)}>{`Back to the ${from}`}</ButtonLink> : menu}
    </>
  );
  return <AppBar className={styles.bar} actions={actions} {...bar} />;
}
