import clsx from 'clsx';
import type { ReactNode } from 'react';
import { lookUp } from '../../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../../engine/ironsprue/build/legality';
import { pushedOut, type Swap, swapped } from '../../../../engine/ironsprue/build/mends';
import { sumsOf } from '../../../../engine/ironsprue/build/sums';
import { present } from '../../../../engine/core/inconsistency';
import type { DraftBuild } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { listed } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import { itemName, swapText } from '../../words/catalogue';
import { type MechAtPlace, useEditing, useEditorView } from '../editing';
import { Faults } from '../Faults';
import { Assembly } from './Assembly';
import styles from './editor.module.css';
import { Figures } from './Figures';
import { PartList } from './PartList';

/** What a swap would do that the numbers do not show. */
function consequences(pack: Pack, mechs: readonly DraftBuild[], swap: Swap): string {
  const after = swapped(pack, mechs, swap);
  const [jumped, jumps] = [mechs, after].map(
    (roster) => lookUp(pack, present(roster[swap.place], 'such mech')).parts.legs?.jump === true,
  );
  const lost = pushedOut(pack, mechs, swap).map(itemName);
  const legal = !rosterFaults(pack, after).some(({ places }) => places.includes(swap.place));
  const notes = [
    legal ? 'Legal.' : 'A draft.',
    jumps !== jumped && `${jumps ? 'Gains' : 'Loses'} Jump.`,
    lost.length > 0 && `Drops ${listed(lost)}.`,
  ];
  return notes.filter(Boolean).join(' ');
}

/** Its children stand among the faults. */
export function Editor({ pack, mechs, place, build, children }: MechAtPlace & { children?: ReactNode }): ReactNode {
  const { makeSwap, previewSwap } = useEditing();
  const slot = useEditorView((view) => view.slot);
  const preview = useEditorView((view) => view.preview);
  const mech = { pack, mechs, place, build };
  const previewed = (preview && swapped(pack, mechs, preview)[place]) ?? build;
  return (
    <div className={styles.editor}>
      <Assembly {...mech} previewed={previewed} />
      <PartList key={slot} className={styles.parts} {...mech} slot={slot} />
      <aside className={clsx(styles.stats, preview && styles.previewing)} aria-label="Stats">
        <header>
          <h3 className="clip">{preview ? `With ${swapText(preview)}` : 'As built'}</h3>
          <p className="clip">
            {preview ? consequences(pack, mechs, preview) : 'Point at or tap a part, or a number for its sum.'}
          </p>
          {preview && (
            // The list keeps the focus, since losing it would end the preview before the click.
            <span className={styles.previewAnswers} onMouseDown={(event) => event.preventDefault()}>
              <Button onClick={() => makeSwap(pack, preview)}>Fit</Button>
              <Button aria-label="End the preview" onClick={() => previewSwap(null)}>
                ×
              </Button>
            </span>
          )}
        </header>
        <Figures now={sumsOf(pack, build)} previewed={sumsOf(pack, previewed)} />
        <Faults {...mech}>{children}</Faults>
      </aside>
    </div>
  );
}
