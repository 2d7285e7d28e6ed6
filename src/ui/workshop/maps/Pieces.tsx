import { type ReactNode, useEffect } from 'react';
import type { FieldPath } from '../../../saves/packs/values';
import { Button } from '../../kit/Button';
import { Menu, type MenuItem } from '../../kit/Menu';
import { NamedField } from '../Field';
import { RemarksAt } from '../RemarksAt';
import { MapPage } from './MapPage';
import styles from './pieces.module.css';

/** The layout of an editor that puts a battle's pieces on its map. */
export function PiecesPage(props: Omit<Parameters<typeof MapPage>[0], 'className'>): ReactNode {
  return <MapPage className={styles.page} {...props} />;
}

/** What stands in for a board or a form that has nothing to show. */
export function NothingOpen({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.empty}>{children}</div>;
}

/** Fields of the value at `path` that share a line. `names` has each by its keys from there, with dots between. */
export function FieldRow(props: {
  path: FieldPath;
  names: Readonly<Record<string, string>>;
  owner: string;
  children?: ReactNode;
}): ReactNode {
  const { path, names, owner, children } = props;
  return (
    <div className={styles.fields}>
      {Object.entries(names).map(([keys, name]) => (
        <NamedField key={keys} path={[...path, ...keys.split('.')]} name={name} owner={owner} />
      ))}
      {children}
    </div>
  );
}

/** A battle's forces at `path`, under the menu of the `enemies` that may be added. */
export function Forces(props: { path: FieldPath; enemies: readonly MenuItem[]; children: ReactNode }): ReactNode {
  const { path, enemies, children } = props;
  return (
    <section aria-label="Forces">
      <div className="spread">
        <h3>Forces</h3>
        {enemies.length > 0 ? (
          <Menu label="Add a unit" items={enemies} />
        ) : (
          <span className="muted">Make one under Enemies.</span>
        )}
      </div>
      <RemarksAt as="p" path={path} />
      {children}
    </section>
  );
}

/** On a narrow screen, the button that adds a piece is far below the board. */
export function useBoardInView(adding: unknown): void {
  useEffect(() => {
    if (adding) document.querySelector('[role=application]')?.scrollIntoView({ block: 'nearest' });
  }, [adding]);
}

const reveal = (row: HTMLElement | null): void => {
  // On a narrow screen the list is under the board, which must stay where the finger is.
  if (matchMedia('(width >= 980px)').matches) row?.scrollIntoView({ block: 'nearest' });
};

interface PieceRowProps {
  path: FieldPath;
  icon: ReactNode;
  name: string;
  note: string;
  /** The name of its cell. */
  cell: string;
  fields: Readonly<Record<string, string>>;
  open: boolean;
  onToggle: () => void;
  onRemove: () => void;
}

/** One piece in a list. While it is open, it shows its fields. */
export function PieceRow({ path, icon, name, note, cell, fields, open, onToggle, onRemove }: PieceRowProps): ReactNode {
  return (
    <li className={styles.piece} data-open={open} ref={open ? reveal : undefined}>
      <button type="button" aria-expanded={open} onClick={onToggle}>
        <span>{icon}</span>
        <b className="clip">{name}</b> <small className="muted clip">{note}</small> <span>{cell}</span>
      </button>
      <RemarksAt as="p" path={path} />
      {open && (
        <FieldRow path={path} names={fields} owner={`${name} at ${cell}`}>
          <Button small className={styles.remove} onClick={onRemove}>
            Remove
          </Button>
        </FieldRow>
      )}
    </li>
  );
}

/** On the board, the rounds that late pieces arrive in. */
export function Arrival({ x, y, rounds }: { x: number; y: number; rounds: readonly number[] }): ReactNode {
  return (
    <text className={styles.round} x={x} y={y} dy={25}>
      Rd {rounds.join(',')}
    </text>
  );
}
