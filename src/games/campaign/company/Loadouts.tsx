import type { ReactNode } from 'react';
import { allowanceOf, loadoutRefusal, othersThan, stockFor } from '../../../engine/campaign/company/loadouts';
import { tuningOf } from '../../../engine/campaign/company/stats';
import { living, pilotOf } from '../../../engine/campaign/model/lookup';
import type { Loadout } from '../../../engine/campaign/pack/sheet';
import { sameContents } from '../../../saves/sameContents';
import { Button } from '../../../ui/kit/Button';
import { Remark } from '../../../ui/kit/Remark';
import { wearOf } from '../../ironsprue/art/look';
import { useStory } from '../table/story';
import styles from './company.module.css';
import { type Packing, useDrafts } from './drafts';
import { EditorDialog } from './editor/EditorDialog';
import { LoadoutEditor } from './editor/SheetEditor';
import { mechOf } from './mech';
import { MechFigures } from './MechFigures';
import { Carried, PilotCard } from './PilotCard';

/** The changes go into the record as one, when it closes. */
function LoadoutDialog({ pilot: id, loadout }: Packing): ReactNode {
  const { scene, give } = useStory();
  const pilot = pilotOf(scene.state, id);
  const [, change] = useDrafts();
  const setLoadout = (changed: Loadout): void => change({ packing: { pilot: id, loadout: changed } });
  const fault = loadoutRefusal(scene, id, loadout);
  const close = (): void => {
    if (!fault && !sameContents(loadout, pilot.loadout)) give([{ type: 'setLoadout', pilot: id, loadout }]);
    change({ packing: undefined });
  };
  return (
    <EditorDialog
      title={`${pilot.name}’s loadout`}
      fault={fault && { ...fault, message: `${fault.message} Until that is mended, nothing changes.` }}
      onClose={close}
      buttons={<Button onClick={() => setLoadout(pilot.loadout)}>Put it all back</Button>}
    >
      <LoadoutEditor
        pack={scene.pack}
        sheet={{ ...pilot, loadout }}
        others={othersThan(scene.state, id)}
        limits={{ ...allowanceOf(scene, id), stock: stockFor(scene, pilot), isNew: false }}
        onChange={(sheet) => setLoadout(sheet.loadout)}
      />
    </EditorDialog>
  );
}

/** N13. What each pilot takes, and the way to change it. */
export function Loadouts(): ReactNode {
  const { scene } = useStory();
  const { pack, state } = scene;
  const [{ packing }, change] = useDrafts();
  return (
    <div className={styles.cards}>
      {living(state).map((id) => {
        const pilot = pilotOf(state, id);
        const { rented, weapons, gear } = allowanceOf(scene, id);
        const hasRoom = weapons > pilot.loadout.weapons.length || gear > pilot.loadout.gear.length;
        return (
          <PilotCard key={id} pack={pack} sheet={pilot} wear={wearOf(mechOf(pack, pilot))}>
            <Carried pack={pack} sheet={pilot} />
            <MechFigures table={pack.table} build={pilot.loadout.mech} tuning={tuningOf(pack, pilot.skills)} />
            {pilot.ownLoadout ? (
              <Remark tone="note">What is on loan goes back when the mission ends.</Remark>
            ) : (
              <>
                {rented > 0 && <Remark tone="note">Rented Gear is free to fit, on the bench.</Remark>}
                {hasRoom && <Remark tone="note">There is room to carry more.</Remark>}
              </>
            )}
            <div className={`${styles.buttons} ${styles.foot}`}>
              <Button
                aria-label={`Change loadout: ${pilot.name}`}
                onClick={() => change({ packing: { pilot: id, loadout: pilot.loadout } })}
              >
                Change loadout
              </Button>
            </div>
          </PilotCard>
        );
      })}
      {packing && <LoadoutDialog {...packing} />}
    </div>
  );
}
