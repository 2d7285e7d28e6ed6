import { type ReactNode, useState } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { canStandOn } from '../../../../engine/ironsprue/board/map';
import { isAlive } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import type { Framing } from '../../../../ui/board/framing';
import { Region } from '../../../../ui/board/Region';
import { Button } from '../../../../ui/kit/Button';
import { Token, TokenLabel } from '../../board/Token';
import { FieldOfView, Ground } from '../../table/board/Ground';
import { BoardPane } from '../BoardPane';
import { pickInSandbox } from './sandboxStore';
import styles from './sandbox.module.css';

export function SandboxBoard({ scene, selected }: { scene: Scene; selected: Mech | undefined }): ReactNode {
  const [board, { mechs }] = [boardIn(scene), scene.state];
  const [hover, setHover] = useState<Hex | null>(null);
  const [sight, setSight] = useState(false);
  const [framing, setFraming] = useState<Framing>({ cells: mechs.map(({ hex }) => hex), closest: 0.62 });
  const walled = (hex: Hex): boolean => !canStandOn(board, hex);
  const free = hover !== null && !walled(hover) && !mechs.some((mech) => mech.hex === hover && isAlive(mech));
  return (
    <BoardPane
      className={styles.board}
      board={board}
      numbers={scene.pack.numbers}
      hint="Click a mech to select it, and a hex to move it there."
      framing={framing}
      cursor={hover}
      onHover={setHover}
      onPick={pickInSandbox}
      onWhole={() => setFraming({ cells: [] })}
      tools={
        <Button aria-pressed={sight} onClick={() => setSight(!sight)}>
          Sight
        </Button>
      }
    >
      <Ground scene={scene} />
      {sight && selected && <FieldOfView scene={scene} from={selected.hex} />}
      {hover !== null && <Region cells={[hover]} look="pointed" />}
      {mechs
        .toSorted((a, b) => Number(isAlive(a)) - Number(isAlive(b)) || a.hex - b.hex)
        .map((mech) => (
          <Token key={mech.id} mech={mech} active={mech === selected} />
        ))}
      {selected && free && <Token mech={selected} ghostAt={hover} />}
      {mechs.filter(isAlive).map((mech) => (
        <TokenLabel key={mech.id} scene={scene} mech={mech} />
      ))}
      <Region cells={mechs.map(({ hex }) => hex).filter(walled)} look="blocker" />
    </BoardPane>
  );
}
