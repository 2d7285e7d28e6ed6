import { type ReactNode, useState } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Character } from '../../../engine/core/people';
import type { Seat } from '../../../engine/tandem/pack/terms';
import { Button } from '../../../ui/kit/Button';
import { Modal } from '../../../ui/kit/Modal';
import { Face } from '../art/Face';
import styles from './characters.module.css';

const ON_A_PAGE = 24;
const PAGES = 10;

interface FacePickerProps {
  character: Character;
  seat: Seat;
  side: Side;
  onChoose: (face: number) => void;
  onClose: () => void;
}

export function FacePicker({ character, seat, side, onChoose, onClose }: FacePickerProps): ReactNode {
  const [page, setPage] = useState(Math.floor(character.face / ON_A_PAGE));
  const choose = (face: number): void => {
    onChoose(face);
    onClose();
  };
  return (
    <Modal title={`A face for ${character.name}`} onClose={onClose}>
      <div className={styles.faces}>
        {Array.from({ length: ON_A_PAGE }, (_, index) => page * ON_A_PAGE + index).map((face) => (
          <button
            key={face}
            type="button"
            className={styles.face}
            aria-label={`Face ${face + 1}`}
            aria-pressed={face === character.face}
            onClick={() => choose(face)}
          >
            <Face face={face} seat={seat} side={side} />
          </button>
        ))}
      </div>
      <Button onClick={() => setPage((page + 1) % PAGES)}>Other faces</Button>
    </Modal>
  );
}
