import type { ReactNode } from 'react';
import type { Tray } from '../../games/ironsprue/words/tray';
import type { TrayDie } from '../../games/ironsprue/words/trayNotes';
import { Die } from './Die';

function Dice({ dice, bonus }: { dice: TrayDie[]; bonus?: string }): ReactNode {
  return (
    <span className="dice">
      {dice.map((die, index) => (
        <Die key={index} {...die} />
      ))}
      {bonus}
    </span>
  );
}

export function TrayRow({ row }: { row: Tray['rows'][number] }): ReactNode {
  if (row.kind === 'note') {
    return (
      <li className={`tray-note side-${row.side}`}>
        <b className="clip">{row.text}</b>
        <Dice dice={row.dice} />
        <span>{row.outcome}</span>
      </li>
    );
  }
  return (
    <li className="tray-blow" data-testid="tray-blow">
      <Dice dice={row.hit} />
      <Dice dice={row.location} />
      <Dice dice={row.pen} />
      <Dice dice={row.damage} bonus={row.bonus} />
      <span className="tray-words" data-testid="tray-words" title={`${row.lead}${row.text} ${row.outcome}`}>
        <span className="clip">
          {row.lead}
          {row.text}
        </span>{' '}
        <b>{row.outcome}</b>
      </span>
    </li>
  );
}
