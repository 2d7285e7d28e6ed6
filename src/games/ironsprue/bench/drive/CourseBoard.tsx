import { type ReactNode, useMemo, useState } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { terrainAt } from '../../../../engine/ironsprue/board/map';
import { activeMech } from '../../../../engine/ironsprue/model/lookup';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import { Region } from '../../../../ui/board/Region';
import { Button } from '../../../../ui/kit/Button';
import { useInput } from '../../../../ui/kit/input';
import { useKeys } from '../../../../ui/kit/useKeys';
import { Battlefield } from '../../board/Battlefield';
import { Token, TokenLabel } from '../../board/Token';
import { WalkRoute } from '../../board/WalkRoute';
import { Zones } from '../../board/Zones';
import { costText, WalkRisks } from '../../table/board/Callouts';
import { Legend } from '../../table/board/Legend';
import type { Walk } from '../../table/draft/draft';
import { BoostedReach } from '../../board/BoostedReach';
import { reachAfter } from '../../table/draft/walk';
import { bearingText, groundText } from '../../words/places';
import { pickOnCourse, useDrive } from './course';
import styles from './drive.module.css';

interface CourseBoardProps {
  scene: Scene;
  /** The waypoints that the reach is shown from. */
  waypoints: Hex[];
  planned: Walk | undefined;
  pointed: Walk | undefined;
  hover: Hex | null;
  onHover: (hex: Hex | null) => void;
}

const PROMPTS = {
  end: 'Click a hex to plan a route, or the mech to move its start.',
  waypoint: 'Click the next hex of the route.',
  start: 'Click the hex to start from.',
};
const KEY_PROMPTS = {
  end: 'On the board, arrows and Enter plan a route. Shift+Enter adds to it.',
  waypoint: 'On the board, arrows and Enter pick the next hex of the route.',
  start: 'On the board, arrows and Enter pick the hex to start from.',
};

export function CourseBoard({ scene, waypoints, planned, pointed, hover, onHover }: CourseBoardProps): ReactNode {
  const { next, stops } = useDrive();
  const [whole, setWhole] = useState(false);
  useKeys({ z: () => setWhole(!whole) });
  const keyed = useInput((input) => input === 'keys');
  const [board, mech] = [boardIn(scene), activeMech(scene.state)];
  const placing = next === 'start';
  const framing = useMemo(
    () => ({ cells: whole || placing ? [] : (reachAfter(scene, [], false).far[0] ?? []) }),
    [scene, whole, placing],
  );
  const reach = useMemo(() => reachAfter(scene, waypoints, false), [scene, waypoints]);
  const end = planned?.preview.steps.at(-1)?.hex;
  const told = pointed ?? (hover === end && !placing ? planned : undefined);
  const ghostAt = placing && hover !== null && terrainAt(board, hover) !== 'highWall' ? hover : undefined;

  const content = hover !== null && (
    <>
      {told && <b>{costText(told)}</b>}
      <p>{groundText(scene, hover)}</p>
      {told && <WalkRisks scene={scene} walk={told} />}
      {!placing && stops.includes(hover) && <p>{keyed ? 'Enter removes' : 'Click to remove'} this stop</p>}
    </>
  );
  const tools = (
    <>
      <Button onClick={() => setWhole(!whole)}>
        {whole ? 'Its reach' : 'Whole board'} <kbd>Z</kbd>
      </Button>
      <Legend numbers={scene.pack.numbers} />
    </>
  );
  return (
    <div className={styles.board}>
      <Battlefield
        board={board}
        framing={framing}
        cursor={hover ?? mech.hex}
        keys={{ 'data-home': true }}
        onHover={onHover}
        onPick={(hex, withShift) => pickOnCourse(scene, hex, withShift)}
        callout={hover === null ? undefined : { cell: hover, clearOf: told?.start, content }}
        tools={tools}
      >
        {!placing && <BoostedReach far={reach.far} />}
        {!placing && <Region cells={reach.near} look="near" />}
        <Zones board={board} />
        {!placing && <Region cells={stops} look={planned ? 'picked' : 'blocker'} />}
        {hover !== null && <Region cells={[hover]} look="pointed" />}
        <WalkRoute walk={pointed} faint={planned !== undefined} />
        {!placing && <WalkRoute walk={planned} />}
        <Token mech={mech} active leaving={placing} />
        {ghostAt !== undefined && <Token mech={mech} ghostAt={ghostAt} />}
        <TokenLabel scene={scene} mech={mech} />
      </Battlefield>
      <p className={styles.prompt}>{(keyed ? KEY_PROMPTS : PROMPTS)[next]}</p>
      <div className="unseen-words" aria-live="polite" aria-atomic>
        {keyed && hover !== null && (
          <>
            {content} {bearingText(mech.hex, hover)}
          </>
        )}
      </div>
    </div>
  );
}
