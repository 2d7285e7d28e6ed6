import { type ReactNode, useEffect } from 'react';
import { isComplete } from '../../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../../engine/ironsprue/build/legality';
import { type Carried, carries, kitsWith } from '../../words/pack/carriers';
import { type PackChange, packChanges } from '../../words/packChanges';
import { counted, listed } from '../../../../saves/words';
import { standardPack } from '../../files/standardPack';
import { loadRosters, useRosters } from '../../bench/rosters';
import { compareOnRange } from '../../bench/rangeRequest';
import { startQuickGame } from '../../newMatch/start';
import { openLab } from '../../lab/open';
import { notify } from '../../../../store/notice';
import { goTo } from '../../../../store/screen';
import { adviceOn } from '../advice';
import { useEditedPack } from '../editing';
import { faultsOf } from '../packs';
import { revertChange } from '../reverting';
import { RemarkList } from './Remarks';

/** The stored rosters that the standard pack allows and this one does not. They do not stop it being played. */
function BrokenRosters(): ReactNode {
  const pack = useEditedPack();
  const rosters = useRosters((store) => store.rosters);
  useEffect(() => void loadRosters(), []);
  const broken = rosters.flatMap(({ storageKey, roster }) => {
    const [fault] = rosterFaults(pack, roster.mechs);
    return fault && rosterFaults(standardPack, roster.mechs).length === 0 ? [{ storageKey, roster, fault }] : [];
  });
  if (broken.length === 0) return null;
  return (
    <section aria-label="Rosters no longer legal">
      <h3>Rosters no longer legal</h3>
      <ul className="plain-list">
        {broken.map(({ storageKey, roster, fault }) => (
          <li key={storageKey.key}>
            <span>
              <b>{roster.name}.</b> {fault.message}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The firing range has no teammates, and names and looks change no odds. */
const OFF_THE_RANGE: PackChange['field'][] = ['name', 'drawing', 'bond', 'faction', 'specialty'];

/** Which kits a change reaches, and the way to their odds before and after it. */
function Carriers({ carried, field }: { carried: Carried; field: PackChange['field'] }): ReactNode {
  const pack = useEditedPack();
  const kits = kitsWith(pack, carried);
  const whole = pack.kits.some((kit) => carries(pack, kit, carried) && isComplete(pack, kit));
  return (
    <small className="pack-carriers">
      {kits.length > 0 ? `On ${listed(kits)}. ` : 'No kit has it.'}
      {whole && !OFF_THE_RANGE.includes(field) && (
        <button type="button" onClick={() => compareOnRange(carried)}>
          See the odds
        </button>
      )}
    </small>
  );
}

/** What the open pack breaks, how it differs from the standard one, and the ways to try it. */
export function Ledger({ onLeave }: { onLeave?: () => void }): ReactNode {
  const pack = useEditedPack();
  const [faults, advice] = [faultsOf(pack), adviceOn(pack)];
  const changes = packChanges(standardPack, pack);
  const draft = faults.length > 0 ? `${pack.name} is a draft. ${faults[0]?.message ?? ''}` : null;
  const unchanged = changes.length === 0 ? 'Change something first: this pack plays as the standard one does.' : null;
  const trial = (label: string, barred: string | null, run: () => void, primary = false): ReactNode => (
    <button
      type="button"
      className={primary ? 'button primary side-0' : 'button'}
      aria-disabled={barred !== null}
      onClick={barred === null ? run : () => notify(barred)}
    >
      {label}
    </button>
  );
  return (
    <div className="pack-ledger">
      <div className="pack-trials">
        {trial('Compare in the Lab', draft ?? unchanged, () => openLab({ kind: 'packs', pack }), true)}
        {trial('Try on the bench', null, () => goTo('bench'))}
        {trial('Play a game', null, () => startQuickGame())}
      </div>
      {faults.length > 0 && (
        <section className="pack-faults" aria-label="Faults" aria-live="polite">
          <h3>{counted(faults.length, 'fault')} to mend</h3>
          <p>The pack is kept as a draft. No game can be played by it until it is mended.</p>
          <RemarkList remarks={faults} onLeave={onLeave} />
        </section>
      )}
      {advice.length > 0 && (
        <section className="pack-advice" aria-label="Advice" aria-live="polite">
          <h3>Advice</h3>
          <p>None of this stops the pack being played.</p>
          <RemarkList remarks={advice} onLeave={onLeave} />
        </section>
      )}
      <BrokenRosters />
      <section aria-label="Changes">
        <h3>{changes.length > 0 ? counted(changes.length, 'change') : 'No change'} from the standard</h3>
        {pack === standardPack && (
          <p className="muted">The standard pack is never altered. Edit any value, and you go on in a copy of it.</p>
        )}
        <ul className="plain-list">
          {changes.map(({ text, carried, field }, index) => (
            <li key={index}>
              <span>
                {text}
                {carried && <Carriers carried={carried} field={field} />}
              </span>
              <button
                type="button"
                className="button"
                aria-label={`Revert ${text}`}
                onClick={() => revertChange(index)}
              >
                Revert
              </button>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
