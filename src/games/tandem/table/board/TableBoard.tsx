import type { CSSProperties, ReactNode } from 'react';
import { unitAt } from '../../../../engine/tandem/board/ground';
import { battleOf, unitOf } from '../../../../engine/tandem/model/state';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import { isStanding } from '../../../../engine/tandem/model/unit';
import { boardIn } from '../../../../engine/tandem/scene';
import { useTimeScale } from '../../../../store/match/hooks';
import type { BoardProps } from '../../../../ui/board/Board';
import { Reticle } from '../../../../ui/board/Lines';
import { ChoiceRegion, Region } from '../../../../ui/board/Region';
import { Route } from '../../../../ui/board/Route';
import { useTableBoard } from '../../../../ui/board/useTableBoard';
import { Button } from '../../../../ui/kit/Button';
import { useInput } from '../../../../ui/kit/input';
import { Battlefield } from '../../board/Battlefield';
import { MarkTags } from '../../board/ground/Marks';
import { GroundLayer } from '../../board/GroundLayer';
import { geometryOf } from '../../board/layout';
import { squaresOf } from '../feel/cues';
import { Effects } from '../feel/Effects';
import { useLiveCues } from '../feel/useCues';
import { turnShape } from '../intents';
import { pickSquare, tapSquare } from '../picking';
import { usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { bearingsOf } from './bearings';
import { Legend } from './Legend';
import { AimLine, Exposure } from './Lines';
import { placingGrab } from './placing';
import { PointerCard } from './PointerCard';
import { RouteLine, RouteSteps } from './Routes';
import { Knobs, Shape } from './Shape';
import { handleOf, shapeGrab } from './shapes';
import { subjectOf } from './subject';
import { Tokens } from './Tokens';
import { usePreview } from './usePreview';
import { PlannedWatch, Watches } from './Watches';
import { FieldOfView, HeldBeacon, Moves, ReachZones } from './Zones';
import { PlanTags } from './PlanTags';
import type { Draft } from '../draft/draft';

/** Why the enemy that is pointed at cannot be attacked. */
function calloutOf(tried: Draft | undefined): BoardProps['callout'] {
  const { aim, refusal } = tried ?? {};
  return aim && refusal
    ? { cell: aim.at, clearOf: aim.from, content: <b className="bad">{refusal.message}</b> }
    : undefined;
}

interface TableBoardProps {
  view: TableView;
  /** The unit whose sheet is open. */
  focus: UnitId | undefined;
  /** Drawn under the tokens. */
  marks?: ReactNode;
}

export function TableBoard({ view, focus, marks }: TableBoardProps): ReactNode {
  const { scene, draft, plan, planner } = view;
  const { pack, state } = scene;
  const [board, battle] = [boardIn(scene), battleOf(state)];
  const { hover, cursor, showingView, inspected } = usePlanning((planning) => planning);
  const cues = useLiveCues();
  const pace = useTimeScale();
  const touching = useInput((input) => input === 'touch');
  const preview = usePreview(view);
  const { reach, moves, pointed, tried, prospects } = preview;

  const fixed = plan.square !== undefined;
  const picking =
    (pick: typeof pickSquare): BoardProps['onPick'] =>
    (square, adding, again) =>
      draft && fixed && square === handleOf(draft) ? turnShape(view) : pick(view, square, adding, again);
  const wiring = useTableBoard({
    geometry: geometryOf(board),
    planner,
    subject: subjectOf(
      view,
      inspected,
      cues.findLast((cue) => squaresOf(cue).length > 0),
    ),
    bearings: bearingsOf(view),
    click: picking(pickSquare),
    tap: picking(tapSquare),
    inspectAt: (square) => planner.inspect(unitAt(state, square)?.id ?? null),
    tools: (
      <>
        {draft?.area?.turns && (
          <Button onClick={() => turnShape(view)} aria-label="Turn the line">
            Turn <kbd>R</kbd>
          </Button>
        )}
        <Legend scene={scene} />
      </>
    ),
  });

  const hinted = pointed ?? (tried?.walk === undefined || draft?.walk ? undefined : tried.walk);
  const exposedAt = draft?.action && !pointed ? undefined : (pointed ?? draft?.walk)?.end;
  const seen = draft?.scene ?? scene;
  const viewer = showingView ? seen.state.units[focus ?? -1] : undefined;
  const { move } = battle;
  const mover = move && unitOf(state, move.unit);
  const showsCard =
    hover !== null && !draft?.area && (cursor !== 'used' || (touching && !draft?.walk && !unitAt(state, hover)));
  return (
    <Battlefield
      board={board}
      firstEnd={battle.firstEnd}
      {...wiring}
      grab={shapeGrab(view) ?? placingGrab(view)}
      callout={calloutOf(tried)}
      cardClearOf={hover}
      card={showsCard && <PointerCard view={view} square={hover} preview={preview} />}
    >
      <HeldBeacon scene={scene} />
      <GroundLayer pack={pack} battle={battle} />
      {reach && <ReachZones scene={scene} reach={reach} />}
      {!reach && moves && <Moves scene={scene} {...moves} />}
      <Watches scene={scene} />
      {viewer && isStanding(viewer) && <FieldOfView scene={seen} unit={viewer} />}
      {draft && <PlannedWatch draft={draft} />}
      {draft?.choices && <ChoiceRegion cells={draft.choices} />}
      {draft && <Shape draft={draft} fixed={fixed} />}
      {hover !== null && <Region cells={[hover]} look="pointed" />}
      {mover && move.route.length > 0 && (
        <Route path={[mover.square, ...move.route]} className={`side-${mover.side}`} faint />
      )}
      {prospects && exposedAt !== undefined && <Exposure scene={scene} from={exposedAt} prospects={prospects} />}
      <RouteLine walk={hinted} faint={draft?.walk !== undefined || !pointed} />
      <RouteLine walk={draft?.walk} />
      {tried && <AimLine draft={tried} />}
      {draft && <AimLine draft={draft} />}
      {marks}
      <g style={{ '--pace': pace } as CSSProperties}>
        <Tokens view={view} cues={cues} />
        <RouteSteps scene={scene} walk={hinted} faint={draft?.walk !== undefined || !pointed} />
        <RouteSteps scene={scene} walk={draft?.walk} ghost />
        {draft?.aim && <Reticle cell={draft.aim.at} radius={36} />}
        {draft && <Knobs draft={draft} />}
        <MarkTags pack={pack} battle={battle} />
        <PlanTags view={view} preview={preview} afterWords={cues.at(-1)?.words !== undefined} />
        <Effects pack={pack} cues={cues} />
      </g>
    </Battlefield>
  );
}
