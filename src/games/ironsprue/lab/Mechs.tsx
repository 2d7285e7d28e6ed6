import type { ReactNode } from 'react';
import { assemble } from '../../../engine/ironsprue/build/assemble';
import { SIDES } from '../../../engine/core/sides';
import { mechsId } from '../trials/measures';
import { PART_KINDS, partId, type PartKind } from '../trials/outcome';
import type { Standing } from '../../../sim/standings';
import { PART_KIND_NAMES } from '../trials/subjects';
import type { PanelProps } from './run';
import { PartIcon } from '../art/PartIcon';
import { Portrait } from '../art/Portrait';
import { Card } from '../../../ui/kit/Card';
import { ALONE, ranked, RECORD } from '../../../ui/lab/standings';
import { Weapons } from '../../../ui/lab/Weapons';
import { WinRates } from '../../../ui/lab/WinRates';

export const kitArt =
  ({ run: { batch }, pack }: PanelProps) =>
  ({ id }: Standing): ReactNode => {
    const { rosters } = batch;
    for (const side of SIDES) {
      const mechs = typeof rosters === 'string' ? pack.kits : rosters[side].mechs;
      const build = mechs.find((_, place) => mechsId(batch, side, [place]) === id);
      if (build) return <Portrait spec={assemble(pack, build)} side={side} />;
    }
    return null;
  };

export function Mechs(shown: PanelProps): ReactNode {
  const { kits, trios, pilots } = shown.results;
  return (
    <>
      {kits.length > 0 && (
        <Card
          title={typeof shown.run.batch.rosters === 'string' ? 'Kits' : 'Mechs'}
          note={`${ALONE} Damage and kills are for each time it was fielded.`}
        >
          <WinRates group="kits" rows={kits} art={kitArt(shown)} columns={RECORD} />
        </Card>
      )}
      {trios.length > 0 && (
        <Card title="Teams">
          <WinRates group="trios" rows={trios} />
        </Card>
      )}
      <Card title="Pilots" note={ALONE}>
        <WinRates group="pilots" rows={ranked(shown.run, pilots)} columns={RECORD} />
      </Card>
    </>
  );
}

export function Parts({ run, pack, results }: PanelProps): ReactNode {
  const art = ({ id, kind }: { id: string; kind: PartKind }): ReactNode => {
    if (kind === 'loads') return null;
    const part = pack[kind].find((each) => partId(kind, each.id) === id);
    return part && <PartIcon place={kind} part={part} />;
  };
  const parts = ranked(run, results.parts);
  return (
    <>
      {results.weapons.length > 0 && (
        <Weapons
          note="Means for a mech that carries it, over one game. A use is a volley or a strike. Pilots and tactics count too."
          rows={results.weapons}
          running={run.running}
          art={({ id }) => art({ id: partId('equipment', id), kind: 'equipment' })}
        />
      )}
      <p className="muted">
        {ALONE} Among so many rows, about one in twenty is ahead or behind by luck.{' '}
        {run.batch.rosters !== 'random' &&
          run.batch.rosters !== 'mixed' &&
          'Here a part shares the record of the mech that carries it: to judge the part alone, test Balance with Random builds.'}
      </p>
      {PART_KINDS.map((kind) => {
        const rows = parts.filter((part) => part.kind === kind);
        return (
          rows.length > 0 && (
            <Card key={kind} title={PART_KIND_NAMES[kind]}>
              <WinRates
                group="parts"
                rows={rows}
                art={art}
                columns={{ 'On both sides': ({ bothSides }) => String(bothSides) }}
              />
            </Card>
          )
        );
      })}
    </>
  );
}
