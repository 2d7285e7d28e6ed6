import type { ReactNode } from 'react';
import { shovedTo } from '../../../../engine/tandem/actions/wrestling';
import { splashedBy } from '../../../../engine/tandem/attack/resolve';
import { coverAgainst, sightBlockers } from '../../../../engine/tandem/board/ground';
import { unitOf } from '../../../../engine/tandem/model/state';
import type { Scene } from '../../../../engine/tandem/scene';
import { activeUnit } from '../../../../engine/tandem/turn/current';
import { percent } from '../../../../saves/words';
import { Line } from '../../../../ui/board/Lines';
import { Region } from '../../../../ui/board/Region';
import type { Tag } from '../../../../ui/board/Tags';
import { choiceName } from '../../words/choices';
import { type Draft, heatOf } from '../draft/draft';
import type { Prospects } from './prospects';

/** The line of a planned attack, with the cover that its target has or whatever blocks the sight of it. */
export function AimLine({ draft: { scene, aim, refusal, forecast } }: { draft: Draft }): ReactNode {
  if (!aim || aim.from === aim.at) return null;
  const { from, at } = aim;
  const covered = forecast?.plan.modifiers.some(({ cause }) => cause === 'cover');
  return (
    <>
      {refusal?.code === 'noSight' && <Region cells={sightBlockers(scene, from, at)} look="blocker" />}
      {covered && <Region cells={coverAgainst(scene, at, from)} look="cover" />}
      <Line from={from} to={at} look={refusal ? 'barred' : 'aimed'} />
    </>
  );
}

/** From the end of a route: whom it could attack, and who could attack it within Range before the round ends. */
export function Exposure({ scene, from, prospects }: { scene: Scene; from: number; prospects: Prospects }): ReactNode {
  const targets = [...prospects.openings, ...prospects.covered].map(({ unit }) => unit);
  const threats = prospects.threats.filter(({ thisRound, past }) => thisRound && past === 0).map(({ unit }) => unit);
  return [...new Set([...targets, ...threats])].map((id) => (
    <Line
      key={id}
      from={from}
      to={unitOf(scene.state, id).square}
      look={targets.includes(id) ? 'possible' : 'threat'}
    />
  ));
}

function oddsTag(draft: Draft, look: Tag['look']): Tag[] {
  const { forecast } = draft;
  if (!forecast) return [];
  const { directHit, kill } = forecast.odds;
  const terms = [kill ? `${percent(kill)} kill` : '', heatOf(draft) > 0 ? `${heatOf(draft)} Heat` : ''];
  return [
    {
      cell: forecast.plan.at,
      text: `${percent(directHit)} Direct Hit`,
      detail: terms.filter(Boolean).join(', '),
      look,
    },
  ];
}

/** The odds on each enemy that could be attacked. */
export const openingTags = ({ openings }: Prospects): Tag[] => openings.flatMap(({ draft }) => oddsTag(draft, 'plain'));

/** What a click on the enemy that is pointed at would plan. */
export function triedTags(draft: Draft): Tag[] {
  const { scene, choice, walk, aim, refusal } = draft;
  if (!aim || !choice || refusal) return [];
  const [odds] = oddsTag(draft, 'signal');
  const text = `${walk ? 'Move, then ' : ''}${choiceName(scene.pack, choice)}`;
  return [{ cell: aim.at, text, detail: [odds?.text, odds?.detail].filter(Boolean).join(', '), look: 'signal' }];
}

/** The odds of the planned attack, whom it would splash, and where a Shove would send its target. */
export function aimTags(draft: Draft): Tag[] {
  const { scene, forecast, action, refusal, unit } = draft;
  const side = scene.state.units[unit ?? -1]?.side;
  const splashed = forecast ? splashedBy(scene, forecast.plan) : [];
  const pushes = !refusal && action?.type === 'shove' && action.result === 'push';
  const to = pushes ? shovedTo(scene, activeUnit(scene), unitOf(scene.state, action.unit)) : null;
  return [
    ...oddsTag(draft, 'signal'),
    ...splashed.map((each): Tag => ({ cell: each.square, text: 'Splash', look: each.side === side ? 'bad' : 'quiet' })),
    ...(to === null ? [] : [{ cell: to, text: 'Pushed to here', look: 'signal' } as const]),
  ];
}
