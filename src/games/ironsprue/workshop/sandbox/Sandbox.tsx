import { type ReactNode, useMemo } from 'react';
import { selectedIn, useSandbox } from './sandboxStore';
import { stageOf } from './staging';
import { useEditedPack } from '../editing';
import '../easel.css';
import { PieceSheet } from './PieceSheet';
import './sandbox.css';
import { SandboxBoard } from './SandboxBoard';
import { SituationPanel } from './SituationPanel';

export default function Sandbox(): ReactNode {
  const pack = useEditedPack();
  const staging = useSandbox((sandbox) => sandbox.staging);
  const piece = useSandbox(selectedIn);
  const stage = useMemo(() => stageOf(pack, staging), [pack, staging]);
  const mech = piece && stage.mechs.get(piece.key);
  return (
    <div className="sandbox">
      <SituationPanel stage={stage} />
      <SandboxBoard scene={stage.scene} selected={mech} />
      <aside className={`easel-panel side-${piece?.side ?? 0}`} aria-label="Selected mech">
        {piece ? (
          <PieceSheet key={piece.key} scene={stage.scene} piece={piece} mech={mech} />
        ) : (
          <p className="muted">Add a mech to each side.</p>
        )}
      </aside>
    </div>
  );
}
