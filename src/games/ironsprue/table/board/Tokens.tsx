import type { CSSProperties, ReactNode } from 'react';
import { type Hex } from '../../../../engine/core/hex';
import { isAlive, mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import { useLiveCues } from '../feel/useCues';
import { useTimeScale } from '../../../../store/match/hooks';
import type { TableView } from '../tableView';
import { Token, TokenLabel } from '../../board/Token';
import { shiftOf } from '../../board/spacing';
import { Actor } from '../feel/Actor';
import { Debris } from '../feel/Debris';
import { Effects } from '../feel/Effects';

/** Wrecks lie under the living, and a mech lower on the board stands in front. `ghostAt` is where a plan would put one. */
export function Tokens({ view: { scene, draft, decision }, ghostAt }: { view: TableView; ghostAt?: Hex }): ReactNode {
  const { state } = scene;
  const active = openFrame(state, 'activation')?.mech;
  const moved = decision?.kind === 'overwatch' || decision?.kind === 'hold' ? draft?.target : draft?.mech;
  const placed = state.mechs.filter(({ status }) => status === 'standing' || status === 'destroyed');
  const mover = moved === undefined || ghostAt === undefined ? undefined : mechOf(state, moved);
  const ghost = mover?.hex === ghostAt ? undefined : mover;
  const taken = placed
    .filter(isAlive)
    .map(({ hex }) => hex)
    .concat(ghostAt ?? []);
  const shiftAt = (hex: Hex | undefined): string | undefined => {
    const shift = hex !== undefined && shiftOf(hex, taken);
    return shift ? `${shift.x}px ${shift.y}px` : undefined;
  };
  const cues = useLiveCues();
  const pace = useTimeScale();
  return (
    <g style={{ '--pace': pace } as CSSProperties}>
      <Debris state={state} />

      {placed
        .sort((a, b) => Number(isAlive(a)) - Number(isAlive(b)) || a.hex - b.hex)
        .map((mech) => (
          <Actor
            key={mech.id}
            cues={cues}
            mech={mech}
            shift={isAlive(mech) ? shiftAt(mech.hex) : undefined}
            active={isAlive(mech) && mech.id === (draft?.mech ?? active)}
            leaving={mech === ghost}
          />
        ))}
      {ghost && <Token mech={ghost} ghostAt={ghostAt} shift={shiftAt(ghostAt)} />}
      {placed.filter(isAlive).map((mech) => (
        <TokenLabel key={mech.id} scene={scene} mech={mech} shift={shiftAt(mech.hex)} />
      ))}

      <Effects scene={scene} />
    </g>
  );
}
