import type { ReactNode } from 'react';
import type { PlacedFault } from '../../../../engine/ironsprue/build/packFaults';
import type { Path } from '../../words/pack/fieldNames';
import { adviceOn } from '../advice';
import { useEditedPack } from '../editing';
import { faultsOf } from '../packs';
import { turnTo } from '../place';
import './remarks.css';

/** The faults and the advice that concern one value of the open pack. */
export function RemarksAt({ path, as: Tag }: { path: Path; as: 'p' | 'small' }): ReactNode {
  const pack = useEditedPack();
  const show = (remarks: PlacedFault[], className: string): ReactNode[] =>
    remarks
      .filter(({ at }) => at.join() === path.join())
      .map(({ message }) => (
        <Tag key={message} className={className}>
          {message}
        </Tag>
      ));
  return [...show(faultsOf(pack), 'pack-error'), ...show(adviceOn(pack), 'pack-error pack-hint')];
}

/** Faults or advice, each with the way to where it is edited. */
export function RemarkList({ remarks, onLeave }: { remarks: PlacedFault[]; onLeave?: () => void }): ReactNode {
  return (
    <ul className="plain-list">
      {remarks.map(({ at, message }, index) => (
        <li key={index}>
          <span>{message}</span>
          <button
            type="button"
            className="button"
            aria-label={`Show: ${message}`}
            onClick={() => (turnTo(at), onLeave?.())}
          >
            Show
          </button>
        </li>
      ))}
    </ul>
  );
}
