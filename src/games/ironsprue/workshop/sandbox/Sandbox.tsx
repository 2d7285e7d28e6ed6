import { type ReactNode, useMemo } from 'react';
import { SidePanel } from '../../../../ui/workshop/maps/BoardPane';
import { useChosenPack } from '../packs';
import { PieceSheet } from './PieceSheet';
import { SandboxBoard } from './SandboxBoard';
import { selectedIn, useSandbox } from './sandboxStore';
import { SituationPanel } from './SituationPanel';
import { stageOf } from './staging';
import styles from './sandbox.module.css';

export function Sandbox(): ReactNode {
  const pack = useChosenPack();
  const staging = useSandbox((sandbox) => sandbox.staging);
  const piece = useSandbox(selectedIn);
  const stage = useMemo(() => stageOf(pack, staging), [pack, staging]);
  const mech = piece && stage.mechs.get(piece.key);
  return (
    <div className={styles.sandbox}>
      <SituationPanel stage={stage} />
      <SandboxBoard scene={stage.scene} selected={mech} />
      <SidePanel className={`side-${piece?.side ?? 0}`} aria-label="Selected mech">
        {piece ? (
          <PieceSheet key={piece.key} scene={stage.scene} piece={piece} mech={mech} />
        ) : (
          <p className="muted">Add a mech to each side.</p>
        )}
      </SidePanel>
    </div>
  );
}
