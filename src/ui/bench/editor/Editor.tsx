import type { ReactNode } from 'react';
import { swapped } from '../../../engine/build/mends';
import { sumsOf } from '../../../engine/build/sums';
import { present } from '../../../engine/model/lookup';
import type { DraftBuild } from '../../../engine/pack/build';
import type { Pack } from '../../../engine/pack/pack';
import { swapText } from '../../../report/catalogue';
import { useBench } from '../../../store/bench/bench';
import { Faults } from '../Faults';
import { Assembly } from './Assembly';
import './editor.css';
import { Figures } from './Figures';
import { PartList } from './PartList';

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
        <h3 className="clip">{preview ? `With ${swapText(preview)}` : 'As built'}</h3>
        <Figures now={sumsOf(pack, build)} previewed={sumsOf(pack, previewed)} />
        <Faults pack={pack} mechs={mechs} place={place} />
      </aside>
    </div>
  );
}
