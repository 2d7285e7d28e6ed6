import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { tuningOf } from '../../../../engine/campaign/company/stats';
import { isComplete, lookUp } from '../../../../engine/ironsprue/build/assemble';
import { buildFaults } from '../../../../engine/ironsprue/build/legality';
import type { Build, DraftBuild } from '../../../../engine/ironsprue/pack/buildSchema';
import { counted, listed } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import { lazy } from '../../../../ui/kit/lazy';
import { Menu, type MenuItem } from '../../../../ui/kit/Menu';
import { NameField } from '../../../../ui/kit/NameField';
import { Remark } from '../../../../ui/kit/Remark';
import { Portrait as MechPortrait } from '../../../ironsprue/art/Portrait';
import { resolveRoster } from '../../../ironsprue/bench/itemOrigins';
import { loadRosters, useRosters } from '../../../ironsprue/bench/rosters';
import { itemNotes } from '../../../ironsprue/words/catalogue';
import { MechFigures } from '../MechFigures';
import { stockEntries } from '../words';
import { benchPack, outsideStock } from './changes';
import styles from './editor.module.css';
import type { EditorProps } from './limits';

const MechBench = lazy(() => import('./MechBench'));

/** The kits, and the mechs of the player's Ironsprue rosters. Each keeps the pilot that the sheet flies as. */
function useMechs({ pack: { table }, sheet, limits }: EditorProps, take: (mech: Build) => void): (MenuItem | null)[] {
  const rosters = useRosters((shelf) => shelf.rosters);
  useEffect(() => void loadRosters(), []);
  const itemOf = (draft: DraftBuild, from: string): MenuItem => {
    const build = { ...draft, pilot: sheet.loadout.mech.pilot };
    const label = `${build.name} (${from})`;
    const [fault] = buildFaults(table, build);
    if (fault || !isComplete(table, build)) return { label, note: fault?.message };
    const lacking = stockEntries(table, outsideStock(limits, build)).map(({ name }) => name);
    if (lacking.length > limits.rented) return { label, note: `The stock lacks ${listed(lacking)}.` };
    const note = Object.values(lookUp(table, build).gear).map(({ item }) => item.name);
    return { label, note: note.join(', '), run: () => take(build) };
  };
  const stored = rosters.flatMap(({ roster }) =>
    resolveRoster(table, roster).mechs.map((mech) => itemOf(mech, roster.name)),
  );
  return [...table.kits.map((kit) => itemOf(kit, 'kit')), ...(stored.length > 0 ? [null, ...stored] : [])];
}

/** N13. */
export function MechChoice(props: EditorProps): ReactNode {
  const { pack, sheet, others, limits, onChange } = props;
  const { table } = pack;
  const { mech } = sheet.loadout;
  const take = (build: Build): void => onChange({ ...sheet, loadout: { ...sheet.loadout, mech: build } });
  const mechs = useMechs(props, take);
  const [offered, setOffered] = useState<typeof table | null>(null);
  const spec = useMemo(() => lookUp(table, mech), [table, mech]);
  const flown = table.pilots.find(({ id }) => id === mech.pilot);
  const pilots = table.pilots.map((pilot): MenuItem => {
    const twin = others.find(({ loadout }) => loadout.mech.pilot === pilot.id);
    const stats = `Gunnery ${pilot.gunnery}, Piloting ${pilot.piloting}, Systems ${pilot.systems}, Initiative ${pilot.initiative}`;
    return twin
      ? { label: pilot.name, note: `${twin.name} flies as this pilot.` }
      : {
          label: pilot.name,
          note: `${stats} · ${itemNotes(table, pilot)}`,
          run: () => take({ ...mech, pilot: pilot.id }),
        };
  });
  const rented = stockEntries(table, outsideStock(limits, mech)).map(({ name }) => name);
  const renting = `Rented Gear allows ${counted(limits.rented, 'item')} from outside the stock. ${rented.length > 0 ? `Fitted: ${listed(rented)}.` : ''}`;
  return (
    <section className={styles.group} aria-label="Mech">
      <h3>Mech</h3>
      <div className={styles.portrayed}>
        <MechPortrait spec={spec} side={0} />
        <NameField
          className={styles.name}
          label="Mech’s name"
          name={mech.name}
          onRename={(name) => take({ ...mech, name })}
        />
        <Menu label="Another mech" items={mechs} />
        <Button onPointerEnter={MechBench.preload} onClick={() => setOffered(benchPack(table, limits, others))}>
          Build on the bench
        </Button>
      </div>
      {limits.rented > 0 && <Remark tone="note">{renting}</Remark>}
      {limits.rented === 0 && rented.length > 0 && <Remark>The stock lacks {listed(rented)}.</Remark>}
      {isComplete(table, mech) && <MechFigures table={table} build={mech} tuning={tuningOf(pack, sheet.skills)} />}
      <Menu label={`Flies as ${flown?.name ?? 'nobody'}`} items={pilots} />
      {flown && <small className="muted">{itemNotes(table, flown)}</small>}
      {offered && (
        <MechBench
          table={offered}
          build={mech}
          note={limits.rented > 0 ? renting : undefined}
          onChange={take}
          onClose={() => setOffered(null)}
        />
      )}
    </section>
  );
}
