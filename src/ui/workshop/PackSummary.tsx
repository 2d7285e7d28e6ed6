import type { ReactNode } from 'react';
import type { PackChange } from '../../saves/packs/changes';
import type { PackFormat, PackRemark } from '../../saves/packs/format';
import type { BasePack } from '../../saves/packs/values';
import { counted } from '../../saves/words';
import { ruleChanges } from '../../sim/changes';
import { notify } from '../../store/notice';
import { editPack } from '../../store/packs/editing';
import { revertChange } from '../../store/packs/reverting';
import { Button } from '../kit/Button';
import { useWorkshop } from './context';
import styles from './pack-summary.module.css';
import { PackNote } from './PackNote';

interface PackSummaryProps {
  /** The ways to try the pack, the chief one first. `barred` says why one cannot be taken. */
  trials: readonly { label: string; barred?: string; run: () => void }[];
  /** What goes under a change. */
  noteOn?: (change: PackChange) => ReactNode;
  onLeave?: () => void;
  /** The game's own sections, which go before the changes. */
  children?: ReactNode;
}

/** Why a pack cannot be compared with the standard one in the Lab, if it cannot. */
export function labBar<P extends BasePack>(format: PackFormat<P>, pack: P): string | undefined {
  const [fault] = format.faults(pack);
  if (fault) return `${pack.name} is a draft. ${fault.message}`;
  const unchanged = ruleChanges(format, format.standard, pack).length === 0;
  return unchanged ? 'Change something first: this pack plays as the standard one does.' : undefined;
}

/** What a change amounts to, under it. */
export function ChangeNote({ children }: { children: ReactNode }): ReactNode {
  return <small className={styles.note}>{children}</small>;
}

/** Faults or advice, each with the way to where it is edited. */
function RemarkList({ remarks, onLeave }: { remarks: PackRemark[]; onLeave?: () => void }): ReactNode {
  const { turnTo } = useWorkshop();
  return (
    <ul className="plain-list">
      {remarks.map(({ at, message }, index) => (
        <li key={index}>
          <span>{message}</span>
          <Button small aria-label={`Show: ${message}`} onClick={() => (turnTo(at), onLeave?.())}>
            Show
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** What the open pack breaks, how it differs from the standard one, and the ways to try it. */
export function PackSummary({ trials, noteOn, onLeave, children }: PackSummaryProps): ReactNode {
  const { editor, description, pack } = useWorkshop();
  const [faults, advice] = [description.faults(pack), description.advice(pack)];
  const changes = description.changes(description.standard, pack);
  return (
    <div className={styles.summary}>
      <div className={styles.trials}>
        {trials.map(({ label, barred, run }, place) => (
          <Button
            key={label}
            primary={place === 0}
            side={0}
            aria-disabled={!!barred}
            onClick={barred ? () => notify(barred) : run}
          >
            {label}
          </Button>
        ))}
      </div>
      <PackNote pack={pack}>
        <Button
          small
          aria-label="Remove the note"
          onClick={() =>
            editPack(editor, (draft) => {
              delete draft.note;
            })
          }
        >
          Remove
        </Button>
      </PackNote>
      {faults.length > 0 && (
        <section className={styles.faults} aria-label="Faults" aria-live="polite">
          <h3 className="bad">{counted(faults.length, 'fault')} to mend</h3>
          <p>The pack is kept as a draft. No game can be played by it until it is mended.</p>
          <RemarkList remarks={faults} onLeave={onLeave} />
        </section>
      )}
      {advice.length > 0 && (
        <section className={styles.advice} aria-label="Advice" aria-live="polite">
          <h3>Advice</h3>
          <p>None of this stops the pack being played.</p>
          <RemarkList remarks={advice} onLeave={onLeave} />
        </section>
      )}
      {children}
      <section aria-label="Changes">
        <h3>{changes.length > 0 ? counted(changes.length, 'change') : 'No change'} from the standard</h3>
        {pack === description.standard && (
          <p className="muted">The standard pack is never altered. Edit any value, and you go on in a copy of it.</p>
        )}
        <ul className="plain-list">
          {changes.map((change, index) => (
            <li key={index}>
              <span>
                {change.text}
                {noteOn?.(change)}
              </span>
              <Button small aria-label={`Revert ${change.text}`} onClick={() => revertChange(editor, index)}>
                Revert
              </Button>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
