import type { ReactNode } from 'react';
import type { Hex } from '../../../engine/core/hex';
import { activeMech, isAlive, mechAt, mechOf } from '../../../engine/ironsprue/model/lookup';
import { PART_NAMES } from '../../../engine/ironsprue/model/names';
import { coneHexes } from '../../../engine/ironsprue/movement/watch';
import { hitOdds } from '../../../engine/ironsprue/odds/hitOdds';
import { gunOf } from '../../../engine/ironsprue/shot/weapons';
import { mechName } from '../words/names';
import { bearingText, clockText, groundText, hexText } from '../words/places';
import { percent } from '../../../saves/words';
import { homeHex, landmarksOf } from './cursor';
import type { Draft } from './draft/draft';
import { fixedStops, isAimedAtHex, walkTo } from './intents';
import { usePlanning } from './planning';
import type { TableView } from './tableView';
import { costText, WalkFacts, WalkRisks } from './board/Callouts';
import { stressWarning } from './panel/presses';
import { LiveRegions, sentences } from '../../../ui/table/LiveRegions';
import { mechsUnder } from '../../../engine/ironsprue/battle/bombardment';

function AtCursor({ view, hex }: { view: TableView; hex: Hex }): ReactNode {
  const { scene, draft, decision, plan } = view;
  const marks = Object.values(landmarksOf(view))
    .flat()
    .filter((mark) => mark.cell === hex);
  const walking = decision?.kind === 'activation' && !isAimedAtHex(draft?.action) && !mechAt(scene.state, hex);
  const walk = walking ? walkTo(view, [...fixedStops(plan, false), hex]) : undefined;
  const watchers = scene.state.mechs.filter(
    (mech) => isAlive(mech) && mech.overwatch && coneHexes(scene, mech, mech.overwatch).includes(hex),
  );
  return (
    <>
      {sentences([
        ...marks.map(({ name, facts }) => `${name}, ${facts}`),
        groundText(scene, hex, view.battle?.placeNotes(scene, hex)),
        draft?.choices?.includes(hex) && 'A yellow hex',
        walking && (walk ? costText(walk) : 'Out of reach'),
        ...watchers.map(({ id }) => `In the cone of ${mechName(scene.state, id)}`),
        bearingText(homeHex(view), hex),
        hexText(hex),
      ])}
      {walk && <WalkFacts scene={scene} walk={walk} />}
    </>
  );
}

function planText(draft: Draft): string {
  const { scene, label, walk, charge, target, orders = [], forecast, watch, hex, refusal } = draft;
  const { state } = scene;
  const hits = forecast ? hitOdds(scene, forecast.attack) : [];
  const volleys = forecast
    ? orders.map(
        ({ weapon, target, part }, index) =>
          `${gunOf(mechOf(state, forecast.attack.mech), weapon).item.name} at ${part ? `the ${PART_NAMES[part]} of ` : ''}${mechName(state, target)}, each shot hits ${percent(hits[index]?.each ?? 0)}`,
      )
    : [];
  const caller = draft.action === 'bombard' && !refusal ? activeMech(state) : undefined;
  const blasted = (caller && hex !== undefined ? mechsUnder(scene, hex) : []).map(
    ({ id, side }) => `It strikes ${side === caller?.side ? 'your own ' : ''}${mechName(state, id)}`,
  );
  return sentences([
    label,
    ...[walk, charge].map((route) => route && costText(route)),
    ...volleys,
    !forecast && target !== undefined && `Against ${mechName(state, target)}`,
    watch && `The cone points at ${clockText(watch.aim)}, on level ${watch.level}`,
    hex !== undefined && hexText(hex),
    ...blasted,
    stressWarning(draft),
    refusal ? refusal.message.replace(/\.$/, '') : 'Enter confirms',
  ]);
}

/** Tells a screen reader what happens, what is under the cursor and what confirming would do. The prompt tells whose turn it is. */
export function Announcer({ view }: { view: TableView }): ReactNode {
  const cursor = usePlanning(({ cursor, hover }) => (cursor === 'moved' ? hover : null));
  const { draft, scene } = view;
  return (
    <LiveRegions>
      {cursor !== null && <AtCursor view={view} hex={cursor} />}
      {cursor === null && draft?.label && planText(draft)}
      {cursor === null && draft?.walk && <WalkRisks scene={scene} walk={draft.walk} />}
    </LiveRegions>
  );
}
