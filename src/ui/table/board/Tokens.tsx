import type { ReactNode } from 'react';
import type { Hex } from '../../../engine/board/hex';
import { isAlive, mechOf, openFrame } from '../../../engine/model/lookup';
import type { TableView } from '../../../store/table';
import { Token, TokenLabel } from '../../board/Token';

/** Wrecks lie under the living, and a mech lower on the board stands in front. `ghostAt` is where a plan would put one. */
export function Tokens({ view: { scene, draft, decision }, ghostAt }: { view: TableView; ghostAt?: Hex }): ReactNode {
  const { state } = scene;
  const active = openFrame(state, 'activation')?.mech;
  const moved = decision?.kind === 'overwatch' || decision?.kind === 'hold' ? draft?.target : draft?.mech;
  const placed = state.mechs.filter(({ status }) => status !== 'undeployed');
  return (
    <>
      {placed
        .sort((a, b) => Number(isAlive(a)) - Number(isAlive(b)) || a.hex - b.hex)
        .map((mech) => (
          <Token
            key={mech.id}
            mech={mech}
            active={isAlive(mech) && mech.id === (draft?.mech ?? active)}
            leaving={mech.id === moved && ghostAt !== undefined && ghostAt !== mech.hex}
          />
        ))}
      {moved !== undefined && ghostAt !== undefined && ghostAt !== mechOf(state, moved).hex && (
        <Token mech={mechOf(state, moved)} ghostAt={ghostAt} />
      )}
      {placed.filter(isAlive).map((mech) => (
        <TokenLabel key={mech.id} scene={scene} mech={mech} />
      ))}
    </>
  );
}
