import type { ReactNode } from 'react';
import { buildFaults } from '../../../engine/overcharge/squad/legality';
import { profileOf } from '../../../engine/overcharge/squad/profile';
import { Verdict } from '../../../ui/bench/Verdict';
import { Worktop } from '../../../ui/bench/Worktop';
import { BuildEditor } from '../squad/BuildEditor';
import { changeBuild, type OnBench, removeBuild } from './benchStore';
import { Diagram } from './Diagram';
import { Summary } from './figures/Summary';

export function Build({ pack, build, removable }: OnBench & { removable: boolean }): ReactNode {
  const profile = profileOf(pack, build);
  return (
    <Worktop
      drawing={profile && <Diagram pack={pack} spec={profile.spec} />}
      facts={profile && <Summary pack={pack} profile={profile} />}
      removal={removable ? { label: 'Remove this pilot and mech', run: removeBuild } : undefined}
    >
      <Verdict faults={buildFaults(pack, build)} legal="This build is legal." />
      <BuildEditor pack={pack} build={build} side={0} onChange={(changed) => changeBuild(pack, changed)} />
    </Worktop>
  );
}
