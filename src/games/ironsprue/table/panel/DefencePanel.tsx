import { type ReactNode, useMemo } from 'react';
import { sum } from '../../../../engine/core/sum';
import type { CommandOf } from '../../../../engine/ironsprue/model/commands';
import type { DecisionOf } from '../../../../engine/ironsprue/model/decisions';
import { frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { hitOdds } from '../../../../engine/ironsprue/odds/hitOdds';
import { meanDamage } from '../../../../engine/ironsprue/odds/figures';
import { type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { mechName } from '../../words/names';
import { listed, percent } from '../../../../saves/words';
import type { Draft } from '../draft/draft';
import { defenceForecast } from '../draft/replies';
import { useOdds } from '../odds';
import { usePlanner } from '../planning';
import type { Forecast } from '../shownOdds';
import { MechSheet } from './MechSheet';
import { breakNotes } from './ShotPanel';
import { OptionBox } from '../../../../ui/table/OptionBox';

const partsLost = (breaks: Record<Location, number>): number => sum(LOCATIONS.slice(1).map((part) => breaks[part]));

/** One line for each mech that the attack could harm under this answer. */
function Harm({ forecast, title }: { forecast: Forecast; title: string }): ReactNode {
  const odds = useOdds(forecast);
  const rough = typeof odds?.margin === 'number';
  const figure = (mean: number): string => `${rough ? '≈' : ''}${mean.toFixed(1)}`;
  const hits = hitOdds(forecast.scene, forecast.attack).map(({ each }) => percent(each));
  return (
    <>
      <span className="spread">
        <b>{title}</b>
        <span>
          shots hit <b>{hits.join(', ')}</b>
        </span>
      </span>
      {odds?.mechs.map(({ mech, damage, breaks }) => (
        <span key={mech} className="spread">
          <span className="clip">{mechOf(forecast.scene.state, mech).spec.name}</span>
          <span>
            <b>{figure(meanDamage(damage))}</b> damage · <b>{figure(partsLost(breaks))}</b> parts lost · kill{' '}
            <b>{percent(breaks.core, rough)}</b>
          </span>
        </span>
      )) ?? <span>…</span>}
    </>
  );
}

function titleOf({ state }: Scene, by: number, { kind, target }: CommandOf<'defend'>): string {
  if (kind === 'evade') return 'Evade';
  return target === by ? 'Guard itself' : `Guard ${mechOf(state, target).spec.name}`;
}

/** E2. Guard and Evade, each beside the odds without it. */
export function DefencePanel({ draft, decision }: { draft: Draft; decision: DecisionOf<'defence'> }): ReactNode {
  const { amend } = usePlanner();
  const { scene } = draft;
  const { mech: by, options } = decision;
  const answers = useMemo(
    () => [null, ...options].map((option) => ({ option, forecast: defenceForecast(scene, by, option) })),
    [scene, by, options],
  );
  const chosen = answers.find(({ option }) => option === draft.commands[0])?.forecast ?? null;
  const odds = useOdds(chosen);
  const volleys = chosen?.attack.volleys ?? [];
  const mech = mechOf(scene.state, by);
  const own = odds?.mechs.find((each) => each.mech === mech.id);
  const walled = volleys.some(({ target, wall }) => target === mech.id && wall !== null);
  const notes = breakNotes(mech, own?.breaks, typeof odds?.margin === 'number', walled);
  return (
    <>
      <MechSheet tight scene={scene} mech={mech} notes={notes} />
      <p>
        <b>{mechName(scene.state, frameOf(scene.state, 'attack').mech)}</b> is about to fire{' '}
        {listed(volleys.map(({ name, target }) => `its ${name} at ${mechOf(scene.state, target).spec.name}`))}.
      </p>
      {answers.map(({ option, forecast }, index) => (
        <OptionBox
          key={index}
          chosen={forecast === chosen}
          onChoose={option ? () => amend({ option: index - 1 }) : undefined}
        >
          <Harm forecast={forecast} title={option ? titleOf(scene, by, option) : 'If you pass'} />
        </OptionBox>
      ))}
    </>
  );
}
