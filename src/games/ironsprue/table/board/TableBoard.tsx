import { type ReactNode, useMemo } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import type { Side } from '../../../../engine/core/sides';
import { pushPath } from '../../../../engine/ironsprue/melee/grapple';
import { mechAt, mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import { boardIn } from '../../../../engine/ironsprue/scene';
import { mechName } from '../../words/names';
import { groundText } from '../../words/places';
import { bearingsOf, tapHex } from '../cursor';
import type { Walk } from '../draft/draft';
import { BoostedReach } from '../../board/BoostedReach';
import { reachAfter } from '../draft/walk';
import { fixedStops, isAimedAtHex, pickHex, shotAt, walkTo } from '../intents';
import { usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { ChoiceRegion, Region } from '../../../../ui/board/Region';
import { Route } from '../../../../ui/board/Route';
import { useInput } from '../../../../ui/kit/input';
import { useShift } from '../../../../ui/kit/useShift';
import { costText, mechBeside, shotText, WalkFacts } from './Callouts';
import { Cone, FieldOfView, Ground } from './Ground';
import { AimLines, Reticles } from './Lines';
import { Pops } from './Pops';
import { DangerButton, DangerShade, hasNextActivation, NextReach, useDangerShown } from './Threats';
import { Tokens } from './Tokens';
import { Legend } from './Legend';
import { Battlefield } from '../../board/Battlefield';
import { WalkRoute } from '../../board/WalkRoute';
import { GEOMETRY } from '../../board/layout';
import { subjectOf } from './subject';
import { Line } from '../../../../ui/board/Lines';
import { useTableBoard } from '../../../../ui/board/useTableBoard';
import { playsForScore } from '../../../../engine/ironsprue/battle/goals';

const endOf = (walk: Walk | undefined): Hex | undefined => walk?.preview.steps.at(-1)?.hex;

/** Where the plan would put a mech. */
function ghostHex({ scene, draft, decision }: TableView): Hex | undefined {
  if (decision?.kind === 'hold' && draft?.hex === undefined && draft?.target !== undefined) {
    return pushPath(scene, mechOf(scene.state, decision.mech), mechOf(scene.state, draft.target)).hexes.at(-1);
  }
  return endOf(draft?.charge) ?? endOf(draft?.walk) ?? (draft?.action ? undefined : draft?.hex);
}

/** From the end of a route: whom it could shoot, and who could shoot it without moving. */
function Exposure({ view: { scene }, walk }: { view: TableView; walk: Walk }): ReactNode {
  const { targets, threats } = walk.preview;
  const from = endOf(walk) ?? walk.start;
  const aimed = threats.filter(({ shots }) => shots.some(({ needs }) => needs === 'nothing')).map(({ mech }) => mech);
  return [...new Set([...targets, ...aimed])].map((id) => (
    <Line key={id} from={from} to={mechOf(scene.state, id).hex} look={targets.includes(id) ? 'possible' : 'threat'} />
  ));
}

/** The side that is choosing, or else whose mech is acting. */
const sideOf = ({ decision, scene: { state } }: TableView): Side | undefined =>
  decision?.side ?? state.mechs[openFrame(state, 'activation')?.mech ?? -1]?.side;

interface TableBoardProps {
  view: TableView;
  /** The mech whose sheet is open. */
  focus: number | undefined;
  marks?: ReactNode;
}

export function TableBoard({ view, focus, marks }: TableBoardProps): ReactNode {
  const { scene, decision, draft, plan, planner, battle } = view;
  const { hover, cursor, showingView, inspected } = usePlanning((planning) => planning);
  const wiring = useTableBoard({
    geometry: GEOMETRY,
    planner,
    subject: subjectOf(view, inspected),
    bearings: bearingsOf(view),
    click: (...pick) => pickHex(view, ...pick),
    tap: (...pick) => tapHex(view, ...pick),
    inspectAt: (hex) => planner.inspect(mechAt(scene.state, hex)?.id ?? null),
    tools: (
      <>
        <DangerButton />
        <Legend numbers={scene.pack.numbers} scoreless={!playsForScore(scene.state)}>
          {battle && <battle.Key scene={scene} />}
        </Legend>
      </>
    ),
  });
  const touching = useInput((input) => input === 'touch');

  const shift = useShift();
  const walking = decision?.kind === 'activation' && !isAimedAtHex(draft?.action);
  const charging = plan.action === 'charge';

  const waypoints = useMemo(() => fixedStops(plan, shift), [plan, shift]);
  const reach = useMemo(
    () => (walking && draft ? reachAfter(charging ? draft.scene : scene, waypoints, charging) : null),
    [walking, charging, draft, scene, waypoints],
  );
  const pinned = draft?.charge ?? draft?.walk;
  const pointed = useMemo(
    () =>
      walking && hover !== null && !mechAt(scene.state, hover) && !pinned?.stops.includes(hover)
        ? walkTo(view, [...waypoints, hover])
        : undefined,
    [walking, hover, scene, pinned, view, waypoints],
  );
  const told = pointed ?? (hover === endOf(pinned) ? pinned : undefined);
  const exposed = draft?.action ? undefined : (told ?? pinned);
  const ghostAt = ghostHex(view);
  const declared = openFrame(scene.state, 'move');
  const viewer = showingView && focus !== undefined ? mechOf((draft?.scene ?? scene).state, focus) : undefined;

  const studied = scene.state.mechs[inspected ?? -1];
  const foreseen = studied && !showingView && !view.playing && hasNextActivation(scene, studied) ? studied : undefined;
  const endangered = useDangerShown() && !foreseen && !view.playing ? sideOf(view) : undefined;

  const under = hover === null ? undefined : mechAt(scene.state, hover);
  const tried = useMemo(() => (under && cursor !== 'used' ? shotAt(view, under) : undefined), [view, under, cursor]);
  const note = told ? costText(told) : tried && (tried.refusal?.message ?? shotText(tried));
  const clearOf = mechBeside(scene, hover) ?? told?.start ?? tried?.scene.state.mechs[tried.mech ?? -1]?.hex;
  const content = <b className={tried?.refusal ? 'bad' : undefined}>{note}</b>;
  const reading = under !== undefined && under === studied;
  const callout = note && hover !== null && !view.playing && !reading ? { cell: hover, clearOf, content } : undefined;
  const ground = (hex: Hex): string => groundText(scene, hex, battle?.placeNotes(scene, hex));
  const card = hover !== null && !reading && (cursor !== 'used' || (touching && !under)) && (
    <>
      {under && (
        <p>
          <b>{mechName(scene.state, under.id)}</b>:{' '}
          {cursor === 'moved' ? 'press I to inspect' : touching ? 'hold to inspect' : 'right-click to inspect'}
        </p>
      )}
      <p>{ground(endOf(told) ?? hover)}</p>
      {told && cursor !== 'used' && <WalkFacts scene={scene} walk={told} />}
    </>
  );
  const routes = (only: 'line' | 'steps'): ReactNode => (
    <>
      <WalkRoute walk={pointed} faint={pinned !== undefined} only={only} />
      <WalkRoute walk={draft?.walk} only={only} />
      <WalkRoute walk={draft?.charge} only={only} />
    </>
  );
  return (
    <Battlefield board={boardIn(scene)} {...wiring} callout={callout} card={card} cardClearOf={hover}>
      {reach && !foreseen && !draft?.action && <BoostedReach far={reach.far} />}
      {reach && !foreseen && <Region cells={reach.near} look="near" />}
      <Ground scene={scene} side={scene.state.mechs[focus ?? -1]?.side} ghostAt={ghostAt} />
      {battle && <battle.Ground view={view} />}
      {endangered !== undefined && <DangerShade scene={scene} side={endangered} />}
      {foreseen && <NextReach scene={scene} mech={foreseen} />}
      {viewer?.status === 'standing' && <FieldOfView scene={scene} from={viewer.hex} />}
      {draft?.watch && draft.mech !== undefined && (
        <Cone scene={draft.scene} mech={mechOf(draft.scene.state, draft.mech)} watch={draft.watch} />
      )}
      {draft?.choices && draft.commands[0]?.type !== 'push' && <ChoiceRegion cells={draft.choices} />}
      {draft?.hex !== undefined && <Region cells={[draft.hex]} look="picked" />}
      {hover !== null && <Region cells={[hover]} look="pointed" />}
      {declared && (
        <Route
          path={declared.path.slice(declared.step)}
          className={`side-${mechOf(scene.state, declared.mech).side}`}
        />
      )}
      {exposed && <Exposure view={view} walk={exposed} />}

      {routes('line')}
      {draft && !charging && <AimLines draft={draft} />}
      {marks}
      <Tokens view={view} ghostAt={ghostAt} />
      {routes('steps')}
      {draft && !openFrame(scene.state, 'melee') && <Reticles draft={draft} />}
      {battle && <battle.Labels view={view} />}
      <Pops view={view} />
    </Battlefield>
  );
}
