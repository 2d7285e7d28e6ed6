import type { CSSProperties, ReactNode } from 'react';
import { footprintOf } from '../../../../engine/overcharge/board/footprint';
import { unitAt } from '../../../../engine/overcharge/board/space';
import { battleOf } from '../../../../engine/overcharge/model/state';
import { isPresent } from '../../../../engine/overcharge/model/unit';
import { boardIn } from '../../../../engine/overcharge/scene';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { useTimeScale } from '../../../../store/match/hooks';
import type { BoardProps } from '../../../../ui/board/Board';
import { Region } from '../../../../ui/board/Region';
import { Route } from '../../../../ui/board/Route';
import { useTableBoard } from '../../../../ui/board/useTableBoard';
import { Button } from '../../../../ui/kit/Button';
import { useInput } from '../../../../ui/kit/input';
import { Battlefield } from '../../board/Battlefield';
import { GroundLayer } from '../../board/GroundLayer';
import { geometryOf } from '../../board/layout';
import type { Draft } from '../draft/draft';
import { hexesOf } from '../feel/cues';
import { Effects } from '../feel/Effects';
import { useLiveCues } from '../feel/useCues';
import { turnArea } from '../intents';
import { pickHex, tapHex } from '../picking';
import { usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { AimGround, AimMarks, Choices, Exposure } from './Aims';
import { bearingsOf, chooser } from './bearings';
import { grabOf, handleOf } from './dragging';
import { Legend } from './Legend';
import { PlanTags } from './PlanTags';
import { PointerCard } from './PointerCard';
import { RouteLine, RouteSteps, ThroughMiddle } from './Routes';
import { subjectOf } from './subject';
import { Tokens } from './Tokens';
import { type Preview, usePreview } from './usePreview';
import { Bands, OutOfSight, ThreatZones } from './Zones';

/** Why what is pointed at cannot be done. */
function calloutOf(tried: Draft | undefined, cell: number | null): BoardProps['callout'] {
  if (!tried?.refusal || cell === null) return undefined;
  return { cell, clearOf: tried.aim?.from, content: <b className="bad">{tried.refusal.message}</b> };
}

/** All that a plan and the pointer draw on the ground. */
function PlanGround({ view, preview }: { view: TableView; preview: Preview }): ReactNode {
  const { scene, draft, plan } = view;
  const { studied, bands, tried, pointed, prospects } = preview;
  if (studied) return <ThreatZones {...studied} />;
  if (!draft) return null;
  const unit = scene.state.units[draft.unit ?? -1];
  const moved = pointed ?? (draft.move && !draft.aim ? draft : undefined);
  return (
    <>
      {bands && !draft.aim && !plan.ending && <Bands scene={scene} bands={bands} />}
      <Choices draft={draft} />
      {moved && prospects && <Exposure scene={scene} unit={activeUnit(moved.after)} prospects={prospects} />}
      <AimGround
        draft={tried ?? { ...draft, turnEnd: (pointed ?? draft).turnEnd }}
        loose={tried !== undefined || (draft.choices !== undefined && (plan.hex ?? plan.target) === undefined)}
      />
      {unit && <RouteLine unit={unit} draft={tried ?? pointed} faint={!pointed || draft.move !== undefined} />}
      {unit && <RouteLine unit={unit} draft={draft} />}
    </>
  );
}

interface TableBoardProps {
  view: TableView;
  /** Drawn under the tokens. */
  marks?: ReactNode;
}

export function TableBoard({ view, marks }: TableBoardProps): ReactNode {
  const { scene, decision, draft, plan, planner } = view;
  const { pack, state } = scene;
  const [board, { firstEnd, move }] = [boardIn(scene), battleOf(state)];
  const { hover, cursor, showingView, inspected } = usePlanning((planning) => planning);
  const [cues, pace, preview] = [useLiveCues(), useTimeScale(), usePreview(view)];
  const touching = useInput((input) => input === 'touch');
  const { tried, pointed, prospects, studied } = preview;

  const aiming = decision?.kind === 'turn' && draft?.area !== undefined;
  const hasKnobs = aiming && plan.choice !== undefined && (touching || (plan.hex ?? plan.target) !== undefined);
  const picking =
    (pick: typeof pickHex): BoardProps['onPick'] =>
    (hex, ...how) =>
      hasKnobs && hex === handleOf(draft) && hex !== plan.hex ? turnArea(view) : pick(view, hex, ...how);
  const latest = cues.findLast((cue) => hexesOf(cue).length > 0);
  const wiring = useTableBoard({
    geometry: geometryOf(board),
    planner,
    subject: subjectOf(view, inspected, latest),
    bearings: bearingsOf(view),
    click: picking(pickHex),
    tap: picking(tapHex),
    inspectAt: (hex) => planner.inspect(unitAt(state, hex)?.id ?? null),
    tools: (
      <>
        {aiming && draft.area?.turns && (
          <Button onClick={() => turnArea(view)} aria-label="Turn the area">
            Turn <kbd>R</kbd>
          </Button>
        )}
        <Legend scene={scene} />
      </>
    ),
  });

  const [own, mover] = [state.units[draft?.unit ?? -1], state.units[move?.unit ?? -1]];
  const viewer = showingView ? (state.units[inspected ?? -1] ?? chooser(view)) : undefined;
  const endsHere =
    pointed !== undefined ||
    (draft?.move !== undefined &&
      hover !== null &&
      !draft.aim &&
      !unitAt(state, hover) &&
      footprintOf(activeUnit(draft.after)).includes(hover));
  const showsCard =
    hover !== null && !aiming && !studied && (cursor !== 'used' || (touching && !draft?.move && !unitAt(state, hover)));
  return (
    <Battlefield
      board={board}
      firstEnd={firstEnd}
      {...wiring}
      grab={hasKnobs || decision?.kind === 'deploy' ? grabOf(view) : undefined}
      callout={calloutOf(tried, hover)}
      cardClearOf={hover}
      card={showsCard && <PointerCard scene={scene} hex={hover} prospects={endsHere ? prospects : undefined} />}
    >
      <GroundLayer scene={scene} />
      {viewer && isPresent(viewer) && <OutOfSight scene={scene} unit={viewer} />}
      <PlanGround view={view} preview={preview} />
      {hover !== null && <Region cells={[hover]} look="pointed" />}
      {mover && move && move.route.length > 0 && (
        <ThroughMiddle unit={mover}>
          <Route path={[mover.hex, ...move.route]} className={`side-${mover.side}`} faint />
        </ThroughMiddle>
      )}
      {marks}
      <g style={{ '--pace': pace } as CSSProperties}>
        {own && !studied && <RouteSteps unit={own} draft={draft} stops={plan.stops} />}
        <Tokens view={view} cues={cues} />
        {own && <RouteSteps unit={own} draft={pointed} faint={draft?.move !== undefined} />}
        {draft && !studied && <AimMarks draft={tried ?? draft} knobs={hasKnobs} />}
        <PlanTags view={view} preview={preview} />
        <Effects pack={pack} board={board} cues={cues} />
      </g>
    </Battlefield>
  );
}
