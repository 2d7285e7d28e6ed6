import type { ReactNode } from 'react';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import { Card } from '../../../ui/kit/Card';
import { mean } from '../../../ui/lab/panel';
import { Records } from '../../../ui/lab/Records';
import { ALONE, ranked, RECORD } from '../../../ui/lab/standings';
import { Weapons } from '../../../ui/lab/Weapons';
import { WinRates } from '../../../ui/lab/WinRates';
import { GOAL_NAMES } from '../words/labels';
import { picturesOf } from './pictures';
import type { PanelProps } from './run';

export function Battles({ pack, results: { battles, enemies } }: PanelProps): ReactNode {
  const goalOf = ({ id }: { id: string }): string => {
    const battle = indexOf(pack).battles.get(id);
    return battle ? GOAL_NAMES[battle.goal.kind] : '';
  };
  return (
    <>
      <Card title="Battles" note="A battle counts in the sorties that drew it and reached it.">
        <WinRates
          group="battles"
          rows={battles}
          judged={false}
          columns={{ Goal: goalOf, Rounds: ({ rounds }) => mean(rounds) }}
        />
      </Card>
      <Card title="Enemies and captives" note="Means for each battle in which one was fielded.">
        <Records rows={enemies} art={picturesOf(pack).enemy} />
      </Card>
    </>
  );
}

export function Mechs({ run: { batch }, pack, results: { frames, squads } }: PanelProps): ReactNode {
  const art = picturesOf(pack);
  const counts = `Damage and kills are for a whole ${batch.mode}, and include what its pilot does on foot or in another mech.`;
  if (batch.mode === 'sortie') {
    return (
      <Card title="Frames" note={`${counts} One that survives was never destroyed.`}>
        <Records rows={frames} art={art.frame} />
      </Card>
    );
  }
  return (
    <>
      <Card title="Frames" note={`${ALONE} ${counts}`}>
        <WinRates group="frames" rows={frames} art={art.frame} columns={RECORD} />
      </Card>
      {squads.length > 0 && (
        <Card title="Ready-made squads">
          <WinRates group="squads" rows={squads} art={art.squad} />
        </Card>
      )}
    </>
  );
}

export function Gear({ run, pack, results: { weapons, gear } }: PanelProps): ReactNode {
  const art = picturesOf(pack).item;
  const note = `Means for a squad’s pilot who has it, over one ${run.batch.mode}. An improvised or stolen weapon counts only when used.`;
  return (
    <>
      <Weapons note={note} rows={weapons} running={run.running} art={art} />
      {gear.length > 0 && (
        <Card
          title="Weapons, systems and directives"
          note={`${ALONE} Each shares the wins of the squads that carry it.`}
        >
          <WinRates group="gear" rows={ranked(run, gear)} art={art} />
        </Card>
      )}
    </>
  );
}
