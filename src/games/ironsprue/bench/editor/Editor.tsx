import type { ReactNode } from 'react';
import { lookUp } from '../../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../../engine/ironsprue/build/legality';
import { pushedOut, type Swap, swapped } from '../../../../engine/ironsprue/build/mends';
import { sumsOf } from '../../../../engine/ironsprue/build/sums';
import { present } from '../../../../engine/core/inconsistency';
import type { DraftBuild } from '../../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { itemName, swapText } from '../../words/catalogue';
import { listed } from '../../../../saves/words';
import { makeSwap, previewSwap, useBench } from '../benchStore';
import { Faults } from '../Faults';
import { Assembly } from './Assembly';
import './editor.css';
import './assembly.css';
import './part-list.css';
import './figures.css';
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

export function Editor({ pack, mechs, place }: { pack: Pack; mechs: readonly DraftBuild[]; place: number }): ReactNode {
  const slot = useBench((bench) => bench.slot);
  const preview = useBench((bench) => bench.preview);
  const build = present(mechs[place], 'such mech');
  const previewed = (preview && swapped(pack, mechs, preview)[place]) ?? build;
  return (
    <div className="editor">
      <Assembly pack={pack} mechs={mechs} place={place} build={build} previewed={previewed} slot={slot} />
      <PartList key={slot} pack={pack} mechs={mechs} place={place} slot={slot} />
      <aside className={preview ? 'figures previewing' : 'figures'} aria-label="Stats">
        <header>
          <h3 className="clip">{preview ? `With ${swapText(preview)}` : 'As built'}</h3>
          <p className="clip">
            {preview ? consequences(pack, mechs, preview) : 'Point at or tap a part, or a number for its sum.'}
          </p>
          {preview && (
            // The list keeps the focus, since losing it would end the preview before the click.
            <span className="preview-answers" onMouseDown={(event) => event.preventDefault()}>
              <button type="button" className="button" onClick={() => makeSwap(pack, preview)}>
                Fit
              </button>
              <button type="button" className="button" aria-label="End the preview" onClick={() => previewSwap(null)}>
                ×
              </button>
            </span>
          )}
        </header>
        <Figures now={sumsOf(pack, build)} previewed={sumsOf(pack, previewed)} />
        <Faults pack={pack} mechs={mechs} place={place} />
      </aside>
    </div>
  );
}
